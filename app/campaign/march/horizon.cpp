#include "campaign/march/horizon.h"

#include <algorithm>
#include <cmath>

#include "campaign/march/routes.h"

namespace adjutant {

Horizon::Horizon(const Campaign& campaign, Ranges scouts)
    : campaign_(campaign), beyondPlace_(placesInRange(campaign, scouts)), scoutsOnRoads_(std::move(scouts)) {
    std::erase_if(scoutsOnRoads_, [](const auto& scout) { return !scout.first.road; });
}

bool Horizon::takesIn(const Spot& spot) const {
    const auto reaches = [&](PlaceId place, int further) {
        const auto beyond = beyondPlace_.find(place);
        return beyond != beyondPlace_.end() && beyond->second >= further;
    };
    if (spot.place) {
        return reaches(*spot.place, 0);
    }
    const Road& road = byId(campaign_.roads, spot.road.value());
    return reaches(road.from, spot.along) || reaches(road.to, road.phases - spot.along) ||
           std::ranges::any_of(scoutsOnRoads_, [&](const auto& scout) {
               return scout.first.road == spot.road &&
                      std::abs(scout.first.along - spot.along) <= scout.second;
           });
}

int sightOf(const CommonRules& rules, bool mounted) {
    return mounted ? std::max(rules.sight, rules.mountedSight) : rules.sight;
}

std::string roughSize(int units) {
    constexpr int brigade = 3;
    constexpr int severalBrigades = 8;
    if (units <= brigade) {
        return "small";
    }
    return units <= severalBrigades ? "middling" : "large";
}

Spot wholeOf(Spot spot) {
    spot.along = 0;
    return spot;
}

}  // namespace adjutant
