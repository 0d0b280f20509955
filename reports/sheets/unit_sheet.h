#pragma once

#include <cstddef>

#include "reports/draw/style.h"
#include "reports/sheets/sheet_groups.h"

// One unit's part of a data sheet. Paper and screen arrange the same rows of boxes in two ways.
namespace adjutant::reports {

struct Drawing {
    Canvas canvas;
    const View& view;
    Palette palette;
    /// Whether losses are crossed off.
    bool losses = true;
    /// Whether it is the referee's screen, which also marks fresh losses and units that are ready.
    bool live = false;
    /// For sizes, and what is shown. Its colours give way to `palette`.
    const Style& style = Style::usual();
    /// More would shrink the sheet past reading.
    int noteLines = 40;

    [[nodiscard]] Drawing dry() const {
        return {canvas.dry(), view, palette, losses, live, style, noteLines};
    }
};

/// Some of a unit's rows. A very long sheet takes several panels.
struct Panel {
    SheetUnit entry;
    std::size_t firstRow = 0;
    std::size_t rows = 0;
};

/// One of a unit's boxes, counted from 0, and crossed off if it is lost.
void drawBox(const Drawing& drawing, const UnitRecord& record, int index, const Box& box, double stroke);

/// For paper: the name and type. Returns the height taken.
double drawPanelHeading(const Drawing& drawing, const Panel& panel, Point at, double width);

/// For paper: the rows one under another, with the unit's figures beside them. Returns the height taken.
double drawPanelBody(const Drawing& drawing, const Panel& panel, Point at, double width);

/// For a screen: the name, and under it the rows side by side. Returns the height taken.
double drawStrip(const Drawing& drawing, const SheetUnit& entry, Point at, double width);

}  // namespace adjutant::reports
