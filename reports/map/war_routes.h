#pragma once

#include <optional>

#include "reports/map/courses.h"
#include "reports/map/map_symbols.h"

namespace adjutant::reports {

/// They go under the roads.
void drawSupplyLines(const MapSymbols& symbols, const Courses& courses);

/// The last turn's marches, and those that are ordered. With a `moment`, only as far as the marches had gone
/// by then.
void drawMarchesAndOrders(const MapSymbols& symbols, const Courses& courses, std::optional<int> moment);

}  // namespace adjutant::reports
