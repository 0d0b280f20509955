#include "reports/campaign/strength_chart.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {
namespace {

constexpr double namesWidth = 120;

struct Series {
    std::string name;
    Colour colour;
    std::size_t shape = 0;
    std::vector<int> strengths;
};

struct Chart {
    std::vector<Series> series;
    Vocabulary words;
    Palette palette;
    int bounds = 1;
    int greatest = 1;
    ChartLook look;
};

/// The least of 1, 2, 5, 10, 20 and so on that covers a range in so many steps.
int roundStep(int range, int steps) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * steps >= range) {
                return digit * power;
            }
        }
    }
}

void drawMarker(const Canvas& canvas, Point at, const Series& series) {
    constexpr double reach = 3.8;
    if (series.shape == 0) {
        canvas.disc(at, 3, series.colour);
    } else if (series.shape == 1) {
        canvas.outline(boxAround(at, {7.5, 7.5}), series.colour, 1.3);
    } else if (series.shape == 2) {
        canvas.polygon({{at.x, at.y - reach}, {at.x + reach, at.y + 3}, {at.x - reach, at.y + 3}},
                       series.colour);
    } else {
        canvas.cross(boxAround(at, {6, 6}), series.colour, 1.4);
    }
}

void drawChart(const Canvas& canvas, const Chart& chart, const Box& plot) {
    const Palette& palette = chart.palette;
    const int step = roundStep(chart.greatest, 5);
    const int top = (chart.greatest + step - 1) / step * step;
    const auto pointOf = [&](int bound, int strength) {
        return Point{plot.x + (plot.width * bound / chart.bounds),
                     plot.bottom() - (plot.height * strength / top)};
    };
    canvas.text({plot.x - 28, plot.y - 19}, labelFor(chart.words.boxes) + " " + chart.look.counted,
                {.size = 8.5, .colour = palette.faint(), .italic = true});
    for (int strength = 0; strength <= top; strength += step) {
        const Point left = pointOf(0, strength);
        canvas.line(left, {plot.right(), left.y}, strength == 0 ? palette.ink : palette.rule(), 0.4);
        canvas.label({left.x - 36, left.y - 6, 29, 12}, std::to_string(strength),
                     {.size = 8.5, .colour = palette.faint(), .align = Align::Right});
    }
    for (int bound = 0; bound <= chart.bounds; bound += roundStep(chart.bounds, 8)) {
        canvas.label(boxAround({pointOf(bound, 0).x, plot.bottom() + 10}, {60, 12}),
                     bound == 0 ? "Start" : fmt::format("{} {}", labelFor(chart.words.bound), bound),
                     {.size = 8.5, .colour = palette.faint(), .align = Align::Centre});
    }
    double lastName = plot.y - 20;
    for (const Series& series : chart.series) {
        std::vector<Point> points;
        points.reserve(series.strengths.size());
        for (const int strength : series.strengths) {
            points.push_back(pointOf(static_cast<int>(points.size()), strength));
            drawMarker(canvas, points.back(), series);
        }
        canvas.path(points, series.colour, 1.3);
        lastName = std::max(points.back().y, lastName + 12);
        drawMarker(canvas, {plot.right() + 18, lastName}, series);
        canvas.label({plot.right() + 26, lastName - 6, namesWidth - 26, 12},
                     fmt::format("{} {}", series.name, series.strengths.back()),
                     {.size = 9.5, .colour = series.colour, .bold = true});
    }
}

}  // namespace

PageFlow::Block strengthChart(const View& view, const BattleView& battle, const Palette& palette,
                              const ChartLook& look) {
    Chart chart{.words = view.words, .palette = palette, .bounds = std::max(battle.bound, 1), .look = look};
    for (const BattleSideView& side : battle.sides) {
        if (!side.strengthByBound.empty()) {
            const auto index = static_cast<std::size_t>(&byId(view.sides, side.id) - view.sides.data());
            chart.series.push_back(
                {view.nameOf(side.id), palette.of(view, side.id), index % 4, side.strengthByBound});
            chart.greatest = std::max(chart.greatest, std::ranges::max(side.strengthByBound));
        }
    }
    // The names are set from the top down, each clear of the last.
    std::ranges::stable_sort(chart.series, std::greater<>(),
                             [](const Series& series) { return series.strengths.back(); });
    return [chart](const Canvas& canvas, Point at, double width) {
        drawChart(canvas, chart, {at.x + 28, at.y + 24, width - 28 - namesWidth, chart.look.height});
        return chart.look.height + 44;
    };
}

}  // namespace adjutant::reports
