#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/geography.h"
#include "reports/draw/picture.h"

namespace adjutant::reports {

/// What lies under a map: a picture, coasts and rivers, or nothing.
struct Underlay {
    Underlay() = default;
    /// From what the campaign keeps. Refuses a picture that cannot be read.
    explicit Underlay(const std::string& bytes, bool inGrey = false);

    /// On the map, for a picture.
    [[nodiscard]] std::optional<Size> size() const;

    std::optional<Picture> picture;
    std::vector<Outline> outlines;
};

}  // namespace adjutant::reports
