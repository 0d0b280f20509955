#pragma once

#include <optional>
#include <vector>

#include "campaign/state/entry.h"
#include "campaign/state/stage.h"

// Charlie Sweet's Gap Game, which can open a battle of any game. A unit that has been given a gap is kept out
// of its battle, and so out of the enemy's view and the rules' reach, until it enters.
namespace adjutant {

/// The units that wait with this one, the next to enter first.
std::vector<UnitId> queueWith(const Campaign& campaign, const Game& game, const Unit& unit);

/// As a battle opens by the Gap Game: has each side allocate, in secret, whatever it has not yet.
void allocateTheRest(Stage& stage, PlaceId place);

/// Brings on the head of each queue that moves on the battle's card or phase.
void enterByGaps(Stage& stage, const BattleState& battle);

/// An action cannot name a unit that has still to enter its battle. If that is overruled, it enters.
void requireEntered(Stage& stage, const std::vector<UnitId>& units);

/// `allocate` and `bring-on`.
std::vector<Action> gapActions(const GameSpec& game);
Phrasebook gapPhrases();

}  // namespace adjutant
