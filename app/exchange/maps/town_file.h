#pragma once

#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "exchange/tables/table_file.h"
#include "model/game.h"

namespace adjutant {

struct TownReport {
    int added = 0;
    int revised = 0;
    std::vector<std::string> warnings;
};

TableShape townShape(const GameSpec& game);

/// Adds a table's places, and revises those that the campaign has. If anything is wrong it refuses with every
/// problem listed, and the campaign must then be thrown away.
TownReport importTowns(Campaign& campaign, const Game& game, const TableFile& table);

/// Every campaign begins with one table, which a war that has places of its own has no use for.
void dropUnusedTable(Campaign& campaign);

}  // namespace adjutant
