#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// For each side that the view knows: its totals, its strength by type, and each formation's units.
Document roster(View view, const ReportOptions& options);

}  // namespace adjutant::reports
