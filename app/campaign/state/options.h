#pragma once

#include <string>

#include "engine/values.h"

// The keys of `Campaign::options`. Each number is off at 0.
namespace adjutant::options {
inline constexpr Key<int> boundsADay{"bounds-a-day"};
inline constexpr Key<int> restPhases{"rest-phases"};
inline constexpr Key<int> returningShare{"returning-share"};
inline constexpr Key<int> promotionChance{"promotion-chance"};
inline constexpr Key<std::string> opening{"opening"};
inline constexpr const char* byGaps = "gaps";
}  // namespace adjutant::options
