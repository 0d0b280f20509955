#pragma once

#include "json/values.h"

namespace adjutant {

/// The fields of `show` for the clock, places, roads, marches, sightings and standings.
Json mapFields(const View& view);

}  // namespace adjutant
