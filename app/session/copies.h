#pragma once

#include <filesystem>
#include <string>

#include "db/backups.h"
#include "session/store.h"

// Copies of an open campaign: see also db/backups.h.
namespace adjutant {

Backup makeBookmark(const Store& store, const std::string& name);
void saveCopy(const Store& store, const std::filesystem::path& copy, bool mayReplace);

}  // namespace adjutant
