#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// Raises a plausible army of a given size, from the shares in the rule file.
Action generateArmyAction();

}  // namespace adjutant
