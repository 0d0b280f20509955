#pragma once

#include <string>
#include <vector>

#include "reports/draw/style.h"

namespace adjutant::reports {

/// For a style's fonts that are not installed, for characters that no font has, and for text that is cut
/// short.
std::vector<std::string> warningsOf(const Style& style, const Blemishes& blemishes);

}  // namespace adjutant::reports
