#pragma once

#include "campaign/view/revision.h"

namespace adjutant {

/// What play does not change, for a fresh view that has its sides.
void addRoadsAndPaces(View& view, const Campaign& campaign, const Game& game);

/// The places, clock, marches, sightings and standings. The battles must have been revised.
void reviseMap(const Revision& revision);

}  // namespace adjutant
