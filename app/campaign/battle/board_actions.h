#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `deploy`, `line-up`, `lift`, `paint` and `baseline`. None in a game with no board.
std::vector<Action> boardActions(const Game& game);

}  // namespace adjutant
