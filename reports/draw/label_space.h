#pragma once

#include <map>
#include <vector>

#include "reports/draw/canvas.h"

namespace adjutant::reports {

/// Remembers what is on a map, to find room for what is still to be put on it.
class LabelSpace {
public:
    /// `cell` is about the size of a label.
    explicit LabelSpace(double cell) : cell_(cell) {}

    /// What belongs to a point inside these bounds is not put outside them.
    void keepWithin(const Box& bounds) { bounds_ = bounds; }
    void take(const Box& box);
    /// Marks a line that is better left uncovered.
    void shun(Point from, Point to);

    [[nodiscard]] bool isFree(const Box& box) const;
    /// A free box about `gap` from a point. It goes further off only if it must, up to `rings` steps, and
    /// failing that is the one that hides least.
    [[nodiscard]] Box roomNear(Point point, double gap, Size size, int rings) const;

private:
    using Cell = std::pair<long, long>;
    using Grid = std::map<Cell, std::vector<Box>>;

    [[nodiscard]] std::vector<Cell> cellsUnder(const Box& box) const;
    [[nodiscard]] double overlap(const Grid& grid, const Box& box) const;

    double cell_;
    Box bounds_;
    Grid taken_;
    Grid shunned_;
};

}  // namespace adjutant::reports
