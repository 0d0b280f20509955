#pragma once

#include "campaign/actions.h"

namespace adjutant {

/// Raises a plausible army of a given size, from the shares in the rule file.
Action generateArmyAction();

}  // namespace adjutant
