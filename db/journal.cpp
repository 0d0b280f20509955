#include "db/journal.h"

#include <algorithm>
#include <bit>
#include <span>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/question.h"

namespace adjutant::db {
namespace {

using nlohmann::ordered_json;

void appendQuoted(std::string& text, const std::string& words) {
    const auto standsForItself = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(words, standsForItself)) {
        text.append("\"").append(words).append("\"");
    } else {
        text += ordered_json(words).dump(-1, ' ', false, ordered_json::error_handler_t::replace);
    }
}

Cell toJson(const std::vector<std::string>& columns, const std::optional<Row>& row) {
    if (!row) {
        return {};
    }
    // Without a tree, whose making would be a sixth of an action's work. The columns' names are plain.
    std::string text = "{";
    for (std::size_t index = 0; index < columns.size(); ++index) {
        text.append(index > 0 ? ",\"" : "\"").append(columns[index]).append("\":");
        std::visit(Overloaded{[&](std::monostate) { text += "null"; },
                              [&](std::int64_t number) { text += std::to_string(number); },
                              [&](const std::string& words) { appendQuoted(text, words); }},
                   row->at(index));
    }
    return text += '}';
}

std::optional<Row> fromJson(const std::vector<std::string>& columns, const std::optional<std::string>& text) {
    if (!text) {
        return std::nullopt;
    }
    const ordered_json object = ordered_json::parse(*text, nullptr, false);
    Row row;
    for (const std::string& column : columns) {
        const auto cell = object.find(column);
        if (cell == object.end() || !(cell->is_null() || cell->is_string() || cell->is_number_integer())) {
            refuseDamaged("its journal has a row that cannot be read");
        }
        if (cell->is_string()) {
            row.emplace_back(cell->get<std::string>());
        } else {
            row.push_back(cell->is_null() ? Cell{} : Cell(cell->get<std::int64_t>()));
        }
    }
    return row;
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
    if (row.size() != shape.columns.size()) {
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

void Journal::commit(const Step& step, const std::vector<Change>& changes) {
    database_.run("DELETE FROM journal WHERE action_id >= ?", {step.number});
    database_.run("DELETE FROM history WHERE id >= ?", {step.number});
    database_.run("INSERT INTO history VALUES (?, ?, ?, 0)", {step.number, step.action, step.summary});
    apply(changes);
    // Several rows to a statement, as starting one costs more than its row does.
    constexpr std::size_t mostAtOnce = 16;
    for (std::size_t done = 0; done < changes.size();) {
        const std::size_t count = std::bit_floor(std::min(mostAtOnce, changes.size() - done));
        std::string sql = "INSERT INTO journal VALUES ";
        Row bound;
        for (const Change& change : std::span(changes).subspan(done, count)) {
            const std::vector<std::string>& columns = shapeOf(change.table).columns;
            sql += bound.empty() ? "(?, ?, ?, ?, ?)" : ", (?, ?, ?, ?, ?)";
            bound.insert(bound.end(), {step.number, static_cast<int>(done++), change.table,
                                       toJson(columns, change.before), toJson(columns, change.after)});
        }
        database_.run(sql, bound);
    }
}

std::optional<Step> Journal::findStep(const std::string& condition, const Row& bound) {
    std::optional<Step> step;
    database_.each("SELECT id, action, summary FROM history WHERE " + condition + " LIMIT 1", bound,
                   [&](Columns& row) { step = Step{row.number(), row.text(), row.text()}; });
    return step;
}

std::optional<Step> Journal::step(int number) {
    return findStep("id = ?", {number});
}

std::optional<Step> Journal::nextUndo() {
    return findStep("id < coalesce((SELECT min(id) FROM history WHERE undone = 1), 1e18) ORDER BY id DESC");
}

std::optional<Step> Journal::nextRedo() {
    return findStep("undone = 1 ORDER BY id");
}

std::vector<Change> Journal::changesOf(int number) {
    std::vector<Change> changes;
    database_.each("SELECT table_name, before, after FROM journal WHERE action_id = ? ORDER BY step",
                   {number}, [&](Columns& row) {
                       const std::string table = row.text();
                       const std::vector<std::string>& columns = shapeOf(table).columns;
                       changes.push_back(
                           {table, fromJson(columns, row.maybeText()), fromJson(columns, row.maybeText())});
                   });
    return changes;
}

void Journal::undo(const Step& step) {
    apply(reversed(changesOf(step.number)));
    database_.run("UPDATE history SET undone = 1 WHERE id = ?", {step.number});
}

void Journal::redo(const Step& step) {
    apply(changesOf(step.number));
    database_.run("UPDATE history SET undone = 0 WHERE id = ?", {step.number});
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
        "SELECT count(*) FROM history WHERE (SELECT coalesce(max(step) + 1 - count(*), 1) FROM journal "
        "WHERE action_id = history.id) != 0",
        "Rows are missing from the journal, so not every action can be undone.");
    expectNone(
        "SELECT count(*) FROM journal WHERE NOT json_valid(coalesce(before, '0')) OR NOT "
        "json_valid(coalesce(after, '0'))",
        "The journal has rows that cannot be read.");
    return found;
}

}  // namespace adjutant::db
