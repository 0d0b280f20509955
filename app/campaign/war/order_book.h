#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/march/routes.h"
#include "campaign/war/forces.h"

namespace adjutant {

/// Those that a player is offered. Without sieges there is nothing to storm.
std::vector<std::string> stancesIn(const GameSpec& game);

/// `order` and `cancel-order`.
std::vector<Action> orderBookActions(const GameSpec& game);

/// Chooses ways from what each player knows.
class RoutePlanner {
public:
    explicit RoutePlanner(const Campaign& campaign) : campaign_(campaign) {}

    /// The quickest that keeps clear of the enemy on the way, or failing that the quickest.
    std::optional<Route> routeFor(const Force& force);

private:
    const Campaign& campaign_;
    std::map<PlayerId, std::set<Spot>> enemies_;
};

/// "to Newark by way of Leicester, to evade".
std::string describeOrder(const Campaign& campaign, const MarchOrder& order);

/// The umpire may overrule it.
void objectIfWarIsOver(Stage& stage);

}  // namespace adjutant
