#include "campaign/march/dispatch.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/columns.h"
#include "campaign/time/timekeeping.h"

namespace adjutant {
namespace {

Spot whereIs(const Campaign& campaign, const March& march) {
    return march.inPlace ? Spot{.place = byId(campaign.forces.units, march.units.front()).place}
                         : spotOf(campaign, march);
}

Bars knownEnemies(const Campaign& campaign, SideId side) {
    Bars bars;
    for (const Sighting& sighting : campaign.sightings) {
        if (sighting.seer == side && sighting.state != Sighting::State::Gone) {
            if (sighting.spot.place) {
                bars.places.insert(*sighting.spot.place);
            } else {
                bars.roads.insert(sighting.spot.road.value());
            }
        }
    }
    return bars;
}

/// The ways that an enemy shuts: a held edge, or his own column in the road.
std::vector<Leg> waysShut(Campaign& campaign, const March& march, const Spot& from) {
    std::vector<Leg> shut = from.place ? waysOut(campaign, *from.place)
                                       : std::vector<Leg>{{*from.road, true}, {*from.road, false}};
    std::erase_if(shut, [&](Leg leg) {
        return from.place ? !isHeldAgainst(campaign, byId(campaign.roads, leg.road), *from.place, march.side)
                          : !isBlocked(campaign, march, leg.forward);
    });
    return shut;
}

int headStart(const Stage& stage, SideId side, const Spot& from) {
    const bool beaten = from.place && byId(stage.campaign.places, *from.place).mustLeave.contains(side);
    return beaten ? stage.game.spec().common.retreatStart : 0;
}

Event routeEvent(const Stage& stage, const std::string& kind, const March& march, const Route& route) {
    const Campaign& campaign = stage.campaign;
    const Leg last = route.legs.back();
    std::vector<std::string> places = placesAlong(campaign, route.legs);
    Event event = columnEvent(campaign, kind, march);
    event.values.put("from", describeSpot(campaign, whereIs(campaign, march)));
    event.values.put("to", places.back());
    places.pop_back();
    if (!places.empty()) {
        event.values.put("via", listOf(places, "and"));
    }
    event.values.put("phases", route.phases);
    const int toMarch = std::max(0, route.phases - headStart(stage, march.side, whereIs(campaign, march)));
    event.values.put("bounds", boundsFor(campaign, stage.game, march, toMarch));
    if (restOfThisBound(campaign, stage.game) != nullptr) {
        event.values.put("counting", "this one");
    }
    event.values.put("pace", march.mounted ? "horse" : "foot");
    event.values.put("edge", describeEdge(campaign, byId(campaign.roads, last.road), endOf(campaign, last)));
    return event;
}

/// To the nearest place that the side holds, round the enemy's if it can. With none, to the safest neighbour.
std::optional<Route> wayToFlee(const Campaign& campaign, PlaceId place, SideId side) {
    std::vector<Leg> ways;
    Bars enemies = knownEnemies(campaign, side);
    for (const Leg leg : waysOut(campaign, place)) {
        (isHeldAgainst(campaign, byId(campaign.roads, leg.road), place, side) ? enemies.firstLegs : ways)
            .push_back(leg);
    }
    std::set<PlaceId> refuges;
    Bars hostile = enemies;
    for (const Place& other : campaign.places) {
        if (other.holder == side && other.id != place && !enemies.places.contains(other.id)) {
            refuges.insert(other.id);
        } else if (other.holder && other.holder != side) {
            hostile.places.insert(other.id);
        }
    }
    for (const Bars* bars : {&hostile, &enemies}) {
        if (std::optional<Route> route = quickestRouteToAny(campaign, {.place = place}, refuges, *bars)) {
            return route;
        }
    }
    if (ways.empty()) {
        return std::nullopt;
    }
    const Leg safest = std::ranges::min(ways, {}, [&](Leg leg) {
        const PlaceId end = endOf(campaign, leg);
        return std::tuple(enemies.roads.contains(leg.road) || enemies.places.contains(end),
                          hostile.places.contains(end), byId(campaign.roads, leg.road).phases);
    });
    return Route{{safest}, byId(campaign.roads, safest.road).phases};
}

}  // namespace

std::vector<MarchId> formColumns(Stage& stage, const std::vector<UnitId>& units, bool splitByPace) {
    Campaign& campaign = stage.campaign;
    std::map<std::tuple<std::optional<MarchId>, std::optional<PlaceId>, SideId, bool>, March> columns;
    for (const UnitId id : units) {
        const Unit& unit = byId(campaign.forces.units, id);
        const March* old = marchOf(campaign, id);
        const bool mounted = splitByPace && stage.game.isMounted(unit);
        March fresh = old != nullptr ? *old : March{.side = unit.side, .inPlace = true};
        fresh.units.clear();
        // Units in one place set out as one, even if they came there in several columns.
        const auto origin = old != nullptr && !old->inPlace ? std::optional(old->id) : std::nullopt;
        March& column = columns.try_emplace({origin, unit.place, unit.side, !mounted}, fresh).first->second;
        column.units.push_back(id);
        column.mounted = splitByPace ? mounted : column.mounted;
    }
    for (March& march : campaign.marches) {
        std::erase_if(march.units, [&](UnitId unit) { return std::ranges::count(units, unit) > 0; });
    }
    std::vector<MarchId> ids;
    for (auto& [key, column] : columns) {
        column.id = campaign.newId<MarchId>("march");
        ids.push_back(column.id);
        campaign.marches.push_back(std::move(column));
    }
    return ids;
}

Route chooseRoute(Stage& stage, const March& march, const std::vector<PlaceId>& stops) {
    Campaign& campaign = stage.campaign;
    const Spot from = whereIs(campaign, march);
    const Bars shut{.firstLegs = waysShut(campaign, march, from)};
    std::optional<Route> quickest = quickestRoute(campaign, from, stops, shut);
    if (!quickest && from.place && quickestRoute(campaign, from, stops)) {
        stage.referee.object({"held edges", fmt::format("The enemy holds every edge of {} that leads there.",
                                                        campaign.nameOf(*from.place))});
        quickest = quickestRoute(campaign, from, stops);
    }
    if (!quickest) {
        throw Refusal(whyNoRoute(campaign, from, stops));
    }
    if (quickest->legs.empty()) {
        throw Refusal(fmt::format("{}: already at {}. Choose another place.",
                                  describeUnits(campaign, march.units), describeSpot(campaign, from)));
    }
    Bars wary = knownEnemies(campaign, march.side);
    wary.firstLegs = shut.firstLegs;
    const std::optional<Route> safe = quickestRoute(campaign, from, stops, wary);
    const bool named = stops.size() > 1;
    const Route chosen = named ? *quickest : safe.value_or(*quickest);
    tellOfColumn(stage, routeEvent(stage, "march", march, chosen), march);
    // A search never bars the place that it is making for, so those named on the way are looked at apart.
    const bool stopsAtEnemy = std::any_of(stops.begin(), stops.end() - 1, [&](PlaceId stop) {
        return stop != from.place && wary.places.contains(stop);
    });
    if (stopsAtEnemy || !safe || safe->phases > chosen.phases) {
        stage.referee.tell({"route-meets-enemy", {.side = march.side}});
    }
    const std::optional<Route> direct = quickestRoute(campaign, from, {stops.back()}, shut);
    if (direct && !direct->legs.empty() && direct->phases < chosen.phases) {
        stage.referee.tell(routeEvent(stage, named ? "quicker-route" : "route-avoided", march, *direct));
    }
    return chosen;
}

void dispatch(Stage& stage, March& march, const Route& route) {
    Campaign& campaign = stage.campaign;
    const Spot from = whereIs(campaign, march);
    march.route = route.legs;
    march.state = March::State::Marching;
    march.following = false;
    if (!from.place) {
        return;
    }
    const Road& road = byId(campaign.roads, route.legs.front().road);
    march.along = route.legs.front().forward ? 0 : road.phases;
    // Troops that leave a battle, or flee from one, are seen to go.
    if (campaign.battleAt(from.place) == nullptr &&
        !byId(campaign.places, *from.place).mustLeave.contains(march.side)) {
        march.state = March::State::Ordered;
        return;
    }
    setOut(stage, march);
    if (const int start = headStart(stage, march.side, from); start > 0) {
        Event event = columnEvent(campaign, "head-start", march);
        event.values.put("phases", start);
        stage.referee.tell(event);
        for (int phase = 0; phase < start; ++phase) {
            stepColumn(stage, march);
        }
    }
}

bool retreatTheBeaten(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const std::vector<Place*> fields =
        campaign.places.editWhere([](const Place& each) { return !each.mustLeave.empty(); });
    for (Place* left : fields) {
        Place& place = *left;
        for (const SideId side : place.mustLeave) {
            std::vector<UnitId> units;
            for (const Unit& unit : campaign.forces.units) {
                if (unit.side == side && unit.place == place.id && !unit.removed()) {
                    units.push_back(unit.id);
                }
            }
            const std::optional<Route> way = wayToFlee(campaign, place.id, side);
            for (const MarchId id : way ? formColumns(stage, units, true) : std::vector<MarchId>{}) {
                March& march = byId(campaign.marches, id);
                tellOfColumn(stage, routeEvent(stage, "retreat", march, *way), march);
                dispatch(stage, march, *way);
            }
        }
        place.mustLeave.clear();
    }
    return !fields.empty();
}

}  // namespace adjutant
