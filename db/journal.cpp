#include "db/journal.h"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "db/log_store.h"
#include "db/row_json.h"

namespace adjutant::db {
namespace {

/// FNV-1a, cut to what a signed column holds. It is never 0.
std::int64_t stampAfter(std::int64_t earlier, const Row& cells) {
    auto hash = static_cast<std::uint64_t>(earlier) ^ 0xcbf29ce484222325;
    for (const Cell& cell : cells) {
        const auto* text = std::get_if<std::string>(&cell);
        for (const char letter : text != nullptr ? std::string_view(*text) : "-") {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
        }
    }
    return static_cast<std::int64_t>((hash >> 1) | 1);
}

std::optional<Row> unlessEmpty(Row row) {
    return row.empty() ? std::nullopt : std::optional(std::move(row));
}

Row historyRow(const Step& step, const std::optional<Deed>& deed) {
    return {step.number,
            step.action,
            step.summary,
            0,
            cellOf(step.battle),
            cellOf(step.bound),
            step.stamp,
            toJson(step.present),
            deed ? toJson(*deed) : Cell{},
            cellOf(step.corrects)};
}

std::vector<Row> journalRows(int action, const std::vector<Change>& changes) {
    std::vector<Row> rows;
    rows.reserve(changes.size());
    for (int index = 0; const Change& change : changes) {
        rows.push_back({action, index++, change.table, change.before ? toJson(*change.before) : Cell{},
                        change.after ? toJson(*change.after) : Cell{}});
    }
    return rows;
}

void insertAll(Database& database, const std::string& table, const std::vector<Row>& rows) {
    Row cells;
    for (const Row& row : rows) {
        cells.insert(cells.end(), row.begin(), row.end());
    }
    if (!rows.empty()) {
        database.insert(table, rows.front().size(), cells);
    }
}

bool isPlainName(const std::string& name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
}

}  // namespace

std::vector<Change> reversed(std::vector<Change> changes) {
    std::ranges::reverse(changes);
    for (Change& change : changes) {
        std::swap(change.before, change.after);
    }
    return changes;
}

const Journal::Shape& Journal::shapeOf(const std::string& table) {
    if (const auto known = shapes_.find(table); known != shapes_.end()) {
        return known->second;
    }
    Shape shape;
    std::vector<std::string> slots;
    std::vector<std::string> equalities;
    database_.each("SELECT name, pk FROM pragma_table_info(?)", {table}, [&](Columns& column) {
        shape.columns.push_back(column.text());
        shape.keyColumns += column.flag() ? 1U : 0U;
        slots.push_back(fmt::format("?{}", shape.columns.size()));
        equalities.push_back(fmt::format("\"{}\" = {}", shape.columns.back(), slots.back()));
    });
    // These names go into SQL, and a stranger's file could hold any.
    if (shape.keyColumns == 0 || !isPlainName(table) || !std::ranges::all_of(shape.columns, isPlainName)) {
        refuseDamaged(fmt::format("its table '{}' is missing or has been altered", table));
    }
    const auto keysEnd = equalities.begin() + static_cast<std::ptrdiff_t>(shape.keyColumns);
    shape.where = fmt::format("WHERE {}", fmt::join(equalities.begin(), keysEnd, " AND "));
    shape.insert = fmt::format("INSERT INTO \"{}\" VALUES ({})", table, fmt::join(slots, ", "));
    shape.erase = fmt::format("DELETE FROM \"{}\" {}", table, shape.where);
    return shapes_.emplace(table, std::move(shape)).first->second;
}

std::vector<Change> Journal::changesBetween(const Tables& before, const Tables& after) {
    std::map<std::string, std::pair<const std::vector<Row>*, const std::vector<Row>*>> tables;
    for (const auto& [table, rows] : before) {
        tables[table].first = &rows;
    }
    for (const auto& [table, rows] : after) {
        tables[table].second = &rows;
    }
    std::vector<Change> changes;
    const std::vector<Row> none;
    for (const auto& [table, sides] : tables) {
        const std::vector<Row>& oldRows = sides.first != nullptr ? *sides.first : none;
        const std::vector<Row>& newRows = sides.second != nullptr ? *sides.second : none;
        if (oldRows == newRows) {
            continue;
        }
        const auto keyColumns = static_cast<std::ptrdiff_t>(shapeOf(table).keyColumns);
        // Play changes a few rows among many, so those that are alike at either end are passed over.
        const auto [oldFirst, newFirst] = std::ranges::mismatch(oldRows, newRows);
        const auto [oldLast, newLast] = std::mismatch(oldRows.rbegin(), std::reverse_iterator(oldFirst),
                                                      newRows.rbegin(), std::reverse_iterator(newFirst));
        std::map<Row, Change> byKey;
        for (const Row& row : std::span(oldFirst, oldLast.base())) {
            byKey[{row.begin(), row.begin() + std::min(keyColumns, std::ssize(row))}].before = row;
        }
        for (const Row& row : std::span(newFirst, newLast.base())) {
            byKey[{row.begin(), row.begin() + std::min(keyColumns, std::ssize(row))}].after = row;
        }
        for (auto& [key, change] : byKey) {
            if (change.before != change.after) {
                changes.push_back({table, std::move(change.before), std::move(change.after)});
            }
        }
    }
    return changes;
}

// Only the columns that differ, so that the pages of the other columns' indexes are not written.
std::string Journal::updateFor(const Shape& shape, const Change& change, Row& bound) {
    const Row after =
        std::exchange(bound, {bound.begin(), bound.begin() + static_cast<std::ptrdiff_t>(shape.keyColumns)});
    std::vector<std::string> settings;
    for (std::size_t column = shape.keyColumns; column < after.size(); ++column) {
        if (!change.before || change.before->at(column) != after[column]) {
            bound.push_back(after[column]);
            settings.push_back(fmt::format("\"{}\" = ?{}", shape.columns[column], bound.size()));
        }
    }
    if (settings.empty()) {
        refuseDamaged("its journal has a change that changes nothing");
    }
    return fmt::format("UPDATE \"{}\" SET {} {}", change.table, fmt::join(settings, ", "), shape.where);
}

void Journal::apply(const Change& change) {
    const Shape& shape = shapeOf(change.table);
    Row row = change.after ? *change.after : change.before.value_or(Row{});
    if (row.size() != shape.columns.size() || (change.before && change.before->size() != row.size())) {
        refuseDamaged(fmt::format("its table '{}' has been altered", change.table));
    }
    std::string sql = shape.insert;
    if (!change.after) {
        row.resize(shape.keyColumns);
        sql = shape.erase;
    } else if (change.before) {
        sql = updateFor(shape, change, row);
    }
    if (database_.run(sql, row) != 1) {
        refuseDamaged(fmt::format("its table '{}' does not agree with its journal", change.table));
    }
}

void Journal::apply(const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        apply(change);
    }
}

int Journal::nextNumber() {
    const std::optional<Step> last = nextUndo();
    return last ? last->number + 1 : 1;
}

int Journal::commit(Step step, const std::vector<Change>& changes, const std::vector<Event>& events,
                    const std::optional<Deed>& deed) {
    const Step last = nextUndo().value_or(Step{});
    step.number = last.number + 1;
    if (nextRedo()) {
        database_.run("DELETE FROM log WHERE action_id >= ?", {step.number});
        database_.run("DELETE FROM journal WHERE action_id >= ?", {step.number});
        database_.run("DELETE FROM history WHERE id >= ?", {step.number});
    }
    const std::vector<Row> rows = journalRows(step.number, changes);
    // A note changes nothing, and differs from another only in what it tells.
    Row told{step.summary};
    for (const Event& event : changes.empty() ? std::span(events) : std::span<const Event>()) {
        told.push_back(toJson(event.values));
    }
    step.stamp = stampAfter(last.stamp, told);
    for (const Row& row : rows) {
        step.stamp = stampAfter(step.stamp, row);
    }
    insertAll(database_, "history", {historyRow(step, deed)});
    apply(changes);
    insertAll(database_, "journal", rows);
    insertAll(database_, "log", logRows(step.number, events));
    return step.number;
}

std::vector<Row> Journal::rowsWhere(const std::string& table, const std::string& where, const Row& bound) {
    const std::size_t width = shapeOf(table).columns.size();
    std::vector<Row> rows;
    database_.each(fmt::format("SELECT * FROM \"{}\" {}", table, where), bound, [&](Columns& columns) {
        for (Cell& cell : rows.emplace_back(width)) {
            cell = columns.cell();
        }
    });
    return rows;
}

std::vector<Change> Journal::rewriting(const Step& step, const std::vector<Change>& changes,
                                       const std::vector<Event>& events, const std::optional<Deed>& deed) {
    const Row number{step.number};
    return changesBetween({{"history", rowsWhere("history", "WHERE id = ?", number)},
                           {"journal", rowsWhere("journal", "WHERE action_id = ? ORDER BY step", number)},
                           {"log", rowsWhere("log", "WHERE action_id = ? ORDER BY position", number)}},
                          {{"history", {historyRow(step, deed)}},
                           {"journal", journalRows(step.number, changes)},
                           {"log", logRows(step.number, events)}});
}

std::optional<std::vector<Change>> Journal::rebased(std::vector<Change> changes) {
    for (Change& change : changes) {
        const Shape& shape = shapeOf(change.table);
        Row key = change.after ? *change.after : change.before.value_or(Row{});
        key.resize(shape.keyColumns);
        const std::vector<Row> found = rowsWhere(change.table, shape.where, key);
        if (found.empty() == change.before.has_value()) {
            return std::nullopt;
        }
        for (std::size_t column = 0; change.before && change.after && column < found.front().size();
             ++column) {
            if (change.before->at(column) == change.after->at(column)) {
                change.after->at(column) = found.front()[column];
            } else if (change.before->at(column) != found.front()[column]) {
                return std::nullopt;
            }
        }
        change.before = found.empty() ? std::nullopt : std::optional(found.front());
    }
    return changes;
}

std::optional<Deed> Journal::deedOf(int number) {
    std::optional<Deed> deed;
    database_.each("SELECT deed FROM history WHERE id = ?", {number},
                   [&](Columns& row) { deed = deedIn(row); });
    return deed;
}

void Journal::moveToEnd(const Step& step) {
    const int last = nextNumber() - 1;
    const auto renumber = [&](int from, int to) {
        database_.run("UPDATE history SET id = ? WHERE id = ?", {to, from});
        database_.run("UPDATE journal SET action_id = ? WHERE action_id = ?", {to, from});
        database_.run("UPDATE log SET action_id = ? WHERE action_id = ?", {to, from});
    };
    renumber(step.number, 0);
    for (int later = step.number + 1; later <= last; ++later) {
        renumber(later, later - 1);
    }
    renumber(0, last);
    // Each now leads to another state than it did.
    database_.run("UPDATE history SET stamp = 0 WHERE id BETWEEN ? AND ?", {step.number, last});
}

std::optional<Step> Journal::findStep(const std::string& condition, const Row& bound) {
    std::optional<Step> step;
    database_.each(
        "SELECT id, action, summary, battle_id, bound, stamp, present, corrects FROM history WHERE " +
            condition + " LIMIT 1",
        bound, [&](Columns& row) {
            step = Step{row.number(),      row.text(), row.text(),     row.maybeId<BattleId>(),
                        row.maybeNumber(), row.wide(), numbersIn(row), row.maybeNumber()};
        });
    return step;
}

std::optional<Step> Journal::step(int number) {
    return findStep("id = ?", {number});
}

std::optional<Step> Journal::nextUndo() {
    return findStep("id < coalesce((SELECT min(id) FROM history WHERE undone = 1), 1e18) ORDER BY id DESC");
}

std::optional<Step> Journal::lastOf(BattleId battle) {
    return findStep("battle_id = ? AND undone = 0 ORDER BY id DESC", {cellOf(battle)});
}

std::optional<Step> Journal::nextRedo() {
    return findStep("undone = 1 ORDER BY id");
}

std::vector<Change> Journal::changesOf(int number) {
    std::vector<Change> changes;
    database_.each("SELECT table_name, before, after FROM journal WHERE action_id = ? ORDER BY step",
                   {number}, [&](Columns& row) {
                       changes.push_back({row.text(), unlessEmpty(rowIn(row)), unlessEmpty(rowIn(row))});
                   });
    return changes;
}

std::vector<Change> Journal::undo(const Step& step) {
    std::vector<Change> changes = reversed(changesOf(step.number));
    apply(changes);
    database_.run("UPDATE history SET undone = 1 WHERE id = ?", {step.number});
    return changes;
}

std::vector<Change> Journal::redo(const Step& step) {
    std::vector<Change> changes = changesOf(step.number);
    apply(changes);
    database_.run("UPDATE history SET undone = 0 WHERE id = ?", {step.number});
    return changes;
}

std::vector<std::string> Journal::faults() {
    std::vector<std::string> found;
    const auto expectNone = [&](const std::string& sql, const char* fault) {
        if (database_.number(sql).value_or(0) != 0) {
            found.emplace_back(fault);
        }
    };
    expectNone("SELECT max(id) - count(*) FROM history", "Actions are missing from the history.");
    expectNone(
        "SELECT count(*) FROM history WHERE undone = 0 AND id > (SELECT min(id) FROM history WHERE undone = "
        "1)",
        "An action follows one that was undone.");
    expectNone(
        "SELECT count(*) FROM history WHERE (SELECT coalesce(max(step) + 1 - count(*), 0) FROM journal "
        "WHERE action_id = history.id) != 0",
        "Rows are missing from the journal, so not every action can be undone.");
    expectNone(
        "SELECT count(*) FROM journal WHERE NOT json_valid(coalesce(before, '0')) OR NOT "
        "json_valid(coalesce(after, '0'))",
        "The journal has rows that cannot be read.");
    expectNone(
        "SELECT count(*) FROM log WHERE NOT json_valid(coalesce(figures, '0')) OR NOT "
        "json_valid(coalesce(working, '0')) OR NOT json_valid(coalesce(rolled, '0'))",
        "The log has rows that cannot be read.");
    return found;
}

}  // namespace adjutant::db
