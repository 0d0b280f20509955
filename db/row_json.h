#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/deed.h"
#include "db/database.h"
#include "engine/tally.h"

// The lists that the journal and the log keep in one cell, as JSON.
namespace adjutant::db {

// An empty list is written as null.
Cell toJson(const Row& row);
Cell toJson(const Values& values);
Cell toJson(const std::vector<Modifier>& working);
Cell toJson(const std::vector<int>& numbers);
Cell toJson(const Deed& deed);

// Each reads the next column, and refuses what is not of its form.
Row rowIn(Columns& columns);
Values valuesIn(Columns& columns);
std::vector<Modifier> workingIn(Columns& columns);
std::vector<int> numbersIn(Columns& columns);
std::optional<Deed> deedIn(Columns& columns);

}  // namespace adjutant::db
