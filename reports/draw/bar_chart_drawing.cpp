#include "reports/draw/bar_chart_drawing.h"

#include <algorithm>
#include <cmath>

namespace adjutant::reports {
namespace {

constexpr double chartLettering = 11;
constexpr double row = 16;

double tallestOf(const BarChart& chart) {
    double tallest = 1e-300;
    for (const BarChart::Bar& bar : chart.bars) {
        tallest = std::max({tallest, bar.height, bar.expected.value_or(0.0)});
    }
    return tallest;
}

double widestOf(const Canvas& canvas, const BarChart& chart, std::string BarChart::Bar::* text, double size) {
    double widest = 0.0;
    for (const BarChart::Bar& bar : chart.bars) {
        widest = std::max(widest, canvas.measure(bar.*text, {.size = size, .bold = true}).width);
    }
    return widest;
}

/// The marked bar is solid and the others pale, so that it is not told by hue alone.
void drawBar(const Canvas& canvas, const Palette& palette, const Box& box, const Colour& colour,
             bool marked) {
    canvas.fill(box, marked ? colour : colour.towards(palette.paper, 0.55));
}

}  // namespace

void drawBarChart(const Canvas& canvas, const Palette& palette, const BarChart& chart, const Box& box,
                  const Colour& colour) {
    if (chart.bars.empty()) {
        return;
    }
    const double head = chart.title.empty() ? 0 : 22;
    canvas.label({box.x, box.y, box.width, head}, chart.title,
                 {.size = 13, .colour = palette.ink, .bold = true});
    const Box plot{box.x + 14, box.y + head + row, box.width - 28,
                   std::max(1.0, box.height - head - (2 * row) - 2)};
    const double pitch = plot.width / static_cast<double>(chart.bars.size());
    const double tallest = tallestOf(chart);
    const auto everyNth = [&](std::string BarChart::Bar::* text) {
        return static_cast<std::size_t>(
            std::ceil((widestOf(canvas, chart, text, chartLettering) + 4) / std::max(pitch, 1.0)));
    };
    const std::size_t labels = everyNth(&BarChart::Bar::label);
    const std::size_t figures = everyNth(&BarChart::Bar::figure);
    // Figures are counted out from the bar that matters most, so that it always has one.
    const auto chief = static_cast<std::size_t>(
        std::ranges::max_element(chart.bars, {},
                                 [](const auto& bar) { return std::pair(bar.marked, bar.height); }) -
        chart.bars.begin());
    for (std::size_t index = 0; const BarChart::Bar& bar : chart.bars) {
        const double left = plot.x + (pitch * static_cast<double>(index++));
        const double height = plot.height * bar.height / tallest;
        drawBar(canvas, palette, {left + (pitch * 0.1), plot.bottom() - height, pitch * 0.8, height}, colour,
                bar.marked);
        if (bar.expected) {
            const double y = plot.bottom() - (plot.height * *bar.expected / tallest);
            canvas.path({{left, y}, {left + pitch, y}}, palette.ink, 1.2, 4);
        }
    }
    for (std::size_t index = 0; index < chart.bars.size(); ++index) {
        const BarChart::Bar& bar = chart.bars[index];
        const double middle = plot.x + (pitch * (static_cast<double>(index) + 0.5));
        const Lettering style{.size = chartLettering,
                              .colour = palette.ink,
                              .bold = bar.marked,
                              .align = Align::Centre,
                              .width = 120};
        if (index % labels == chief % labels) {
            canvas.text({middle - 60, plot.bottom() + 2}, bar.label, style);
        }
        if (index % figures == chief % figures && bar.height > 0.0) {
            canvas.haloed({middle - 60, plot.bottom() - (plot.height * bar.height / tallest) - row},
                          bar.figure, style, palette.paper);
        }
    }
    canvas.line({plot.x, plot.bottom()}, {plot.right(), plot.bottom()}, palette.faint(), 1);
}

double drawBarRows(const Canvas& canvas, const Palette& palette, const BarChart& chart, Point at,
                   double width, const Colour& colour) {
    constexpr double size = 13;
    constexpr double pitch = 24;
    constexpr double figures = 62;
    const double labels = std::min(width * 0.5, widestOf(canvas, chart, &BarChart::Bar::label, size) + 12);
    const double tallest = tallestOf(chart);
    double y = at.y;
    for (const BarChart::Bar& bar : chart.bars) {
        const Lettering style{.size = size, .colour = palette.ink, .bold = bar.marked};
        const double length = (width - labels - figures) * bar.height / tallest;
        canvas.label({at.x, y, labels - 6, pitch}, bar.label, style);
        drawBar(canvas, palette, {at.x + labels, y + 3, length, pitch - 6}, colour, bar.marked);
        canvas.label({at.x + labels + length + 5, y, figures, pitch}, bar.figure, style);
        y += pitch;
    }
    return y - at.y;
}

}  // namespace adjutant::reports
