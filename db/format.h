#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "db/database.h"

// Recognising, creating and upgrading a campaign's file.
namespace adjutant::db {

/// The SQL that takes a file from each format to the next. Their number is the current format.
using Migrations = std::vector<std::string>;

Migrations builtInMigrations();

void requireKnownFormat(Database& database, const Migrations& migrations = builtInMigrations());

/// Refuses, untouched, a file that is no campaign, is from a newer release, or has tables other than its
/// format's.
std::unique_ptr<Database> openAsItIs(const std::filesystem::path& path,
                                     const Migrations& migrations = builtInMigrations());

bool needsUpgrade(Database& database);
/// Runs, in one transaction, the migrations that it lacks.
void upgrade(Database& database, const Migrations& migrations = builtInMigrations());

/// As `openAsItIs`, but an older file is backed up and then upgraded. If it cannot be written to, it is
/// opened for reading alone.
std::unique_ptr<Database> openFile(const std::filesystem::path& path,
                                   const Migrations& migrations = builtInMigrations());

/// Makes the tables and runs `fill` in one transaction. It never overwrites, and leaves nothing if it fails.
void createFile(const std::filesystem::path& path, const std::function<void(Database&)>& fill);

/// Whether every page is sound. It reads the whole file.
bool isIntact(Database& database);

/// What SQLite's own checks find wrong.
std::vector<std::string> structuralFaults(Database& database);

}  // namespace adjutant::db
