#pragma once

#include <optional>

#include "reports/page/page_flow.h"

namespace adjutant::reports {

/// A page for each table that has a scenario, or only for one: its briefing, its sketch and its objectives.
Document scenarioSheets(View view, std::optional<PlaceId> only, const Paper& paper);

}  // namespace adjutant::reports
