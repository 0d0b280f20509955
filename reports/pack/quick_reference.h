#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// The kit's topics in two columns: on one page if smaller type will do it, and otherwise on two. Only a rule
/// book too long for that, or large print, takes more.
Document quickReference(View view, const ReportOptions& options);

}  // namespace adjutant::reports
