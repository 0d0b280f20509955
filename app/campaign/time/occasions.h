#pragma once

#include "campaign/state/stage.h"

// The actions that a rule file runs by itself: after a battle, and as each day ends.
namespace adjutant {

void runAfterBattle(Stage& stage, const BattleState& battle);

/// Counts one more bound on the clock. If that begins a day, the day before it ends first.
void openBound(Stage& stage);

/// Rules that run each day need a calendar, so a campaign of theirs starts with one.
void startCalendar(Campaign& campaign, const GameSpec& game);

}  // namespace adjutant
