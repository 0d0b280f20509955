#pragma once

#include <string>
#include <vector>

#include "campaign/state/stage.h"
#include "campaign/time/timekeeping.h"

// The campaign's one clock, and the cards that move it.
namespace adjutant {

/// Moves the marches by the card that a battle has just drawn, if that battle keeps the clock.
void keepTime(Stage& stage, const BattleState& battle, bool opensBound);

/// Draws so many bounds from the campaign's own deck. One that is under way counts as the first.
void passBounds(Stage& stage, int bounds);

/// `advance`, `adjourn` and `keep-clock`.
std::vector<Action> clockActions(const GameSpec& game);

}  // namespace adjutant
