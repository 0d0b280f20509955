#pragma once

#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "reports/page/document.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {

/// The units that wait at one gap of one table, the next to enter first.
struct GapQueue {
    PlaceId place{};
    int gap = 0;
    std::vector<SheetUnit> units;
};

/// None unless it is that side's own view.
std::vector<GapQueue> gapQueues(const View& view, SideId side);

/// Such as "Gap 2: 1st Texas, then 5th Texas."
std::string describeQueue(const View& view, const GapQueue& queue);

/// A page for each side that the view knows, on which it gives its units their gaps. A side's own copy also
/// lists its queues as they stand.
Document gapForm(View view, const Paper& paper);

}  // namespace adjutant::reports
