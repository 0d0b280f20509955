#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// All that an evening needs with the laptop shut, behind a page of contents.
Document gamePack(const View& view, const ReportOptions& options);

}  // namespace adjutant::reports
