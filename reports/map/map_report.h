#pragma once

#include "reports/map/map_drawing.h"
#include "reports/page/document.h"

namespace adjutant::reports {

/// The map on one page, with a key. It is turned on its side if it may be and fits better so.
Document mapReport(View view, Underlay underlay, const Paper& paper, bool mayTurn = true);

/// The whole map and its key, to fill a box.
void drawKeyedMap(const Canvas& canvas, const MapScene& scene, Box area);

}  // namespace adjutant::reports
