#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// Brings up to date all that follows in a war from its rosters and its map: players, postings, sieges,
/// contacts and sightings. It also begins and ends the war's own state as the rules gain or lose it.
void keepUpWar(Stage& stage);

/// A place that only stands for a battlefield beside a road, and is on no map.
bool isField(const Campaign& campaign, PlaceId place);

}  // namespace adjutant
