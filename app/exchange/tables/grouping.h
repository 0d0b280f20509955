#pragma once

#include <set>
#include <string>
#include <vector>

#include "exchange/tables/table_file.h"

// Lists that name a side or a brigade once, above its units.
namespace adjutant {

/// In a column of formations: in none, whatever stands above.
inline constexpr const char* noFormation = "none";

/// Whether a column's blanks mean "as above": there is one under a value, and no value follows itself.
bool isWrittenOnce(const std::vector<std::string>& column);

/// Gives each row the values that hold for it, and drops rows that are only headings. `banners` are the rows
/// that have a cell merged across columns.
void fillInGroups(TableFile& table, const TableShape& shape, const std::set<int>& banners);

/// Whether a heading is that of something above a formation, such as a division.
bool namesAnOuterFormation(std::string_view heading);

/// Two divisions may each have a 1st Brigade. Those are named after their divisions.
void tellFormationsApart(TableFile& table);

}  // namespace adjutant
