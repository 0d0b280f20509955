#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `muster`, which adds one of the armies that a game's rules list. None in a game that lists none.
std::vector<Action> musterActions(const GameSpec& game);
Phrasebook musterPhrases();

}  // namespace adjutant
