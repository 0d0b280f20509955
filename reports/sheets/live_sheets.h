#pragma once

#include <vector>

#include "reports/sheets/unit_sheet.h"

namespace adjutant::reports {

/// Where a unit was drawn, so that a click can find it.
struct UnitSpot {
    Box box;
    std::string tag;
    UnitId unit{};
};

struct LiveLayout {
    double height = 0.0;
    std::vector<UnitSpot> spots;
};

/// Every side's sheets at one table, side by side, for a screen. The units tagged in `picked` are ringed.
LiveLayout drawLiveSheets(const Drawing& drawing, PlaceId place, double width,
                          const std::vector<std::string>& picked);

}  // namespace adjutant::reports
