#include "reports/map/courses.h"

#include <cmath>

namespace adjutant::reports {

double Course::length() const {
    return std::hypot(to.x - from.x, to.y - from.y);
}

Point Course::at(double share) const {
    const Point end = share < 0.5 ? from : to;
    const double out = std::abs(share - 0.5) * 2;
    return {std::lerp(middle.x, end.x, out), std::lerp(middle.y, end.y, out)};
}

double Course::heading(double share, bool forward) const {
    const Point before = at(share - 0.01);
    const Point after = at(share + 0.01);
    const double sign = forward ? 1 : -1;
    return std::atan2(sign * (after.y - before.y), sign * (after.x - before.x));
}

std::vector<Point> Course::between(double start, double end) const {
    const bool bends = std::hypot(from.x + to.x - (2 * middle.x), from.y + to.y - (2 * middle.y)) > 0.01;
    return bends && (start - 0.5) * (end - 0.5) < 0 ? std::vector{at(start), middle, at(end)}
                                                    : std::vector{at(start), at(end)};
}

Courses coursesOf(const MapScene& scene, const MapFrame& frame) {
    const auto pointOf = [&](PlaceId place) { return frame.toCanvas(scene.layout.at(place)); };
    std::map<std::pair<PlaceId, PlaceId>, std::vector<const Road*>> between;
    for (const Road& road : scene.view.roads) {
        between[std::minmax(road.from, road.to)].push_back(&road);
    }
    Courses courses;
    for (const auto& [ends, roads] : between) {
        const Point first = pointOf(ends.first);
        const Point second = pointOf(ends.second);
        double bend = -0.11 * static_cast<double>(roads.size() - 1);
        for (const Road* road : roads) {
            courses[road->id] = {pointOf(road->from),
                                 {((first.x + second.x) / 2) + (bend * (first.y - second.y)),
                                  ((first.y + second.y) / 2) + (bend * (second.x - first.x))},
                                 pointOf(road->to)};
            bend += 0.22;
        }
    }
    return courses;
}

}  // namespace adjutant::reports
