#include "reports/page/figures_table.h"

#include <algorithm>
#include <numeric>
#include <string>

namespace adjutant::reports {
namespace {

std::vector<double> naturalWidths(const Canvas& canvas, const Figures& figures, double size) {
    std::vector<double> widths(figures.headings.size());
    const auto widen = [&](const std::vector<std::string>& cells, bool bold) {
        for (std::size_t column = 0; column < std::min(cells.size(), widths.size()); ++column) {
            widths[column] = std::max(
                widths[column], canvas.measure(cells[column], {.size = size, .bold = bold}).width + size);
        }
    };
    widen(figures.headings, false);
    for (const Figures::Row& row : figures.rows) {
        widen(row.cells, row.isTotal);
    }
    return widths;
}

}  // namespace

FiguresLayout drawFigures(const Canvas& canvas, const Palette& palette, const Figures& figures, Point at,
                          double width, double size) {
    std::vector<double> widths = naturalWidths(canvas, figures, size);
    const double stretch = width / std::max(1.0, std::reduce(widths.begin(), widths.end()));
    const double lettering = size * std::clamp(stretch, 0.7, 1.0);
    const double pitch = size * 1.6;
    const auto drawRow = [&](const std::vector<std::string>& cells, double y, const Colour& colour,
                             bool bold) {
        double x = at.x;
        for (std::size_t column = 0; column < std::min(cells.size(), widths.size()); ++column) {
            canvas.label({x + 3, y, (widths[column] * stretch) - 6, pitch}, cells[column],
                         {.size = lettering,
                          .colour = colour,
                          .bold = bold,
                          .align = column == 0 ? Align::Left : Align::Right});
            x += widths[column] * stretch;
        }
        canvas.line({at.x, y + pitch}, {at.x + width, y + pitch}, palette.rule(), 0.6);
    };
    drawRow(figures.headings, at.y, palette.faint(), false);
    FiguresLayout layout{.bottom = at.y + pitch};
    for (const Figures::Row& row : figures.rows) {
        layout.rows.push_back({at.x, layout.bottom, width, pitch});
        if (row.isTotal) {
            canvas.fill(layout.rows.back(), Colour{0.2, 0.5, 1.0}.towards(palette.paper, 0.8));
        }
        drawRow(row.cells, layout.bottom, palette.ink, row.isTotal);
        layout.bottom += pitch;
    }
    layout.bottom += 6 + canvas
                             .text({at.x + 3, layout.bottom + 6}, figures.note,
                                   {.size = size * 0.85, .colour = palette.faint(), .width = width - 6})
                             .height;
    return layout;
}

}  // namespace adjutant::reports
