#include "db/past_state.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/refusal.h"
#include "db/format.h"

namespace adjutant::db {
namespace {

bool holdsState(const std::string& table) {
    return table != "history" && table != "journal" && table != "pictures" && table != "log";
}

/// The width of each table that holds state.
std::map<std::string, std::size_t> stateTablesOf(Database& database) {
    std::map<std::string, std::size_t> tables;
    database.each(
        "SELECT name, (SELECT count(*) FROM pragma_table_info(listed.name)) FROM sqlite_schema AS listed "
        "WHERE type = 'table'",
        {}, [&](Columns& row) {
            if (const std::string table = row.text(); holdsState(table)) {
                tables[table] = static_cast<std::size_t>(row.number());
            }
        });
    return tables;
}

void copyRows(Database& file, Database& copy, const std::string& table, std::size_t width) {
    const std::string insert =
        fmt::format("INSERT INTO \"{}\" VALUES ({})", table, fmt::join(std::string(width, '?'), ", "));
    Row row(width);
    file.each(fmt::format("SELECT * FROM \"{}\"", table), {}, [&](Columns& columns) {
        for (Cell& cell : row) {
            cell = columns.cell();
        }
        copy.run(insert, row);
    });
}

/// A correction has rewritten the actions before it, so they do all that it did.
std::vector<Change> playOf(Journal& journal, int action) {
    const std::optional<Step> step = journal.step(action);
    if (!step) {
        refuseDamaged("actions are missing from its history");
    }
    return step->corrects ? std::vector<Change>{} : journal.changesOf(action);
}

}  // namespace

PastState::PastState(const std::filesystem::path& file)
    : file_(openFile(file)), copy_(Database::scratch()), reader_(*file_), writer_(*copy_) {
    upgrade(*copy_);
}

void PastState::copyThePresent() {
    for (const auto& [table, width] : stateTablesOf(*copy_)) {
        copy_->run(fmt::format("DELETE FROM \"{}\"", table));
        copyRows(*file_, *copy_, table, width);
    }
    shown_ = last_ = reader_.nextNumber() - 1;
}

void PastState::windTo(int action) {
    if (action < 0 || action > last_) {
        throw Refusal(
            fmt::format("There is no action {}. Give 0 for the start, or a number from the log, up to {}.",
                        action, last_));
    }
    for (; shown_ > action; --shown_) {
        writer_.apply(reversed(playOf(reader_, shown_)));
    }
    while (shown_ < action) {
        writer_.apply(playOf(reader_, ++shown_));
    }
    summary_ = reader_.step(action).value_or(Step{}).summary;
}

Database& PastState::after(int action, Beyond beyond) {
    // Forgotten until all has gone well, so that the next call starts afresh after a failure.
    const std::optional<std::int64_t> copied = std::exchange(copiedVersion_, std::nullopt);
    std::int64_t version = 0;
    copy_->write([&] {
        file_->read([&] {
            version = file_->version();
            if (version != copied) {
                copyThePresent();
            }
            windTo(beyond == Beyond::GiveNearest ? std::clamp(action, 0, last_) : action);
        });
    });
    copiedVersion_ = version;
    return *copy_;
}

}  // namespace adjutant::db
