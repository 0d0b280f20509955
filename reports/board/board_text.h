#pragma once

#include <string>

#include "campaign/view/board_view.h"

// A board in words and characters.
namespace adjutant::reports {

/// "c5, facing north", or "not on the board".
std::string describePosition(const Piece& piece);
std::string describeBaselines(const View& view, const BoardView& board);
/// What stands on a square, what its ground is, and what would follow if a unit there were lost.
std::string describeSquare(const View& view, const BoardView& board, Square square);
/// What the units that are picked could do.
std::string describeProspects(const View& view, const Prospects& prospects);

/// Four characters to a square, with a key.
std::string boardText(const View& view, const BoardView& board, const Prospects& prospects = {});
/// Every board that has a unit or any terrain on it. Empty if none has.
std::string boardsText(const View& view);

}  // namespace adjutant::reports
