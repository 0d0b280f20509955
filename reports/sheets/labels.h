#pragma once

#include "reports/page/report_options.h"

namespace adjutant::reports {

/// A label for the base of each unit, with its tag, name and side; and one for each officer who leads some.
Document baseLabels(View view, const Paper& paper);

}  // namespace adjutant::reports
