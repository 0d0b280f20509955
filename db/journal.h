#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/deed.h"
#include "db/database.h"
#include "engine/event.h"
#include "engine/ids.h"

namespace adjutant::db {

/// Rows by table, each with every column in the schema's order.
using Tables = std::map<std::string, std::vector<Row>>;

/// One row before and after. It is inserted if there is no before, and deleted if there is no after.
struct Change {
    std::string table;
    std::optional<Row> before;
    std::optional<Row> after;
};

/// The changes that take these back.
std::vector<Change> reversed(std::vector<Change> changes);

struct Step {
    int number = 0;
    std::string action;
    std::string summary;
    /// Whose log it is in.
    std::optional<BattleId> battle;
    std::optional<int> bound;
    /// Two steps with one number and one stamp lead to one state, unless the stamp is 0.
    std::int64_t stamp = 0;
    /// The ids of the sides that were at that battle.
    std::vector<int> present;
    /// For a correction: the action that it corrects. Its changes rewrite the history from there on, so that
    /// those actions lead to the new state without it.
    std::optional<int> corrects;

    bool operator==(const Step&) const = default;
};

/// Writes rows, and takes them back. It treats every table alike, from what the schema says of it, and undo
/// and redo use only what it stored: neither ever runs a rule.
class Journal {
public:
    explicit Journal(Database& database) : database_(database) {}

    /// What turns one set of rows into the other.
    std::vector<Change> changesBetween(const Tables& before, const Tables& after);

    /// Writes changes that undo cannot reach.
    void apply(const std::vector<Change>& changes);

    /// The number that the next action will have.
    int nextNumber();
    /// Writes an action's changes, in place of anything that could have been redone. Returns the number
    /// that it gives the action. Its events are written too.
    int commit(Step step, const std::vector<Change>& changes, const std::vector<Event>& events,
               const std::optional<Deed>& deed = std::nullopt);

    /// The changes to the history, the journal and the log that would make an action this one.
    std::vector<Change> rewriting(const Step& step, const std::vector<Change>& changes,
                                  const std::vector<Event>& events, const std::optional<Deed>& deed);

    /// The same changes, made to the rows as they now stand. Nothing if a cell that they change is not as it
    /// was.
    std::optional<std::vector<Change>> rebased(std::vector<Change> changes);

    std::optional<Deed> deedOf(int number);
    /// Makes an action the newest of those that are done. Those after it must not depend on it.
    void moveToEnd(const Step& step);

    std::optional<Step> step(int number);
    std::vector<Change> changesOf(int number);

    std::optional<Step> nextUndo();
    /// The newest of a battle's that is done.
    std::optional<Step> lastOf(BattleId battle);
    std::optional<Step> nextRedo();
    /// These return what they wrote.
    std::vector<Change> undo(const Step& step);
    std::vector<Change> redo(const Step& step);

    /// What would stop undo from reaching the start.
    std::vector<std::string> faults();

private:
    struct Shape {
        std::vector<std::string> columns;
        std::size_t keyColumns = 0;
        std::string insert;
        /// Picks a row by its keys, which are the first parameters.
        std::string where;
        std::string erase;
    };

    const Shape& shapeOf(const std::string& table);
    static std::string updateFor(const Shape& shape, const Change& change, Row& bound);
    void apply(const Change& change);
    std::vector<Row> rowsWhere(const std::string& table, const std::string& where, const Row& bound);
    std::optional<Step> findStep(const std::string& condition, const Row& bound = {});

    Database& database_;
    std::map<std::string, Shape> shapes_;
};

}  // namespace adjutant::db
