#pragma once

#include <map>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

namespace adjutant {

/// Spots, each with how many phases can be seen from it.
using Ranges = std::vector<std::pair<Spot, int>>;

/// All that some scouts can see.
class Horizon {
public:
    Horizon(const Campaign& campaign, Ranges scouts);

    [[nodiscard]] bool takesIn(const Spot& spot) const;

private:
    const Campaign& campaign_;
    /// How many phases they see past each place that they see.
    std::map<PlaceId, int> beyondPlace_;
    Ranges scoutsOnRoads_;
};

int sightOf(const CommonRules& rules, bool mounted);
/// "small", "middling" or "large".
std::string roughSize(int units);
/// A road has one sighting for each enemy, however he is strung out along it.
Spot wholeOf(Spot spot);

}  // namespace adjutant
