#pragma once

#include "reports/map/map_drawing.h"

namespace adjutant::reports {

/// The picture, or the sea, the land and the rivers.
void drawGround(const Canvas& canvas, const MapScene& scene, const MapFrame& frame, const Box& area);

/// What a name is rimmed with, so that it can be read over a road.
Colour groundColourOf(const MapScene& scene);

}  // namespace adjutant::reports
