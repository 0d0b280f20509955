#pragma once

#include <map>
#include <vector>

#include "reports/map/map_drawing.h"

namespace adjutant::reports {

/// A road on the canvas. It bends at its middle if another joins the same two places.
struct Course {
    Point from;
    Point middle;
    Point to;

    [[nodiscard]] std::vector<Point> points() const { return {from, middle, to}; }
    [[nodiscard]] double length() const;
    [[nodiscard]] Point at(double share) const;
    [[nodiscard]] double heading(double share, bool forward) const;
    /// The part of it from one share to another.
    [[nodiscard]] std::vector<Point> between(double start, double end) const;
};

using Courses = std::map<RoadId, Course>;

Courses coursesOf(const MapScene& scene, const MapFrame& frame);

}  // namespace adjutant::reports
