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

/// How the sheets are set out in their room.
struct SheetsFit {
    double scale = 1.0;
    std::size_t columnsASide = 1;
};

/// As large as lets them all be seen at once. If even small ones would not, they keep their size and scroll.
SheetsFit fitLiveSheets(const Drawing& drawing, PlaceId place, Size room);

/// Every side's sheets at one table, side by side, for a screen. The units tagged in `picked` are ringed.
LiveLayout drawLiveSheets(const Drawing& drawing, PlaceId place, double width,
                          const std::vector<std::string>& picked, SheetsFit fit = {});

}  // namespace adjutant::reports
