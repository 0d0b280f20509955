#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <map>
#include <vector>

#include "engine/referee.h"

namespace adjutant {

/// Plays a rule once from its starting state, and returns whatever is measured: the same number of figures
/// each time.
using Trial = std::function<std::vector<int>(Referee&)>;

struct Effort {
    /// Past this many rule steps the odds are sampled.
    long exactBudget = 100'000;
    int trials = 20'000;
    /// Sampling ends sooner once it has thrown this many dice.
    long mostDice = 8'000'000;
    /// For each of the two ways, in case a rule is slow for some other cause.
    std::chrono::milliseconds patience{4000};
    /// Set from another thread to end the sampling early, when the result is no longer wanted.
    const std::atomic<bool>* abandoned = nullptr;
};

struct Odds {
    bool exact = true;
    long steps = 0;
    int trials = 0;
    /// The 95% half-width of the least certain chance. 0 when exact.
    double margin = 0.0;
    /// For each measurement, the chance of each figure.
    std::vector<std::map<int, double>> spreads;
};

/// Exact if the budget allows, and otherwise sampled. Sampling has its own fixed dice, so the same question
/// always gets the same estimate and the campaign's dice stay unseen.
Odds calculateOdds(const Trial& trial, const Effort& effort = {});

}  // namespace adjutant
