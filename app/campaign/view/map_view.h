#pragma once

#include "campaign/view/view.h"

namespace adjutant {

/// The part of the one filter that covers places, roads, marches, sightings, time and standings.
void addMap(View& view, const Campaign& campaign, const Game& game);

}  // namespace adjutant
