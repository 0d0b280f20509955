#pragma once

#include "rules/own/run.h"

namespace adjutant::own {

// The throws of an action's steps. At the table each is one throw, as the players would make it. Exact odds
// see no faces, so they ask for the same chances in the form that has the fewest answers.

/// Sets the variables of a step whose dice are counted or added.
void throwStep(const Step& step, Moment& moment);

/// Throws for so many amounts at once, and gives each.
std::vector<int> throwAmounts(const Handfuls& amount, int times, const std::string& name,
                              const Subject& thrower, const Moment& moment);

Subject throwerOf(const Step& step, const Moment& moment);

}  // namespace adjutant::own
