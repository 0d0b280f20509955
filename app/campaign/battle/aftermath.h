#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// For a battle that has just ended: service records, recovery, promotions, and retreat or surrender.
void playAftermath(Stage& stage, const BattleState& battle);

}  // namespace adjutant
