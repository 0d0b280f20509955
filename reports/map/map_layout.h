#pragma once

#include <map>

#include "campaign/view/view.h"
#include "reports/draw/canvas.h"

namespace adjutant::reports {

/// Laying them out takes memory by the square of their number. More are refused.
inline constexpr std::size_t mostPlacesDrawn = 5000;

/// Where each place is, in the map's own units: those of MapPoint.
using MapLayout = std::map<PlaceId, Point>;

/// A place with a position keeps it. The others are laid out so that distances look like the roads' lengths
/// and no two crowd each other. It depends on the places and roads alone, and is the same every time.
MapLayout layOutMap(const View& view);

}  // namespace adjutant::reports
