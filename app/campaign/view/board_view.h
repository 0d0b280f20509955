#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "campaign/view/revision.h"
#include "model/board_rules.h"

// A table's board as the referee or one side may see it.
namespace adjutant {

struct Piece {
    UnitId unit{};
    /// None while it waits to be deployed.
    std::optional<Square> square;
    /// None in a game where it does not matter.
    std::optional<Facing> facing;
    /// Of an enemy's, only the letters are known.
    CounterFace face;
    bool facesDiagonals = false;
};

struct BoardView {
    PlaceId place{};
    BoardSpec spec;
    Board board;
    /// In the order of their units. A unit that has left the field is here only while it keeps its square.
    std::vector<Piece> pieces;
    std::vector<BrittlePoint> brittle;

    /// Whether its battle is refereed with it.
    [[nodiscard]] bool isInUse() const;
    /// Whether it has neither terrain nor a unit on a square.
    [[nodiscard]] bool isBare() const;
    [[nodiscard]] const Piece* pieceOf(UnitId unit) const;
    [[nodiscard]] const BrittlePoint* brittleAt(UnitId unit) const;
};

/// What the units that have been picked on a board could do.
struct Prospects {
    /// With any line that was asked for. The first leads.
    std::vector<UnitId> company;
    /// Where the leader can go, with the others beside it.
    std::set<Square> moves;
    std::vector<UnitId> targets;
    std::vector<UnitId> supports;
};

/// Gives each place of the view its board. The units must have been revised.
void reviseBoards(const Revision& revision);

/// For `unit`, `with` and `line`, as `move` takes them.
Prospects prospectsOf(const Campaign& campaign, const Game& game, const Arguments& arguments);

}  // namespace adjutant
