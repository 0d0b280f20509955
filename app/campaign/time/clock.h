#pragma once

#include <string>
#include <vector>

#include "campaign/actions.h"

// The campaign's one clock, and the cards that move it.
namespace adjutant {

/// The running battle whose cards time the marches: the referee's pick, or else the oldest.
const BattleState* keeperOf(const Campaign& campaign);

/// Moves the marches by the card that a battle has just drawn, if that battle keeps the clock.
void keepTime(Stage& stage, const BattleState& battle, bool opensBound);

/// Draws so many bounds from the campaign's own deck. One that is under way counts as the first.
void passBounds(Stage& stage, int bounds);

/// The phases that a side's foot and horse march in one bound.
Pace paceOfBound(const Campaign& campaign, const Game& game, SideId side);
/// The cards still to come in the bound that is under way, if one is.
const Deck* restOfThisBound(const Campaign& campaign, const Game& game);
/// In which bound from now a column will have marched so many phases, counting one that is under way.
int boundsFor(const Campaign& campaign, const Game& game, const March& march, int phases);

/// "bound 7", with its day if the campaign keeps a calendar.
std::string describeTime(const Campaign& campaign, const Vocabulary& words, int bound);

/// `advance`, `adjourn` and `keep-clock`.
std::vector<Action> clockActions(const GameSpec& game);

}  // namespace adjutant
