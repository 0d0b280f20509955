#pragma once

#include "campaign/actions.h"

namespace adjutant {

/// Brings up to date all that follows from where the units are: columns, battles' rolls, officers, held
/// edges, who holds each place, and sightings. It needs the whole campaign, and doing it twice changes
/// nothing.
void keepUp(Stage& stage);

/// The same where there is no log to tell.
void keepUpQuietly(Campaign& campaign, const Game& game);

}  // namespace adjutant
