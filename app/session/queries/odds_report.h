#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "session/request.h"
#include "session/state.h"

namespace adjutant {

struct UnitOdds {
    /// As SIDE/NAME where two units share a name.
    std::string name;
    /// The chance of each total loss.
    std::map<int, double> losses;
    double removed = 0.0;
    /// The chance of each other thing that can befall it.
    std::vector<std::pair<std::string, double>> results;
    /// For each marker or track that can change: the chance of each change.
    std::vector<std::pair<std::string, std::map<int, double>>> changes;
};

struct OfficerOdds {
    std::string name;
    double killed = 0.0;
    double deserted = 0.0;
};

struct OddsReport {
    bool exact = true;
    long steps = 0;
    int trials = 0;
    double margin = 0.0;
    /// Each side's chance to win, and last that of "none".
    std::vector<std::pair<std::string, double>> winner;
    std::vector<UnitOdds> units;
    /// Those who run a risk.
    std::vector<OfficerOdds> officers;
    /// What the action has to show before it is taken, if anything.
    Figures outlook;
    /// False for an action that has only that.
    bool rolls = true;
    /// Whether the enemy was taken to be fresh and ordinary, for want of knowing better.
    bool supposed = false;
    std::set<std::string> caveats;
};

/// Holds all that it needs, so it can run on any thread. Setting the flag makes it return early.
using OddsJob = std::function<OddsReport(const std::atomic<bool>* abandoned)>;

/// A player's are worked out from what he knows alone.
OddsJob oddsFor(const State& state, const Request& request);
OddsJob prepareOdds(std::shared_ptr<const LoadedRules> rules, const Campaign& campaign, const Action& action,
                    const Arguments& arguments);

/// The part of the odds that takes no time. It throws what the rule would refuse outright, and has no rows if
/// the action has nothing to show.
Figures outlookFor(const State& state, const Request& request);

/// A few short lines for a referee.
std::vector<std::string> describe(const OddsReport& odds);

/// A slim chance never reads as 0% or 100%.
std::string percentOf(double chance);

}  // namespace adjutant
