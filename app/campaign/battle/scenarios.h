#pragma once

#include <optional>
#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `scenario`, `feature`, `objective` and `rematch`.
std::vector<Action> scenarioActions(const GameSpec& game);
Phrasebook scenarioPhrases(const Vocabulary& words);

/// Adds a feature or changes the one of that name, from the arguments of `feature`.
void writeFeature(Scenario& scenario, const Arguments& arguments);

}  // namespace adjutant
