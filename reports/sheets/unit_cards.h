#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// Three inches by five.
inline constexpr Size indexCard{216, 360};

/// An index card for each unit, with each side's on pages of their own. `withBlanks` fills up each side's
/// last page with cards to fill in by hand.
Document unitCards(View view, const ReportOptions& options, bool withBlanks);

}  // namespace adjutant::reports
