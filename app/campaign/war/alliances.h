#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// Who commands what, and who is whose enemy: `name-force`, `hand-over`, `change-sides` and `truce`.
std::vector<Action> allianceActions(const GameSpec& game);

}  // namespace adjutant
