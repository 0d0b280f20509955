#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `begin`, `end` and `result` as they are in a war, with `quick`, `withdraw` and `reinforce`.
std::vector<Action> settlingActions(const GameSpec& game);

}  // namespace adjutant
