#pragma once

#include <string>
#include <vector>

#include "reports/draw/style.h"

namespace adjutant::reports {

/// For a style's fonts that are not installed, and for characters that no font has.
std::vector<std::string> fontWarnings(const Style& style, const MissingGlyphs& missing);

}  // namespace adjutant::reports
