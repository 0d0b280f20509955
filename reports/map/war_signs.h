#pragma once

#include <optional>
#include <vector>

#include "campaign/view/war_view.h"
#include "reports/map/map_symbols.h"

// The signs of a war, for its map and its key.

namespace adjutant::reports {

/// Its owner is shown by a colour and by a pattern, inside any walls.
void drawTown(const MapSymbols& symbols, Point at, std::optional<SideId> owner, const TownView& town);
double radiusOfTown(const MapSymbols& symbols, const TownView& town);

void drawSupplyLine(const MapSymbols& symbols, const std::vector<Point>& course, SideId side);

/// An arrow that keeps to the right of a road. One that is only ordered is dashed.
void drawMarch(const MapSymbols& symbols, const std::vector<Point>& course, SideId side, bool ordered);

}  // namespace adjutant::reports
