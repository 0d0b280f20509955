#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "db/database.h"

// What a crash leaves behind. SQLite would apply whatever journal it finds beside a file, even if the file
// has since been replaced by a copy.
namespace adjutant::db {

std::filesystem::path journalOf(const std::filesystem::path& file);

/// If a crash has left a journal: tries it on a copy, and then applies it if it is this file's, or else sets
/// it aside. Where the folder allows neither, it returns what that would have made, as a copy that refuses
/// changes. Refuses, untouched, a file that is sound neither with the journal nor without.
std::unique_ptr<Database> settleJournal(const std::filesystem::path& file);

/// Gives a file another name, with its journal if it has one. Returns that name, unless there is no such
/// file.
std::optional<std::filesystem::path> setAside(const std::filesystem::path& file);

}  // namespace adjutant::db
