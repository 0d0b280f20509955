#pragma once

#include "model/bar_chart.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {

/// Upright bars, with as many of their labels and figures as there is room for.
void drawBarChart(const Canvas& canvas, const Palette& palette, const BarChart& chart, const Box& box,
                  const Colour& colour);

/// Lying bars, for labels that are words. Returns the height taken.
double drawBarRows(const Canvas& canvas, const Palette& palette, const BarChart& chart, Point at,
                   double width, const Colour& colour);

}  // namespace adjutant::reports
