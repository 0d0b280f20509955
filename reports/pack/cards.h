#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// Every deck at poker size, and then the tokens and markers.
Document cards(View view, const ReportOptions& options);

/// What the options' `deck` may name.
std::vector<std::string> deckTitles(const Kit& kit);

}  // namespace adjutant::reports
