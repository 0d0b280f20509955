#pragma once

#include <optional>
#include <vector>

#include "campaign/battle/finding.h"
#include "campaign/state/stage.h"

// Beginning and ending battles.
namespace adjutant {

/// The sides that have lost enough for the battle to be ended.
std::vector<SideId> brokenSides(const Battle& battle, const GameSpec& game);

/// One that is not `refereed` here gets no decks or counters, since its result is about to be entered.
void beginBattle(Stage& stage, PlaceId place, bool refereed);
/// With no `winner` he is the argument of that name, or else is asked for.
void endBattle(Stage& stage, std::optional<PlaceId> place, const std::string& winner = "");

/// Makes a rule an action of the campaign.
Action inItsBattle(const BattleAction& action);

/// `begin` and `end`.
std::vector<Action> battleActions();
Phrasebook battlePhrases(const Vocabulary& words);

/// The next step of a battle that plays itself, which is `end` once it is decided.
Proposal nextAutomaticMove(const Campaign& campaign, const Game& game, const BattleState& state, Dice& dice);

}  // namespace adjutant
