#pragma once

#include "json/values.h"

namespace adjutant {

/// The fields of `show` for the clock, places, roads, marches, sightings and standings.
Json mapFields(const View& view);

/// `place` and `road`, of which one is null.
Json spotFields(const View& view, const Spot& spot);

}  // namespace adjutant
