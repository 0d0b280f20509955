#pragma once

#include <functional>

#include "session/perform.h"
#include "session/state.h"

// The one gate: what a seat may ask for, and what it is told in return.
namespace adjutant {

/// A request that its seat may make, with its names looked up.
struct Prepared {
    const Action& action;
    Script script;
    /// All that may go into what the seat is told: for the referee, the campaign itself.
    Campaign known;
};

/// Every request passes through here. It refuses one that is not for its seat to make, and looks its names up
/// among what that seat knows.
Prepared prepare(const State& state, const Request& request);

/// Runs it on the real campaign. Of a refusal, a player is told only what he could have worked out.
Performance performFor(const State& state, const Prepared& prepared, const Direction& direction);

/// The same for an action that is under way.
Performance resumeFor(const State& state, const Script& script, const Direction& direction);

}  // namespace adjutant
