#include "reports/draw/label_space.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace adjutant::reports {

std::vector<LabelSpace::Cell> LabelSpace::cellsUnder(const Box& box) const {
    std::vector<Cell> cells;
    for (long x = std::lround(box.x / cell_); x <= std::lround(box.right() / cell_); ++x) {
        for (long y = std::lround(box.y / cell_); y <= std::lround(box.bottom() / cell_); ++y) {
            cells.emplace_back(x, y);
        }
    }
    return cells;
}

void LabelSpace::take(const Box& box) {
    for (const Cell& cell : cellsUnder(box)) {
        taken_[cell].push_back(box);
    }
}

void LabelSpace::shun(Point from, Point to) {
    const double pitch = cell_ / 8;
    const int steps = static_cast<int>(std::min(std::hypot(to.x - from.x, to.y - from.y) / pitch, 120.0));
    for (int step = 1; step < steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        const Point at{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        shunned_[{std::lround(at.x / cell_), std::lround(at.y / cell_)}].push_back(
            boxAround(at, {pitch, pitch}));
    }
}

double LabelSpace::overlap(const Grid& grid, const Box& box) const {
    double area = 0;
    for (const Cell& cell : cellsUnder(box)) {
        const auto found = grid.find(cell);
        if (found == grid.end()) {
            continue;
        }
        for (const Box& other : found->second) {
            area += std::max(0.0, std::min(box.right(), other.right()) - std::max(box.x, other.x)) *
                    std::max(0.0, std::min(box.bottom(), other.bottom()) - std::max(box.y, other.y));
        }
    }
    return area;
}

bool LabelSpace::isFree(const Box& box) const {
    return overlap(taken_, box) < 0.01;
}

Box LabelSpace::roomNear(Point point, double gap, Size size, int rings) const {
    // In order of preference: above, below, beside, and then the corners.
    constexpr std::array<Point, 12> ways{{{0, -1},
                                          {0, 1},
                                          {1, 0},
                                          {-1, 0},
                                          {1, -1},
                                          {-1, -1},
                                          {1, 1},
                                          {-1, 1},
                                          {0.6, -1},
                                          {-0.6, -1},
                                          {0.6, 1},
                                          {-0.6, 1}}};
    Box best;
    double least = std::numeric_limits<double>::infinity();
    for (int ring = 0; ring < rings; ++ring) {
        const double reach = gap + (ring * cell_ / 6);
        double cost = ring * cell_ * cell_ / 40;
        for (const Point& way : ways) {
            if (cost >= least) {
                return best;
            }
            const double across = way.y == 0 ? reach : reach / 2;
            const Box box = boxAround({point.x + (way.x * (across + (size.width / 2))),
                                       point.y + (way.y * (reach + (size.height / 2)))},
                                      size);
            const bool strays = bounds_.holds(point) && !(bounds_.holds({box.x, box.y}) &&
                                                          bounds_.holds({box.right(), box.bottom()}));
            const double hidden = isFree(box) && !strays ? 0 : (cell_ * cell_ * 10) + overlap(taken_, box);
            if (const double total = cost + hidden + overlap(shunned_, box); total < least) {
                least = total;
                best = box;
            }
            cost += cell_ * cell_ / 1000;
        }
    }
    return best;
}

}  // namespace adjutant::reports
