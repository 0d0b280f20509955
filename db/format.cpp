#include "db/format.h"

#include <array>
#include <fstream>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "base/file_names.h"
#include "base/files.h"
#include "base/paths.h"
#include "db/backups.h"
#include "db/recovery.h"
#include "db/unusable_file.h"
#include "templates/built_in.h"

namespace adjutant::db {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view applicationMark = "ADJT";
constexpr std::int64_t applicationId = 0x41444a54;

/// Reads the header itself, so that SQLite never opens someone else's database.
void requireCampaign(const fs::path& path) {
    std::error_code error;
    if (!fs::exists(path, error)) {
        throw UnusableFile(
            fmt::format("There is no file {}. Check the name, or make a new campaign.", textOf(path)));
    }
    constexpr std::size_t markOffset = 68;
    std::array<char, markOffset + applicationMark.size()> header{};
    if (!fs::is_regular_file(path, error)) {
        throw Refusal(fmt::format(
            "{} is not an Adjutant campaign, nor any ordinary file. Choose a file that Adjutant made.",
            textOf(path)));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Refusal(fmt::format("{} cannot be read. Check that you have permission to.", textOf(path)));
    }
    file.read(header.data(), header.size());
    const std::string_view bytes(header.data(), header.size());
    if (!bytes.starts_with(databaseMark) || bytes.substr(markOffset) != applicationMark) {
        throw UnusableFile(fmt::format(
            "{} is not an Adjutant campaign. It has been left as it is. Choose a file that Adjutant made.",
            textOf(path)));
    }
}

std::size_t formatOf(Database& database) {
    return static_cast<std::size_t>(database.number("PRAGMA user_version").value_or(0));
}

void migrate(Database& database, const Migrations& migrations) {
    for (std::size_t format = formatOf(database); format < migrations.size(); ++format) {
        database.script(migrations[format]);
        database.script(fmt::format("PRAGMA user_version = {}", format + 1));
    }
}

using Schema = std::map<std::string, std::string>;

/// Each table and index. Views and triggers never run, and the tables of statistics are only hints.
Schema schemaOf(Database& database) {
    Schema schema;
    database.each(
        "SELECT name, sql FROM sqlite_schema WHERE name NOT IN ('sqlite_stat1', 'sqlite_stat4') AND sql NOT "
        "LIKE 'CREATE VIEW %' AND sql NOT LIKE 'CREATE TRIGGER %'",
        {}, [&](Columns& row) {
            std::string& sql = schema[row.text()];
            sql += row.bytes();
            // Releases of SQLite differ in how they rewrite a table that is altered.
            std::erase_if(sql, [](char letter) {
                return std::string_view(" \t\r\n\"").find(letter) != std::string_view::npos;
            });
        });
    return schema;
}

Schema schemaMadeBy(const Migrations& migrations) {
    static std::mutex lock;
    static std::map<Migrations, Schema> known;
    const std::scoped_lock held(lock);
    Schema& schema = known[migrations];
    if (schema.empty()) {
        const std::unique_ptr<Database> model = Database::scratch();
        model->write([&] {
            migrate(*model, migrations);
            schema = schemaOf(*model);
        });
    }
    return schema;
}

/// A check, an index or a computed column of a stranger's could hold any expression.
void requireSchema(const Schema& found, const Schema& expected) {
    for (const auto& [name, sql] : expected) {
        if (const auto same = found.find(name); same == found.end() || same->second != sql) {
            refuseDamaged(fmt::format("its table or index '{}' is missing or has been altered", name));
        }
    }
    for (const auto& [name, sql] : found) {
        if (!expected.contains(name)) {
            refuseDamaged(fmt::format("it has a table or index, '{}', that Adjutant did not make", name));
        }
    }
}

}  // namespace

Migrations builtInMigrations() {
    Migrations migrations;
    for (const BuiltInFile& file : builtInFilesUnder("db/migrations/")) {
        migrations.emplace_back(file.contents);
    }
    return migrations;
}

void requireKnownFormat(Database& database, const Migrations& migrations) {
    database.read([&] {
        const std::int64_t format = database.number("PRAGMA user_version").value_or(0);
        if (format > std::ssize(migrations)) {
            throw Refusal(
                fmt::format("{} was saved by a newer Adjutant (format {}; this one reads up to {}). "
                            "It has been left as it is. Update the program.",
                            textOf(database.path()), format, migrations.size()));
        }
        if (format < 1) {
            refuseDamaged("it has no format number");
        }
        requireSchema(schemaOf(database), schemaMadeBy({migrations.begin(), migrations.begin() + format}));
    });
}

std::unique_ptr<Database> openAsItIs(const fs::path& path, const Migrations& migrations) {
    requireCampaign(path);
    std::unique_ptr<Database> database = settleJournal(path);
    database = database ? std::move(database) : std::make_unique<Database>(path);
    requireKnownFormat(*database, migrations);
    return database;
}

bool needsUpgrade(Database& database) {
    std::size_t format = 0;
    database.read([&] { format = formatOf(database); });
    return format < builtInMigrations().size();
}

void upgrade(Database& database, const Migrations& migrations) {
    database.write([&] { migrate(database, migrations); });
}

std::unique_ptr<Database> openFile(const fs::path& path, const Migrations& migrations) {
    std::unique_ptr<Database> database = openAsItIs(path, migrations);
    database->keepRollbackJournal();
    std::size_t format = 0;
    database->read([&] { format = formatOf(*database); });
    if (format == migrations.size()) {
        return database;
    }
    try {
        makeBackup(*database, Backup::Kind::Safety, fmt::format("Before the upgrade from format {}", format));
        upgrade(*database, migrations);
        return database;
    } catch (const UnusableFile&) {
        throw;
    } catch (const Refusal& refusal) {
        // It is on a stick that is full or locked, say. It can still be read and printed.
        std::unique_ptr<Database> copy = database->standIn(path);
        upgrade(*copy, migrations);
        copy->refuseWrites(
            fmt::format("{} was saved by an earlier Adjutant, and must be upgraded before it is changed. {} "
                        "Then open it again.",
                        textOf(path), refusal.what()));
        return copy;
    }
}

void createFile(const fs::path& path, const std::function<void(Database&)>& fill) {
    // Its backups are in a folder beside it, under longer names.
    constexpr std::size_t roomForBackups = 40;
    requireUsableName(path, roomForBackups);
    if (os::claim(path)) {
        std::error_code error;
        throw Refusal(
            fs::exists(path, error)
                ? fmt::format("{} already exists, and has been left as it is. Choose another name.",
                              textOf(path))
                : fmt::format("{} cannot be made. Check that its folder exists and that you may write there.",
                              textOf(path)));
    }
    try {
        setAside(journalOf(path));  // it may be all that can mend a file that has been renamed
        Database database(path);
        database.useSmallPages();
        database.write([&] {
            database.script(fmt::format("PRAGMA application_id = {}", applicationId));
            migrate(database, builtInMigrations());
            fill(database);
        });
    } catch (...) {
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
}

bool isIntact(Database& database) {
    std::string finding;
    try {
        database.read(
            [&] { database.each("PRAGMA quick_check(1)", {}, [&](Columns& row) { finding = row.text(); }); });
    } catch (const UnusableFile&) {
        return false;
    }
    return finding == "ok";
}

std::vector<std::string> structuralFaults(Database& database) {
    std::vector<std::string> faults;
    database.each("PRAGMA integrity_check", {}, [&](Columns& row) {
        if (const std::string finding = row.text(); finding != "ok") {
            faults.push_back("SQLite reports: " + finding);
        }
    });
    database.each("PRAGMA foreign_key_check", {}, [&](Columns& row) {
        faults.push_back(
            fmt::format("A row of the table '{}' refers to something that is not there.", row.text()));
    });
    return faults;
}

}  // namespace adjutant::db
