#pragma once

#include <vector>

#include "campaign/state/script.h"
#include "db/database.h"

// The actions that are waiting for an answer.
namespace adjutant::db {

/// Oldest first.
std::vector<Script> loadPending(Database& database);

/// Gives it an id if it has none, and each new question its number.
void savePending(Database& database, Script& script);

void clearPending(Database& database, const Script& script);

}  // namespace adjutant::db
