#include "db/pending_store.h"

#include "base/text.h"

namespace adjutant::db {

std::optional<Script> loadPending(Database& database) {
    Script script;
    database.each("SELECT action, forced, dice, hits, cards FROM pending", {}, [&](Columns& row) {
        script = {.action = row.text(),
                  .forced = row.flag(),
                  .given = {split(row.text(), ","), split(row.text(), ","), split(row.text(), ",")}};
    });
    if (script.action.empty()) {
        return std::nullopt;
    }
    Values arguments;
    database.each("SELECT name, value FROM pending_arguments", {}, [&](Columns& row) {
        const std::string name = row.text();
        arguments.put(name, row.value());
    });
    script.arguments = Arguments(arguments);
    database.each("SELECT key, dice_position, answer FROM pending_questions ORDER BY position", {},
                  [&](Columns& row) { script.asked.push_back({row.text(), row.wide(), row.maybeText()}); });
    return script;
}

void savePending(Database& database, const Script& script) {
    clearPending(database);
    database.run("INSERT INTO pending VALUES (1, ?, ?, ?, ?, ?)",
                 {script.action, script.forced ? 1 : 0, join(script.given.dice, ","),
                  join(script.given.hits, ","), join(script.given.cards, ",")});
    for (const auto& [name, value] : script.arguments.values()) {
        database.run("INSERT INTO pending_arguments VALUES (?, ?)", {name, cellOf(value)});
    }
    for (int position = 1; const Asked& asked : script.asked) {
        database.run(
            "INSERT INTO pending_questions VALUES (?, ?, ?, ?)",
            {position++, asked.key, asked.dicePosition, asked.answer ? Cell(*asked.answer) : Cell{}});
    }
}

void clearPending(Database& database) {
    // With no WHERE, SQLite would write a page of each even when it is empty.
    for (const char* sql : {"DELETE FROM pending WHERE 1", "DELETE FROM pending_arguments WHERE 1",
                            "DELETE FROM pending_questions WHERE 1"}) {
        database.run(sql);
    }
}

}  // namespace adjutant::db
