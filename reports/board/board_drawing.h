#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "reports/board/board_ground.h"
#include "reports/sheets/live_sheets.h"

// A board with its counters, for screen, printer and PDF.
namespace adjutant::reports {

/// What is pointed out on a board.
struct BoardMarks {
    Prospects prospects;
    /// The units that a command names.
    std::vector<UnitId> named;
    /// Where the leader of the prospects' company is about to go.
    std::optional<Square> destination;
    /// Being painted, or aimed at.
    std::set<Square> squares;
    std::optional<Square> cursor;
    /// The units among which a player must pick, each with the number that answers.
    std::map<UnitId, int> choices;
    /// Those that would rout with a brittle unit.
    std::vector<UnitId> doomed;
    /// Where shots have just come down.
    std::set<Square> strikes;
};

struct BoardLayout {
    BoardFrame frame;
    /// Those that lie on top come last.
    std::vector<UnitSpot> spots;
    double bottom = 0;
};

/// As large as fits the area, with the units that have no square in a tray below it.
BoardLayout drawBoard(const Drawing& drawing, const BoardView& board, const Box& area,
                      const BoardMarks& marks = {});

}  // namespace adjutant::reports
