#include "support/files.h"

#include <array>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <vector>

#include <glib.h>
#include <gtest/gtest.h>
#include <sqlite3.h>

#include "base/text.h"
#include "db/database.h"

namespace adjutant::testing {
namespace {

std::vector<std::string> columnOf(db::Database& database, const std::string& sql) {
    std::vector<std::string> texts;
    database.each(sql, {}, [&](db::Columns& row) { texts.push_back(row.text()); });
    return texts;
}

}  // namespace

std::filesystem::path sourceFolder() {
    // The tests may be run on another computer than the one that built them.
    const char* moved = g_getenv("ADJUTANT_SOURCE_FOLDER");
    return moved != nullptr ? moved : ADJUTANT_SOURCE_FOLDER;
}

std::string bytesOf(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    std::ofstream(path, std::ios::binary) << bytes;
}

std::string tablesOf(const std::filesystem::path& campaign) {
    db::Database database(campaign);
    std::string dump;
    database.read([&] {
        for (const std::string& table :
             columnOf(database,
                      "SELECT name FROM sqlite_schema WHERE type = 'table' "
                      "AND name NOT IN ('history', 'journal', 'questions_asked') ORDER BY name")) {
            // A question that is asked again has a new number.
            const std::vector<std::string> cells =
                columnOf(database, "SELECT 'quote(\"' || name || '\")' FROM pragma_table_info('" + table +
                                       "') WHERE name != 'number'");
            const char* shown =
                table == "log" ? " WHERE action_id IN (SELECT id FROM history WHERE undone = 0)" : "";
            const std::string query =
                "SELECT " + join(cells, " || ',' || ") + " FROM " + table + shown + " ORDER BY 1";
            dump += "[" + table + "]\n" + join(columnOf(database, query), "\n") + "\n";
        }
    });
    return dump;
}

void useLibrary(const std::filesystem::path& folder) {
    g_setenv("ADJUTANT_LIBRARY", folder.string().c_str(), TRUE);
    g_setenv("ADJUTANT_SEATS", (folder / "seats").string().c_str(), TRUE);
}

void runSql(const std::filesystem::path& campaign, const std::string& sql) {
    db::Database database(campaign);
    database.write([&] { database.script(sql); });
}

void crashInAWrite(const std::filesystem::path& campaign) {
    const std::string journal = campaign.string() + "-journal";
    sqlite3* database = nullptr;
    sqlite3_open(campaign.string().c_str(), &database);
    EXPECT_EQ(
        sqlite3_exec(database, "BEGIN; UPDATE units SET notes = hex(zeroblob(3000)); DELETE FROM history",
                     nullptr, nullptr, nullptr),
        SQLITE_OK);
    sqlite3_db_cacheflush(database);
    const std::string torn = bytesOf(campaign);
    const std::string kept = bytesOf(journal);
    sqlite3_close(database);
    writeFile(campaign, torn);
    writeFile(journal, kept);
}

std::string outputOf(const std::string& command) {
    std::string output;
    // NOLINTNEXTLINE(bugprone-command-processor): the test writes the whole command
    std::FILE* stream = popen(command.c_str(), "r");
    if (stream == nullptr) {
        ADD_FAILURE() << "cannot run " << command;
        return output;
    }
    std::array<char, 4096> buffer{};
    while (std::feof(stream) == 0 && std::ferror(stream) == 0) {
        output.append(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), stream));
    }
    EXPECT_EQ(pclose(stream), 0) << command;
    return output;
}

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + part.size())) {
        ++count;
    }
    return count;
}

}  // namespace adjutant::testing
