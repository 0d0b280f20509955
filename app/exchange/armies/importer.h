#pragma once

#include <map>
#include <string>
#include <vector>

#include "exchange/armies/roster.h"
#include "exchange/armies/row_writer.h"

namespace adjutant {

struct ImportOptions {
    /// Whether a unit of the same name is revised, keeping its losses, in place of being refused.
    bool update = false;
    /// Whether a name that is taken becomes "Name (2)", in place of being refused.
    bool numberRepeats = false;
};

struct ImportReport {
    struct Count {
        int added = 0;
        int updated = 0;
    };
    std::map<SideId, Count> bySide;
    Count total;
    /// To what was in the campaign already.
    std::vector<Change> changes;
    std::vector<std::string> warnings;
};

/// Adds a roster's units, with any sides, formations, officers and places that they name. If anything is
/// wrong it refuses with every problem listed, and the campaign must then be thrown away.
ImportReport importRoster(Campaign& campaign, const Game& game, const TableFile& roster,
                          const ImportOptions& options);

}  // namespace adjutant
