#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "campaign/war/forces.h"

namespace adjutant {

/// How far a side's depots reach.
class SupplyLines {
public:
    /// `enemies` is where hostile troops stand, or are believed to.
    SupplyLines(const Campaign& campaign, int reach, SideId side, const std::set<Spot>& enemies);

    /// By a road from a depot, or from the stores behind its own walls.
    [[nodiscard]] bool feed(const Spot& spot) const;
    /// Those by which each place is reached.
    [[nodiscard]] std::set<RoadId> roads() const;

private:
    struct Reached {
        int phasesLeft = 0;
        std::optional<RoadId> by;
    };

    [[nodiscard]] bool isCut(PlaceId place) const;
    [[nodiscard]] int leftAlong(const Road& road, PlaceId from) const;

    const Campaign& campaign_;
    SideId side_;
    std::set<Spot> enemies_;
    std::map<PlaceId, Reached> reached_;
};

std::set<Spot> spotsHostileTo(SideId side, const Campaign& campaign, const std::vector<Force>& forces);

/// Notes in each posting whether it is supplied.
void traceSupply(Campaign& campaign, const Game& game, const std::vector<Force>& forces);

}  // namespace adjutant
