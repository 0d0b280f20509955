#include "campaign/march/sightings.h"

#include "campaign/march/horizon.h"
#include "campaign/march/routes.h"
#include "campaign/time/timekeeping.h"

namespace adjutant {
namespace {

struct Body {
    int units = 0;
    bool mounted = false;
};

using Bodies = std::map<std::pair<SideId, Spot>, Body>;

std::ranges::subrange<Bodies::const_iterator> bodiesOf(const Bodies& bodies, SideId side) {
    return {bodies.lower_bound({side, {}}), bodies.lower_bound({SideId{numberOf(side) + 1}, {}})};
}

/// Where troops have come or gone, or a sighting has been struck out, and whose they are.
struct Stirring {
    Stirring(const Campaign& before, const Campaign& now, const Game& game) {
        const auto standing = [&](const Unit* unit) {
            return unit != nullptr && !unit->removed()
                       ? std::optional(std::tuple(unit->side, unit->place, game.isMounted(*unit)))
                       : std::nullopt;
        };
        now.forces.units.eachChangeSince(before.forces.units, [&](const Unit* old, const Unit* unit) {
            if (standing(old) != standing(unit)) {
                spots.insert({{.place = either(old, unit).place}, {.place = either(unit, old).place}});
                sides.insert({either(old, unit).side, either(unit, old).side});
            }
        });
        const bool onTheRoads = spots.erase(Spot{}) > 0;
        for (const auto& [one, other] : {std::pair{&before, &now}, {&now, &before}}) {
            for (const March& march : one->marches) {
                if (const March* same = findById(other->marches, march.id);
                    (onTheRoads && sides.contains(march.side)) || same == nullptr || *same != march) {
                    spots.insert(spotOf(*one, march));
                    sides.insert(march.side);
                }
            }
        }
        now.sightings.eachChangeSince(before.sightings, [&](const Sighting* old, const Sighting* seen) {
            spots.insert(either(old, seen).spot);
            sides.insert(either(old, seen).seer);
        });
    }

    std::set<Spot> spots;
    std::set<SideId> sides;
};

/// The spots whose sightings can have changed, and the troops that could be seen there or see into them.
struct Neighbourhood {
    Neighbourhood(const Campaign& campaign, const Game& game, const std::set<Spot>& stirred) {
        const int sight = std::max(game.spec().common.sight, game.spec().common.mountedSight);
        Ranges ranges;
        for (const Spot& spot : stirred) {
            spots.insert(wholeOf(spot));
            ranges.emplace_back(spot, sight);
        }
        std::set<PlaceId> places;
        for (const auto& [place, left] : placesInRange(campaign, ranges)) {
            places.insert(place);
            spots.insert({.place = place});
            ranges.emplace_back(Spot{.place = place}, sight);
        }
        for (const Road* road : campaign.roadsAt(places)) {
            spots.insert({.road = road->id});
        }
        for (const Spot& spot : spots) {
            if (spot.road) {
                const Road& road = byId(campaign.roads, *spot.road);
                ranges.insert(ranges.end(), {{{.place = road.from}, sight}, {{.place = road.to}, sight}});
            }
        }
        gather(campaign, game, placesInRange(campaign, ranges));
    }

    void gather(const Campaign& campaign, const Game& game, const std::map<PlaceId, int>& inRange) {
        const auto count = [&](const Unit& unit, const Spot& spot) {
            if (!unit.removed()) {
                Body& body = bodies[{unit.side, spot}];
                ++body.units;
                body.mounted = body.mounted || game.isMounted(unit);
            }
        };
        Places places;
        for (const auto& [place, left] : inRange) {
            places.insert(place);
        }
        for (const Unit* unit : campaign.unitsAt(places)) {
            count(*unit, {.place = unit->place});
        }
        for (const March& march : campaign.marches) {
            for (const UnitId id : march.units) {
                if (const Unit& unit = byId(campaign.forces.units, id); !unit.place) {
                    count(unit, spotOf(campaign, march));
                }
            }
        }
    }

    std::set<Spot> spots;
    Bodies bodies;
};

Horizon horizonOf(const Campaign& campaign, const Bodies& bodies, SideId side, const CommonRules& rules) {
    Ranges scouts;
    for (const auto& [key, body] : bodiesOf(bodies, side)) {
        scouts.emplace_back(key.second, sightOf(rules, body.mounted));
    }
    return {campaign, scouts};
}

void tellOfSighting(Stage& stage, const Sighting& sighting) {
    const Campaign& campaign = stage.campaign;
    stage.referee.tell(
        {"sighted",
         {.side = sighting.seer},
         {{"enemy", campaign.forces.nameOf(sighting.enemy)},
          {"size", sighting.size},
          {"clock", campaign.clock.bound},
          {"when", describeTime(campaign, stage.game.spec().words, campaign.clock.bound)},
          {"where", (sighting.spot.place ? "at " : "on ") + describeSpot(campaign, sighting.spot)}}});
}

/// `lastLook` is the clock's bound when the side last looked about.
void lookAt(Stage& stage, SideId seer, const Horizon& horizon, SideId enemy, const Neighbourhood& around,
            int lastLook) {
    Campaign& campaign = stage.campaign;
    std::map<Spot, std::pair<Spot, int>> seen;
    for (const auto& [key, body] : bodiesOf(around.bodies, enemy)) {
        if (around.spots.contains(wholeOf(key.second)) && horizon.takesIn(key.second)) {
            seen.try_emplace(wholeOf(key.second), key.second, 0).first->second.second += body.units;
        }
    }
    for (const auto& [spot, force] : seen) {
        const Sighting* old = campaign.sightings.find({seer, enemy, spot});
        const bool wasInSight = old != nullptr && old->state == Sighting::State::InSight;
        const Sighting now{seer, enemy, force.first, 0, roughSize(force.second)};
        campaign.sightings.update(now);
        if (!wasInSight) {
            tellOfSighting(stage, now);
        }
    }
    const auto known =
        std::ranges::equal_range(campaign.sightings, std::pair(seer, enemy), {},
                                 [](const Sighting& each) { return std::pair(each.seer, each.enemy); });
    for (Sighting now : known) {
        const Spot spot = wholeOf(now.spot);
        if (now.state != Sighting::State::Gone && around.spots.contains(spot) && !seen.contains(spot)) {
            now.bound = now.state == Sighting::State::InSight ? lastLook : now.bound;
            now.state = horizon.takesIn(now.spot) ? Sighting::State::Gone : Sighting::State::OutOfSight;
            campaign.sightings.update(now);
        }
    }
}

}  // namespace

void lookAbout(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    if (campaign.roads.empty() && campaign.sightings.empty()) {
        return;  // a battle on its own needs no scouts
    }
    const Stirring stirred(stage.settled, campaign, stage.game);
    if (stirred.spots.empty()) {
        return;
    }
    const Neighbourhood around(campaign, stage.game, stirred.spots);
    const int lastLook = (stage.settled.places.empty() ? campaign : stage.settled).clock.bound;
    std::set<SideId> everySide;
    for (const Side& side : campaign.forces.sides) {
        everySide.insert(side.id);
    }
    // Between two sides that have both stood still, nothing has changed.
    for (const SideId seer : everySide) {
        const Horizon horizon = horizonOf(campaign, around.bodies, seer, stage.game.spec().common);
        for (const SideId enemy : stirred.sides.contains(seer) ? everySide : stirred.sides) {
            if (enemy != seer) {
                lookAt(stage, seer, horizon, enemy, around, lastLook);
            }
        }
    }
}

}  // namespace adjutant
