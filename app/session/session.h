#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/request.h"
#include "session/snapshot.h"
#include "session/store.h"
#include "session/waiting.h"

namespace adjutant {

/// What came of acting or answering, as the seat may see it: a finished entry, or a question.
struct Outcome {
    std::optional<LogEntry> done;
    std::optional<Pending> pending;
    std::vector<std::string> warnings;
};

/// A request was for a state that has since changed. Nothing has been done.
struct Overtaken : std::exception {};

/// What to undo or redo.
struct Retracing {
    /// The last action of the battle there, whatever the other tables have done since. Redo only checks it.
    std::optional<PlaceId> table;
    /// If it is given, nothing else will do.
    std::optional<Landmark> seen;
};

/// A change to an action of the history.
struct Correction {
    int number = 0;
    /// An empty value takes an argument away.
    std::vector<std::pair<std::string, std::string>> arguments;
    /// In place of the first dice, hits or cards that it had.
    Given given;
    bool strike = false;
    /// Whether to overrule any rule that now stands in its way, or in that of a later action.
    bool force = false;
    /// Whether only to say what it would do.
    bool dryRun = false;
};

/// A change to the set-up that comes from a file or a grid, not from a rule: see amendments.h.
struct Amendment {
    std::string action;
    /// Empty if nothing has changed.
    std::string summary;
    std::vector<Event> events;
    /// With new rules: those to keep for a reset, if they are not kept already.
    std::optional<RuleBook> firstRules;
};

/// The one door through which a campaign is changed. A call that throws Refusal has changed nothing. Whatever
/// only reads is a free function, in `queries`, of a `State` or of the `Store`.
class Session : public Store {
public:
    using Store::Store;

    [[nodiscard]] Snapshot look(const Viewpoint& viewpoint = {}) const;
    /// The same, but quicker for having what was last shown.
    void look(const Viewpoint& viewpoint, Snapshot& shown) const;

    Outcome act(const Request& request);
    /// One move of a battle that plays itself, beginning one if need be. The last ends it. In a war, one step
    /// of its turn.
    LogEntry playOneMove();
    /// `change` works on the state, as one step of undo. Returns what the log says of it.
    std::vector<Line> amend(const std::function<Amendment(State&, const File&)>& change);

    /// An empty reply takes the default. `then` is for the seat's questions after it.
    Outcome answer(const std::string& reply, const Which& which = {}, Unanswered then = Unanswered::Wait);
    /// Drops the seat's last answer. With none left it cancels the action.
    std::optional<Pending> back(const Which& which = {});
    /// Runs a waiting action again with none of its answers.
    Outcome restart(std::optional<PlaceId> place = std::nullopt);

    /// Takes the actions after it again with the dice, cards and answers that they had, as one step of undo.
    /// What is
    /// done has no number if nothing has changed.
    Outcome correct(const Correction& correction);

    // These return the action's summary.
    std::string cancel(const Which& which = {});
    std::string undo(const Retracing& what = {});
    std::string redo(const Retracing& what = {});

private:
    /// Gives the run of an action that is to be saved.
    using Run =
        std::function<Performance(const State&, const std::vector<Performance>& waiting, const Direction&)>;

    Outcome carryOut(Direction direction, const Run& run);
    std::string retrace(bool undoing, const Retracing& what);
};

}  // namespace adjutant
