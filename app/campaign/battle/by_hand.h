#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `damage`, `restore`, `settle` and `note`: what happened on the table, entered without any rule.
std::vector<Action> actionsByHand(const Game& game);
Phrasebook phrasesByHand(const Vocabulary& words);

}  // namespace adjutant
