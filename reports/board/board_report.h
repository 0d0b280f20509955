#pragma once

#include <optional>

#include "campaign/view/view.h"
#include "reports/page/document.h"

namespace adjutant::reports {

/// The deployment map of one table, or of every table that has anything on its board, with a key and each
/// unit's square. Refuses a game that has no board.
Document deploymentMap(const View& view, std::optional<PlaceId> place, const Paper& paper);

}  // namespace adjutant::reports
