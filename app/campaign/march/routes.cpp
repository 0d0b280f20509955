#include "campaign/march/routes.h"

#include <limits>
#include <queue>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {
namespace {

struct Reach {
    int phases = 0;
    /// The leg that arrives, and whether it is the search's first.
    std::optional<Leg> by;
    bool first = true;
};

using Reached = std::map<PlaceId, Reach>;

/// Dijkstra's search from the places already reached, as far as the nearest goal. Ties go to the older place
/// and road, on every platform.
std::optional<PlaceId> spread(const Campaign& campaign, Reached& reached, const std::set<PlaceId>& goals,
                              const std::function<bool(PlaceId, const Road&)>& mayTake) {
    using Entry = std::pair<int, PlaceId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
    for (const auto& [place, reach] : reached) {
        nearest.emplace(reach.phases, place);
    }
    while (!nearest.empty()) {
        const auto [phases, place] = nearest.top();
        nearest.pop();
        if (goals.contains(place)) {
            return place;
        }
        if (phases != reached.at(place).phases) {
            continue;
        }
        for (const Road* road : campaign.roadsAt({place})) {
            const int total = phases + road->phases;
            const auto known = reached.find(road->otherEnd(place));
            if ((known == reached.end() || total < known->second.phases) && mayTake(place, *road)) {
                reached[road->otherEnd(place)] = {total, Leg{road->id, road->from == place}, false};
                nearest.emplace(total, road->otherEnd(place));
            }
        }
    }
    return std::nullopt;
}

Reached startingFrom(const Campaign& campaign, const Spot& spot,
                     const std::function<bool(const Road&, Leg)>& mayTake) {
    if (spot.place) {
        return {{*spot.place, {}}};
    }
    Reached reached;
    const Road& road = byId(campaign.roads, spot.road.value());
    for (const Leg leg : {Leg{road.id, true}, Leg{road.id, false}}) {
        if (mayTake(road, leg)) {
            reached[endOf(campaign, leg)] = {leg.forward ? road.phases - spot.along : spot.along, leg};
        }
    }
    return reached;
}

std::optional<Route> quickestStage(const Campaign& campaign, const Spot& from, const std::set<PlaceId>& goals,
                                   const Bars& bars) {
    const auto isBarred = [&](Leg leg) {
        return std::ranges::find(bars.firstLegs, leg) != bars.firstLegs.end();
    };
    // A column may always go back from the very mouth of a one-way road.
    Reached reached = startingFrom(campaign, from, [&](const Road& road, Leg leg) {
        return (leg.forward || !road.oneWay || from.along == 0) && !isBarred(leg);
    });
    const std::optional<PlaceId> goal =
        spread(campaign, reached, goals, [&](PlaceId place, const Road& road) {
            const bool passable = place == from.place || !bars.places.contains(place);
            return passable && (road.from == place || !road.oneWay) && !isClosed(campaign, road) &&
                   !bars.roads.contains(road.id) && !isBarred({road.id, road.from == place});
        });
    if (!goal) {
        return std::nullopt;
    }
    const Reach* nearest = &reached.at(*goal);
    Route route{.phases = nearest->phases};
    for (const Reach* reach = nearest; reach != nullptr && reach->by;) {
        route.legs.push_back(*reach->by);
        reach = reach->first ? nullptr : &reached.at(startOf(campaign, *reach->by));
    }
    std::ranges::reverse(route.legs);
    return route;
}

const std::string& namedEdge(const Road& road, PlaceId place) {
    return road.from == place ? road.fromEdge : road.toEdge;
}

}  // namespace

PlaceId startOf(const Campaign& campaign, Leg leg) {
    const Road& road = byId(campaign.roads, leg.road);
    return leg.forward ? road.from : road.to;
}

PlaceId endOf(const Campaign& campaign, Leg leg) {
    return startOf(campaign, {leg.road, !leg.forward});
}

bool isClosed(const Campaign& campaign, const Road& road) {
    return road.closedThrough >= campaign.clock.bound;
}

std::string edgeAt(const Campaign& campaign, const Road& road, PlaceId place) {
    return namedEdge(road, place).empty() ? campaign.nameOf(road.otherEnd(place)) : namedEdge(road, place);
}

std::string describeEdge(const Campaign& campaign, const Road& road, PlaceId place) {
    return fmt::format("the {} {}", edgeAt(campaign, road, place),
                       namedEdge(road, place).empty() ? "road" : "edge");
}

bool isHeldAgainst(const Campaign& campaign, const Road& road, PlaceId place, SideId side) {
    const std::map<std::string, SideId>& held = byId(campaign.places, place).heldEdges;
    return std::ranges::any_of(held, [&](const auto& hold) {
        return hold.second != side && fold(hold.first) == fold(edgeAt(campaign, road, place));
    });
}

std::vector<Leg> waysOut(const Campaign& campaign, PlaceId place) {
    std::vector<Leg> legs;
    for (const Road* road : campaign.roadsAt({place})) {
        if ((road->from == place || !road->oneWay) && !isClosed(campaign, *road)) {
            legs.push_back({road->id, road->from == place});
        }
    }
    return legs;
}

Spot spotOf(const Campaign& campaign, const March& march) {
    const Leg leg = march.route.at(0);
    return march.inPlace ? Spot{.place = startOf(campaign, leg)}
                         : Spot{.road = leg.road, .along = march.along};
}

std::string describeSpot(const Campaign& campaign, const Spot& spot) {
    if (spot.place) {
        return campaign.nameOf(*spot.place);
    }
    const Road& road = byId(campaign.roads, spot.road.value());
    return fmt::format("the road between {} and {}", campaign.nameOf(road.from), campaign.nameOf(road.to));
}

int phasesLeft(const Campaign& campaign, const March& march) {
    int phases = 0;
    for (const Leg leg : march.route) {
        phases += byId(campaign.roads, leg.road).phases;
    }
    const Leg leg = march.route.at(0);
    return phases - (leg.forward ? march.along : byId(campaign.roads, leg.road).phases - march.along);
}

std::optional<Route> quickestRoute(const Campaign& campaign, const Spot& from,
                                   const std::vector<PlaceId>& stops, const Bars& bars) {
    Route whole;
    Spot start = from;
    Bars inForce = bars;
    for (const PlaceId stop : stops) {
        const std::optional<Route> stage = quickestStage(campaign, start, {stop}, inForce);
        if (!stage) {
            return std::nullopt;
        }
        whole.legs.insert(whole.legs.end(), stage->legs.begin(), stage->legs.end());
        whole.phases += stage->phases;
        start = {.place = stop};
        if (!whole.legs.empty()) {
            inForce.firstLegs.clear();
        }
    }
    return whole;
}

std::optional<Route> quickestRouteToAny(const Campaign& campaign, const Spot& from,
                                        const std::set<PlaceId>& goals, const Bars& bars) {
    return quickestStage(campaign, from, goals, bars);
}

std::vector<std::string> placesAlong(const Campaign& campaign, const std::vector<Leg>& legs) {
    std::vector<std::string> names;
    for (const Leg& leg : legs) {
        if (const Place& place = byId(campaign.places, endOf(campaign, leg));
            !place.isTemporary() || &leg == &legs.back()) {
            names.push_back(place.name);
        }
    }
    return names;
}

std::string whyNoRoute(const Campaign& campaign, const Spot& from, const std::vector<PlaceId>& stops) {
    const std::map<PlaceId, int> joined =
        placesInRange(campaign, {{from, std::numeric_limits<int>::max() / 2}});
    const auto cutOff = std::ranges::find_if(stops, [&](PlaceId stop) { return !joined.contains(stop); });
    return fmt::format("There is no road from {} to {}{}", describeSpot(campaign, from),
                       campaign.nameOf(cutOff != stops.end() ? *cutOff : stops.back()),
                       cutOff != stops.end() ? ". Add one, or choose another place."
                                             : " that can be taken now: each way is closed, one-way or "
                                               "blocked. Open one, or choose another place.");
}

std::map<PlaceId, int> placesInRange(const Campaign& campaign,
                                     const std::vector<std::pair<Spot, int>>& ranges) {
    std::map<PlaceId, int> left;
    std::set<PlaceId> fresh;
    const auto reach = [&](PlaceId place, int phases) {
        if (phases >= 0 && phases > left.try_emplace(place, -1).first->second) {
            left[place] = phases;
            fresh.insert(place);
        }
    };
    for (const auto& [spot, range] : ranges) {
        for (const auto& [place, start] :
             startingFrom(campaign, spot, [](const Road&, Leg) { return true; })) {
            reach(place, range - start.phases);
        }
    }
    while (!fresh.empty()) {
        for (const Road* road : campaign.roadsAt(std::exchange(fresh, {}))) {
            for (const PlaceId end : {road->from, road->to}) {
                if (const auto known = left.find(end); known != left.end()) {
                    reach(road->otherEnd(end), known->second - road->phases);
                }
            }
        }
    }
    return left;
}

}  // namespace adjutant
