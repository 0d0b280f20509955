#include "reports/map/war_signs.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace adjutant::reports {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;

Point aroundPoint(Point centre, double radius, double share) {
    return {centre.x + (radius * std::sin(share * wholeTurn)),
            centre.y - (radius * std::cos(share * wholeTurn))};
}

std::vector<Point> arcAround(Point centre, double radius, double from, double to) {
    constexpr int steps = 24;
    std::vector<Point> points(steps + 1);
    for (int step = 0; Point & point : points) {
        point = aroundPoint(centre, radius, std::lerp(from, to, step++ / double{steps}));
    }
    return points;
}

/// The first side's is solid. The others' are halved, quartered, and so on.
void drawOwner(const MapSymbols& symbols, Point at, double radius, SideId side) {
    const Colour colour = symbols.palette.of(symbols.view, side);
    const auto wedges = static_cast<int>(&byId(symbols.view.sides, side) - symbols.view.sides.data()) % 5;
    if (wedges == 0) {
        symbols.canvas.disc(at, radius, colour);
    }
    for (int wedge = 0; wedge < wedges; ++wedge) {
        std::vector<Point> corners = arcAround(at, radius, (wedge + 0.5) / wedges, (wedge + 1.0) / wedges);
        corners.push_back(at);
        symbols.canvas.polygon(corners, colour);
    }
}

}  // namespace

double radiusOfTown(const MapSymbols& symbols, const TownView& town) {
    if (town.besieged) {
        return symbols.em * 1.1;
    }
    return symbols.em * (town.walls > 0 ? 0.78 : 0.5);
}

void drawTown(const MapSymbols& symbols, Point at, std::optional<SideId> owner, const TownView& town) {
    const auto& [canvas, view, palette, em] = symbols;
    if (town.besieged) {
        canvas.disc(at, em * 1.1, palette.paper);
        canvas.path(arcAround(at, em, 0, 1), palette.alarm, em / 5, em / 3.2);
    }
    if (town.walls > 0) {
        constexpr int corners = 12;
        std::vector<Point> bastions(corners + 2);
        for (int corner = 0; Point & point : bastions) {
            point = aroundPoint(at, em * (corner % 2 == 0 ? 0.78 : 0.54), corner / double{corners});
            ++corner;
        }
        canvas.polygon(bastions, palette.paper);
        canvas.path(bastions, palette.ink, em / 12);
    }
    const double radius = em * 0.42;
    canvas.disc(at, radius, owner ? palette.of(view, *owner) : palette.ink);
    canvas.disc(at, radius - (em / 11), palette.paper);
    if (owner) {
        drawOwner(symbols, at, radius - (em / 22), *owner);
    }
    if (town.depot) {
        const Box store = boxAround(at, {em * 0.36, em * 0.36});
        canvas.fill(store, palette.paper);
        canvas.outline(store, palette.ink, em / 16);
    }
}

void drawSupplyLine(const MapSymbols& symbols, const std::vector<Point>& course, SideId side) {
    const Palette& palette = symbols.palette;
    symbols.canvas.brush(
        course, palette.of(symbols.view, side).towards(palette.paper, palette.savesInk ? 0.86 : 0.78),
        symbols.em * 0.55);
}

void drawMarch(const MapSymbols& symbols, const std::vector<Point>& course, SideId side, bool ordered) {
    const double em = symbols.em;
    std::vector<Point> beside;
    double heading = 0;
    for (std::size_t index = 1; index < course.size(); ++index) {
        const Point from = course[index - 1];
        const Point to = course[index];
        if (std::hypot(to.x - from.x, to.y - from.y) > em / 10) {
            heading = std::atan2(to.y - from.y, to.x - from.x);
            const double aside = em * (ordered ? 0.42 : 0.3);
            for (const Point end : {from, to}) {
                beside.push_back({end.x - (aside * std::sin(heading)), end.y + (aside * std::cos(heading))});
            }
        }
    }
    if (beside.empty()) {
        return;
    }
    // Short of its end, so that a town does not hide its head.
    Point& tip = beside.back();
    const Point before = beside[beside.size() - 2];
    const double back = std::min(em * 1.4, std::hypot(tip.x - before.x, tip.y - before.y) * 0.8);
    tip = {tip.x - (back * std::cos(heading)), tip.y - (back * std::sin(heading))};
    // Last turn's marches must not be taken for this turn's orders.
    const bool isOld = !ordered && symbols.view.war->step == War::Step::Orders;
    const Colour colour =
        symbols.palette.of(symbols.view, side).towards(symbols.palette.paper, isOld ? 0.55 : 0);
    symbols.canvas.path(beside, colour, em / (ordered ? 6 : 4.5), ordered ? em / 3 : 0);
    symbols.arrow(tip, heading, colour, em * 0.95);
}

}  // namespace adjutant::reports
