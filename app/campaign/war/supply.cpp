#include "campaign/war/supply.h"

#include <utility>

#include "campaign/march/routes.h"
#include "campaign/war/players.h"

namespace adjutant {

SupplyLines::SupplyLines(const Campaign& campaign, int reach, SideId side, const std::set<Spot>& enemies)
    : campaign_(campaign), side_(side), enemies_(enemies) {
    std::set<PlaceId> fresh;
    for (const Town& town : campaign.war.towns) {
        if (town.depot && !town.besieged && byId(campaign.places, town.id).holder == side) {
            reached_[town.id] = {reach};
            fresh.insert(town.id);
        }
    }
    while (!fresh.empty()) {
        for (const Road* road : campaign.roadsAt(std::exchange(fresh, {}))) {
            for (const PlaceId end : {road->from, road->to}) {
                const int left = leftAlong(*road, end) - road->phases;
                const auto known = reached_.find(road->otherEnd(end));
                if (left >= 0 && (known == reached_.end() || left > known->second.phasesLeft)) {
                    reached_[road->otherEnd(end)] = {left, road->id};
                    fresh.insert(road->otherEnd(end));
                }
            }
        }
    }
}

bool SupplyLines::isCut(PlaceId place) const {
    const std::optional<SideId> owner = byId(campaign_.places, place).holder;
    return (owner && campaign_.war.areHostile(side_, *owner)) || enemies_.contains({.place = place}) ||
           campaign_.war.town(place).besieged;
}

/// Below 0 if nothing can go that way.
int SupplyLines::leftAlong(const Road& road, PlaceId from) const {
    const auto known = reached_.find(from);
    const bool open = known != reached_.end() && !isClosed(campaign_, road) &&
                      (road.from == from || !road.oneWay) && !isCut(from);
    return open ? known->second.phasesLeft : -1;
}

bool SupplyLines::feed(const Spot& spot) const {
    if (spot.road) {
        const Road& road = byId(campaign_.roads, *spot.road);
        return leftAlong(road, road.from) >= spot.along ||
               leftAlong(road, road.to) >= road.phases - spot.along;
    }
    const Town town = campaign_.war.town(spot.place.value());
    const bool isOwn = byId(campaign_.places, town.id).holder == side_;
    if (isOwn && town.besieged) {
        return town.stores > 0;
    }
    return reached_.contains(town.id) || (isOwn && town.walls > 0 && town.stores > 0);
}

std::set<RoadId> SupplyLines::roads() const {
    std::set<RoadId> roads;
    for (const auto& [place, reached] : reached_) {
        if (reached.by && !isCut(place)) {
            roads.insert(*reached.by);
        }
    }
    return roads;
}

std::set<Spot> spotsHostileTo(SideId side, const Campaign& campaign, const std::vector<Force>& forces) {
    std::set<Spot> spots;
    for (const Force& force : forces) {
        if (campaign.war.areHostile(side, force.side)) {
            spots.insert(force.posting.spot);
        }
    }
    return spots;
}

void traceSupply(Campaign& campaign, const Game& game, const std::vector<Force>& forces) {
    const std::optional<WarRules::Supply>& rules = warRulesOf(game).supply;
    std::map<SideId, SupplyLines> lines;
    for (const Force& force : forces) {
        if (rules && !lines.contains(force.side)) {
            lines.try_emplace(force.side, campaign, rules->reach, force.side,
                              spotsHostileTo(force.side, campaign, forces));
        }
        const bool supplied = !rules || lines.at(force.side).feed(force.posting.spot);
        changePostings(campaign, force.units, [&](Posting& posting) { posting.supplied = supplied; });
    }
}

}  // namespace adjutant
