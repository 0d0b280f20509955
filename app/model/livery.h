#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/action.h"

namespace adjutant {

/// How a side is told from the others, on paper and on screen. Every side may know it.
struct Livery {
    /// Each is empty where the side has chosen none.
    std::string colour;
    std::string flag;
    /// Which picture its flag is, if it is one: see `flagPicturesOf`.
    std::optional<int> picture;
    bool operator==(const Livery&) const = default;
};

/// The flag of a side that has brought its own.
inline constexpr const char* pictureFlag = "picture";
inline constexpr Key<int> flagPictureKey{"flag-picture"};

const std::vector<std::string>& liveryColours();
const std::vector<std::string>& flagPatterns();

/// `colour` and `flag`, as fields of a side.
std::vector<Parameter> liveryFields();
Livery liveryIn(const Values& side);

}  // namespace adjutant
