#pragma once

#include <string>
#include <vector>

#include "exchange/tables/table_file.h"

namespace adjutant {

/// A warning for each name in these columns that differs from another only in its punctuation, its spaces or
/// a last s. It is more likely a slip than a second side or town, but only the user can say.
std::vector<std::string> lookalikesIn(const TableFile& table, const std::vector<std::string>& columns);

}  // namespace adjutant
