#pragma once

#include <vector>

#include "model/game.h"

namespace adjutant {

/// The actions, ratings and counters of a rule file whose names every campaign has a use for already.
std::vector<RuleProblem> clashesIn(const Game& game, const RuleBook& book);

}  // namespace adjutant
