#include "campaign/state/geography.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include <fmt/format.h>

namespace adjutant {
namespace {

constexpr std::string_view outlinesMark = "Adjutant outlines\n";

}  // namespace

MapPoint pointAt(double latitude, double longitude) {
    constexpr double unitsInADegree = 5000;
    // The poles are infinitely far off.
    constexpr double furthestNorth = 85;
    constexpr double radian = 180 / std::numbers::pi;
    const double north =
        std::asinh(std::tan(std::clamp(latitude, -furthestNorth, furthestNorth) / radian)) * radian;
    return {static_cast<int>(std::lround(longitude * unitsInADegree)),
            static_cast<int>(std::lround(-north * unitsInADegree))};
}

std::string bytesOfOutlines(const std::vector<Outline>& outlines) {
    std::string bytes(outlinesMark);
    for (const Outline& outline : outlines) {
        bytes += std::to_string(static_cast<int>(outline.kind));
        for (const MapPoint& point : outline.points) {
            bytes += fmt::format(" {} {}", point.x, point.y);
        }
        bytes += '\n';
    }
    return bytes;
}

std::optional<std::vector<Outline>> outlinesIn(const std::string& bytes) {
    if (!bytes.starts_with(outlinesMark)) {
        return std::nullopt;
    }
    std::vector<Outline> outlines;
    std::istringstream lines(bytes.substr(outlinesMark.size()));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream figures(line);
        int kind = 0;
        figures >> kind;
        Outline& outline = outlines.emplace_back(
            Outline{static_cast<Outline::Kind>(std::clamp(kind, 0, static_cast<int>(Outline::Kind::River)))});
        for (MapPoint point; figures >> point.x >> point.y;) {
            outline.points.push_back(point);
        }
    }
    return outlines;
}

}  // namespace adjutant
