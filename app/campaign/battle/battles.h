#pragma once

#include <optional>
#include <vector>

#include "campaign/actions.h"

// Beginning and ending battles, and finding the one that an action belongs to.
namespace adjutant {

/// The open battles that a side is in, at one place or anywhere.
std::vector<const BattleState*> battlesOf(const Campaign& campaign, SideId side,
                                          std::optional<PlaceId> place);

/// Refuses unless there is exactly one.
const BattleState& onlyBattle(const Campaign& campaign, const std::vector<const BattleState*>& battles);

/// The open battle at that place, or with none named the only one open.
const BattleState& chosenBattle(const Campaign& campaign, std::optional<PlaceId> place);

std::vector<UnitId> unitsNamed(const ActionSpec& spec, const Arguments& arguments);

/// The open battle that holds all of an action's units, or that an action without units picks.
const BattleState* battleOf(const Campaign& campaign, const BattleAction& action, const Arguments& arguments);

/// That battle with its forces, or else a makeshift one.
Battle assembleFor(const Campaign& campaign, const BattleAction& action, const Arguments& arguments);

/// The sides that have lost enough for the battle to be ended.
std::vector<SideId> brokenSides(const Battle& battle, const GameSpec& game);

/// One that is not `refereed` here gets no decks or counters, since its result is about to be entered.
void beginBattle(Stage& stage, PlaceId place, bool refereed);
/// The winner is the argument of that name, or is asked for.
void endBattle(Stage& stage, std::optional<PlaceId> place);

/// Makes a rule an action of the campaign.
Action inItsBattle(const BattleAction& action);

/// `begin` and `end`.
std::vector<Action> battleActions();
Phrasebook battlePhrases(const Vocabulary& words);

/// The next step of a battle that plays itself, which is `end` once it is decided.
Proposal nextAutomaticMove(const Campaign& campaign, const Game& game, const BattleState& state, Dice& dice);

}  // namespace adjutant
