#pragma once

#include <optional>
#include <vector>

#include "rules/own/playbook.h"

namespace adjutant::own {

/// One procedure and all that it goes on to.
class Run {
public:
    Run(const Playbook& playbook, Battle& battle, Referee& referee, int day = 0)
        : playbook_(playbook), battle_(battle), referee_(referee), day_(day) {}

    /// On a player's order. What stands in its way is put to the referee.
    void order(const Procedure& procedure, const std::vector<int>& arguments);
    /// On the rules' own account. It is passed over if anything stands in its way.
    void call(const Procedure& procedure, const std::vector<int>& arguments);

    /// Calls each procedure that runs when that befalls this track of the unit.
    void setOff(Procedure::Runs when, const std::string& track, int unit);

    Verdict verdict;

private:
    Moment momentFor(const Procedure& procedure, const std::vector<int>& arguments);
    void carryOut(const Procedure& procedure, Moment& moment, bool ordered);

    const Playbook& playbook_;
    Battle& battle_;
    Referee& referee_;
    int day_;
    int calls_ = 0;
};

/// What a procedure's dice and effects work with.
struct Moment {
    Run& run;
    const Playbook& playbook;
    Battle& battle;
    Referee& referee;
    std::vector<int> values;
    Subject about;

    [[nodiscard]] Frame frame() const { return {battle, values}; }
    [[nodiscard]] int operator()(const Formula& formula) const { return formula(frame()); }
};

/// The arguments, followed by the extra variables.
std::vector<int> valuesFor(const Battle& battle, std::vector<int> arguments, int day = 0);

/// Those of an action that runs by itself: who it is for, and choices that are still to be asked.
std::vector<int> argumentsFor(const Procedure& procedure, int actor);

/// Why the acting unit or side cannot, whatever the other arguments. `values` need hold only the first.
std::vector<Objection> barsToActor(const Procedure& procedure, const Frame& frame);
/// Why it cannot be done with these arguments.
std::vector<Objection> barsToArguments(const Procedure& procedure, const Frame& frame);

/// Runs a procedure once, or for each unit, side or place of the battle whose side `concerns` it.
void runForEach(const Playbook& playbook, const Procedure& procedure, Battle& battle, Referee& referee,
                const std::function<bool(SideId)>& concerns = {}, int day = 0);

}  // namespace adjutant::own
