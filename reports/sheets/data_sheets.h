#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// A sheet for each formation that the view knows in full, or an index card for each unit. Each side and each
/// player starts a new page, and a sheet is split only if it is longer than a page.
Document dataSheets(View view, const ReportOptions& options);

/// A page of sheets or index cards to fill in by hand.
Document blankSheets(View view, const ReportOptions& options);

}  // namespace adjutant::reports
