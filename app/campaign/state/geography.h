#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/map.h"

namespace adjutant {

/// In Mercator's projection, which keeps each country's shape. The map's unit is about 20 metres at the
/// equator.
MapPoint pointAt(double latitude, double longitude);

/// A shape under the map.
struct Outline {
    enum class Kind { Land, Water, Coast, River };

    Kind kind = Kind::Land;
    std::vector<MapPoint> points;

    bool operator==(const Outline&) const = default;
};

/// As they are kept in the campaign, in the stead of a picture.
std::string bytesOfOutlines(const std::vector<Outline>& outlines);
/// None if the bytes are something else.
std::optional<std::vector<Outline>> outlinesIn(const std::string& bytes);

}  // namespace adjutant
