#pragma once

#include "reports/sheets/unit_sheet.h"

namespace adjutant::reports {

// The sheet of a unit from an army list, or of a machine: it takes the whole width of the paper.

/// Whether it has more than a narrow panel could hold.
bool isDetailed(const Sheet& sheet);

/// Its boxes by model, its tracks, figures, weapons, special rules and honours. Returns the height taken.
double drawDetails(const Drawing& drawing, const UnitRecord& record, Point at, double width);

}  // namespace adjutant::reports
