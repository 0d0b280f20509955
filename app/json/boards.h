#pragma once

#include "campaign/view/board_view.h"
#include "json/values.h"

namespace adjutant {

Json toJson(const View& view, const BoardView& board);
/// With what the unit can do there.
Json toJson(const View& view, const BoardView& board, const UnitView& unit, const Prospects& prospects);
/// The `boards` of `show`.
Json boardsJson(const View& view);
/// A unit's `square` and `facing`. Nothing in a game with no board.
Json positionFields(const View& view, const UnitView& unit);

}  // namespace adjutant
