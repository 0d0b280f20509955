#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exchange/armies/row_writer.h"

namespace adjutant {

/// What was typed or pasted into one row of the army's grid.
struct UnitEdit {
    /// With none, the row is a new unit.
    std::optional<UnitId> unit;
    /// By roster column. An empty one is cleared, and a cleared rating is diced or worked out again.
    std::map<std::string, std::string> cells;
    /// For messages.
    int row = 0;
    bool remove = false;
};

/// Makes all the edits, and returns what the log should say. If anything is wrong it refuses with every
/// problem listed, and the campaign must then be thrown away.
std::vector<Event> editUnits(Campaign& campaign, const Game& game, const std::vector<UnitEdit>& edits);

Event eventFor(const Change& change);

}  // namespace adjutant
