#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// After any action: runs the rule file's actions for each unit and officer that has been lost since
/// `before`, by whatever means, and says if a side has been beaten by the game's own condition.
void followUpLosses(Stage& stage, const Campaign& before);

}  // namespace adjutant
