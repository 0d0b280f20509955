#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/campaign.h"
#include "exchange/tables/table_file.h"

namespace adjutant {

struct RoadReport {
    int roads = 0;
    int places = 0;
    std::vector<std::string> warnings;
};

TableShape roadShape();

/// Adds a table's roads, and the places that they name. If anything is wrong it refuses with every problem
/// listed, and the campaign must then be thrown away.
RoadReport importRoads(Campaign& campaign, const TableFile& table);
RoadReport importRoads(Campaign& campaign, std::string_view text, const std::string& file);

}  // namespace adjutant
