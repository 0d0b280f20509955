#pragma once

#include <string_view>

#include "model/emblem.h"

namespace adjutant {

/// The picture for a type of troops, going by the words of its name, so that a club's own types have one too.
Emblem symbolFor(std::string_view type, bool mounted);

}  // namespace adjutant
