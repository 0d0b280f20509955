#pragma once

#include "campaign/state/stage.h"

// The actions that a rule file runs by itself: after a battle, and as each day ends.
namespace adjutant {

void runAfterBattle(Stage& stage, const BattleState& battle);

/// If the clock's bound is a day's last, ends that day, unless it has ended already.
void closeBound(Stage& stage);

/// For a war, whose days go by its turns.
void passDays(Stage& stage, int first, int count);
/// Closes the clock's bound, and counts one more.
void openBound(Stage& stage);

/// Rules that run each day need a calendar, so a campaign of theirs starts with one.
void startCalendar(Campaign& campaign, const GameSpec& game);

}  // namespace adjutant
