#pragma once

#include <vector>

#include "engine/figures.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {

struct FiguresLayout {
    std::vector<Box> rows;
    /// Where its note ends.
    double bottom = 0.0;
};

/// Draws a table for a screen, with its totals picked out. The lettering shrinks if `size` would not fit.
FiguresLayout drawFigures(const Canvas& canvas, const Palette& palette, const Figures& figures, Point at,
                          double width, double size);

}  // namespace adjutant::reports
