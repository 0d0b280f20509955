#include "db/pending_store.h"

#include "base/text.h"

namespace adjutant::db {
namespace {

/// The referee is 0.
int keyFor(std::optional<SideId> side) {
    return side ? numberOf(*side) : 0;
}

int nextQuestionNumber(Database& database, std::optional<SideId> side) {
    database.run("INSERT INTO questions_asked VALUES (?, 1) ON CONFLICT DO UPDATE SET last = last + 1",
                 {keyFor(side)});
    return soundNumber(
        database.number("SELECT last FROM questions_asked WHERE side_id = ?", {keyFor(side)}).value_or(0),
        "last");
}

void loadParts(Database& database, Script& script) {
    Values arguments;
    database.each("SELECT name, value FROM pending_arguments WHERE pending_id = ?", {script.id},
                  [&](Columns& row) {
                      const std::string name = row.text();
                      arguments.put(name, row.value());
                  });
    script.arguments = Arguments(arguments);
    database.each(
        "SELECT key, dice_position, answer, nullif(side_id, 0), side_id IS NOT NULL, number FROM "
        "pending_questions "
        "WHERE pending_id = ? ORDER BY position",
        {script.id}, [&](Columns& row) {
            script.asked.push_back(
                {row.text(), row.wide(), row.maybeText(), row.maybeId<SideId>(), row.flag(), row.number()});
        });
}

}  // namespace

std::vector<Script> loadPending(Database& database) {
    std::vector<Script> scripts;
    database.each(
        "SELECT action, forced, dice, hits, cards, side_id, player, overlaps, id FROM pending ORDER BY id",
        {}, [&](Columns& row) {
            scripts.push_back(
                {.action = row.text(),
                 .forced = row.flag(),
                 .given = {split(row.text(), ","), split(row.text(), ","), split(row.text(), ",")},
                 .by = {row.maybeId<SideId>(), row.text()},
                 .overlaps = row.flag(),
                 .id = row.number()});
        });
    for (Script& script : scripts) {
        loadParts(database, script);
    }
    return scripts;
}

void savePending(Database& database, Script& script) {
    clearPending(database, script);
    if (script.id == 0) {
        script.id = soundNumber(database.number("SELECT max(id) FROM pending").value_or(0), "id") + 1;
    }
    database.run("INSERT INTO pending VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {script.id, script.action, cellOfFlag(script.forced), join(script.given.dice, ","),
                  join(script.given.hits, ","), join(script.given.cards, ","), cellOf(script.by.side),
                  script.by.player, cellOfFlag(script.overlaps)});
    for (const auto& [name, value] : script.arguments.values()) {
        database.run("INSERT INTO pending_arguments VALUES (?, ?, ?)", {script.id, name, cellOf(value)});
    }
    for (int position = 1; Asked & asked : script.asked) {
        if (asked.number == 0 && !asked.answer) {
            asked.number = nextQuestionNumber(database, asked.side);
        }
        database.run("INSERT INTO pending_questions VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {script.id, position++, asked.key, asked.dicePosition,
                      asked.answer ? Cell(*asked.answer) : Cell{},
                      asked.sideIsKnown ? Cell(keyFor(asked.side)) : Cell{}, asked.number});
    }
}

void clearPending(Database& database, const Script& script) {
    if (script.id != 0) {
        database.run("DELETE FROM pending_questions WHERE pending_id = ?", {script.id});
        database.run("DELETE FROM pending_arguments WHERE pending_id = ?", {script.id});
        database.run("DELETE FROM pending WHERE id = ?", {script.id});
    }
}

}  // namespace adjutant::db
