#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/tables/pages.h"

namespace adjutant {

/// With `firstRows`, it stops soon after so many.
Page readCsv(std::string_view text, char delimiter, const std::string& file,
             std::optional<int> firstRows = std::nullopt);

/// A cell that a spreadsheet would take for a formula gets an apostrophe before it, which `readCsv` takes
/// off.
std::string writeCsv(const std::vector<std::vector<std::string>>& rows, char delimiter);

}  // namespace adjutant
