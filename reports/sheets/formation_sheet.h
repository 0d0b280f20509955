#pragma once

#include <optional>
#include <vector>

#include "reports/page/paper.h"
#include "reports/sheets/unit_sheet.h"

// A formation's sheet: a heading with its officer, and under it bands of units side by side.
namespace adjutant::reports {

using Band = std::vector<Panel>;

/// A sheet, or as much of one as is on a page.
struct SheetBlock {
    SheetGroup group;
    std::vector<Band> bands;
    /// Panels to a band.
    std::size_t across = 3;
    bool continued = false;
};

/// The width that one panel needs.
double panelWidth(const Style& style);

/// A unit with more than `mostRows` takes several panels.
SheetBlock blockOf(const SheetGroup& group, std::size_t across, std::size_t mostRows);

/// Each of these returns the height taken.
double drawSheetHeading(const Drawing& drawing, const Paper& paper, const SheetBlock& block, double width);
double drawBand(const Drawing& drawing, const Band& band, std::size_t across, Point at, double width);

struct BlockShape {
    double height = 0.0;
    /// What its last band leaves empty.
    std::optional<Box> spare;
};

/// Draws from the origin.
BlockShape drawSheetBlock(const Drawing& drawing, const Paper& paper, const SheetBlock& block, double width);

}  // namespace adjutant::reports
