#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/stage.h"

// Keeping each table's board in order, in a game that has one. In any other game these do nothing.
namespace adjutant {

/// As a battle opens: settles the baselines, and lines up whoever has no square.
void setOutBoard(const Game& game, Battle& battle, Referee& referee);
void clearTheFallen(Battle& battle);

/// For units that have just marched in by a road's edge. Only in a running battle do they get squares.
void arriveOnBoard(Stage& stage, const std::vector<UnitId>& units, PlaceId place, const std::string& edge);
/// For a unit that has just come through one of the gaps in its baseline.
void enterBoardByGap(Stage& stage, UnitId unit, int gap);

/// Refuses a unit that stands where another does.
void requireOwnSquare(const Campaign& campaign, const Game& game, const Unit& unit);
/// The same for every unit at those places.
void requireOwnSquares(const Campaign& campaign, const Game& game, const Places& places);
/// For a unit that stops waiting at a gap without entering: no one else could see its square, or keep off it.
void giveUpTakenSquare(const Campaign& campaign, const Game& game, Unit& unit);

/// Drops the baselines of sides that have left.
void forgetOldBaselines(Campaign& campaign, const Places& places);

/// Lines up those of a side's units that have no square, and tells where. Says how many.
int deployInLine(const BoardRules& rules, Battle& battle, SideId side, Referee& referee);

Phrasebook boardPhrases();

}  // namespace adjutant
