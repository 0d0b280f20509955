#include "campaign/march/sightings.h"

#include "campaign/march/routes.h"
#include "campaign/time/clock.h"

namespace adjutant {
namespace {

struct Body {
    int units = 0;
    bool mounted = false;
};

using Bodies = std::map<std::pair<SideId, Spot>, Body>;

Bodies bodiesOf(const Campaign& campaign, const Game& game) {
    std::map<UnitId, Spot> onRoads;
    for (const March& march : campaign.marches) {
        for (const UnitId unit : march.units) {
            onRoads[unit] = spotOf(campaign, march);
        }
    }
    Bodies bodies;
    for (const Unit& unit : campaign.forces.units) {
        if (!unit.removed() && (unit.place || onRoads.contains(unit.id))) {
            Body& body = bodies[{unit.side, unit.place ? Spot{.place = unit.place} : onRoads.at(unit.id)}];
            ++body.units;
            body.mounted = body.mounted || game.isMounted(unit);
        }
    }
    return bodies;
}

/// All that one side can see.
class Horizon {
public:
    Horizon(const Campaign& campaign, const Surroundings& surroundings, const Bodies& bodies, SideId side,
            const CommonRules& rules)
        : campaign_(campaign) {
        for (const auto& [key, body] : bodies) {
            if (key.first != side) {
                continue;
            }
            const int range = body.mounted ? std::max(rules.sight, rules.mountedSight) : rules.sight;
            for (const auto& [place, distance] : surroundings.within(key.second, range)) {
                int& beyond = beyondPlace_[place];
                beyond = std::max(beyond, range - distance);
            }
            if (key.second.road) {
                onRoads_.emplace_back(key.second, range);
            }
        }
    }

    [[nodiscard]] bool takesIn(const Spot& spot) const {
        const auto reaches = [&](PlaceId place, int further) {
            const auto beyond = beyondPlace_.find(place);
            return beyond != beyondPlace_.end() && beyond->second >= further;
        };
        if (spot.place) {
            return reaches(*spot.place, 0);
        }
        const Road& road = byId(campaign_.roads, spot.road.value());
        return reaches(road.from, spot.along) || reaches(road.to, road.phases - spot.along) ||
               std::ranges::any_of(onRoads_, [&](const auto& scout) {
                   return scout.first.road == spot.road &&
                          std::abs(scout.first.along - spot.along) <= scout.second;
               });
    }

private:
    const Campaign& campaign_;
    /// How many phases it sees past each place that it sees.
    std::map<PlaceId, int> beyondPlace_;
    std::vector<std::pair<Spot, int>> onRoads_;
};

std::string roughSize(int units) {
    constexpr int brigade = 3;
    constexpr int severalBrigades = 8;
    if (units <= brigade) {
        return "small";
    }
    return units <= severalBrigades ? "middling" : "large";
}

/// A road has one sighting for each enemy, however he is strung out along it.
Spot wholeOf(Spot spot) {
    spot.along = 0;
    return spot;
}

void lookAboutFor(Stage& stage, SideId seer, const Horizon& horizon, const Bodies& bodies) {
    Campaign& campaign = stage.campaign;
    std::map<std::pair<SideId, Spot>, std::pair<Spot, int>> seen;
    for (const auto& [key, body] : bodies) {
        if (key.first != seer && campaign.keepsUp(key.second) && horizon.takesIn(key.second)) {
            seen.try_emplace({key.first, wholeOf(key.second)}, key.second, 0).first->second.second +=
                body.units;
        }
    }
    std::set<std::pair<SideId, Spot>> known;
    std::erase_if(campaign.sightings, [&](const Sighting& old) {
        const std::pair key(old.enemy, wholeOf(old.spot));
        if (old.seer == seer && old.state == Sighting::State::InSight) {
            known.insert(key);
        }
        return old.seer == seer && seen.contains(key);
    });
    for (Sighting& old : campaign.sightings) {
        if (old.seer == seer && old.state != Sighting::State::Gone) {
            old.state = horizon.takesIn(old.spot) ? Sighting::State::Gone : Sighting::State::OutOfSight;
        }
    }
    for (const auto& [key, force] : seen) {
        const Sighting& sighting = campaign.sightings.emplace_back(
            Sighting{seer, key.first, force.first, campaign.clock.bound, roughSize(force.second)});
        if (!known.contains(key)) {
            stage.referee.tell(
                {"sighted",
                 {.side = seer},
                 {{"enemy", campaign.forces.nameOf(key.first)},
                  {"size", sighting.size},
                  {"clock", sighting.bound},
                  {"when", describeTime(campaign, stage.game.spec().words, sighting.bound)},
                  {"where", (force.first.place ? "at " : "on ") + describeSpot(campaign, force.first)}}});
        }
    }
}

}  // namespace

void lookAbout(Stage& stage) {
    Campaign& campaign = stage.campaign;
    if (campaign.roads.empty() && campaign.sightings.empty()) {
        return;  // a battle on its own needs no scouts
    }
    const Surroundings surroundings(campaign);
    const Bodies bodies = bodiesOf(campaign, stage.game);
    for (const Side& side : campaign.forces.sides) {
        lookAboutFor(stage, side.id,
                     Horizon(campaign, surroundings, bodies, side.id, stage.game.spec().common), bodies);
    }
    std::ranges::sort(campaign.sightings, {}, [](const Sighting& each) {
        return std::tuple(each.seer, each.enemy, wholeOf(each.spot));
    });
}

}  // namespace adjutant
