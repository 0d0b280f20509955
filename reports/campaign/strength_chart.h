#pragma once

#include "reports/page/page_flow.h"

namespace adjutant::reports {

/// A line for each side whose strength the viewer knows, bound by bound.
PageFlow::Block strengthChart(const View& view, const BattleView& battle, const Palette& palette);

}  // namespace adjutant::reports
