#pragma once

#include <optional>

#include "campaign/state/script.h"
#include "db/database.h"

// The one action that is waiting for an answer.
namespace adjutant::db {

std::optional<Script> loadPending(Database& database);
void savePending(Database& database, const Script& script);
void clearPending(Database& database);

}  // namespace adjutant::db
