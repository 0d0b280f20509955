#pragma once

#include "reports/page/page_flow.h"

namespace adjutant::reports {

struct ChartLook {
    /// What the boxes that it counts are.
    std::string counted = "on the table";
    double height = 115;
};

/// A line for each side whose strength the viewer knows, bound by bound.
PageFlow::Block strengthChart(const View& view, const BattleView& battle, const Palette& palette,
                              const ChartLook& look = {});

}  // namespace adjutant::reports
