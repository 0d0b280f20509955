#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// Brings up to date all that follows from where the units are: columns, battles' rolls, officers, held
/// edges, who holds each place, and sightings. It looks only at what has changed since `stage.settled`,
/// which it then brings up to date. So no reference into the campaign's lists may be kept across it.
void keepUp(Stage& stage);

/// The same for everything, outside any action. Returns what there is to tell.
std::vector<Event> keepUpQuietly(Campaign& campaign, const Game& game);

}  // namespace adjutant
