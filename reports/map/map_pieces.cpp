#include "reports/map/map_pieces.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/war_view.h"

namespace adjutant::reports {
namespace {

std::string describeForce(const View& view, const std::vector<UnitId>& units) {
    const auto horse =
        std::ranges::count_if(units, [&](UnitId unit) { return byId(view.units, unit).record->mounted; });
    const auto foot = std::ssize(units) - horse;
    if (horse > 0 && foot > 0) {
        return fmt::format("{} foot, {} horse", foot, horse);
    }
    return fmt::format("{} {}", units.size(), horse > 0 ? "horse" : "foot");
}

std::string describeState(const View& view, const MarchView& march) {
    if (march.state != March::State::Marching) {
        return ", " + nameOf(march.state);
    }
    // On a road, its arrow shows where it is going.
    return march.spot.place ? ", for " + view.nameOf(march.next) : "";
}

Spot spotAt(PlaceId place) {
    return {.place = place};
}

Spot plain(const Spot& spot) {
    return spot.place ? spotAt(*spot.place) : spot;
}

Pieces piecesOfWar(const View& view) {
    Pieces pieces;
    for (const ForceView& force : view.war->forces) {
        const std::string words = fmt::format("{}{}{}{}", force.shortName, force.shortName.empty() ? "" : " ",
                                              force.units.size(), force.supplied ? "" : "!");
        pieces[force.spot].push_back(
            {{force.side, words}, ForceMark{.side = force.side, .units = force.units, .spot = force.spot}});
    }
    for (const SightingView& seen : view.viewer ? view.sightings : std::vector<SightingView>{}) {
        const Sighting& sighting = seen.sighting;
        const bool isOld = sighting.state != Sighting::State::InSight;
        pieces[sighting.spot].push_back(
            {{sighting.enemy,
              isOld ? fmt::format("{}, turn {}", sighting.size, sighting.bound) : sighting.size, true}});
    }
    return pieces;
}

void addSightings(Pieces& pieces, const View& view,
                  const std::map<std::pair<PlaceId, SideId>, int>& engaged) {
    for (const auto& [where, units] : engaged) {
        pieces[spotAt(where.first)].push_back({{where.second, counted(units, "unit", "units")},
                                               ForceMark{.side = where.second, .spot = spotAt(where.first)}});
    }
    for (const SightingView& seen : view.sightings) {
        const Sighting& sighting = seen.sighting;
        const bool inBattle = sighting.spot.place && engaged.contains({*sighting.spot.place, sighting.enemy});
        if (!view.viewer || inBattle) {
            continue;
        }
        const std::string when =
            sighting.bound > 0 ? fmt::format("{} {}", view.words.bound, sighting.bound) : "at the start";
        const std::string words = fmt::format("{}, {}{}", sighting.size, when,
                                              sighting.state == Sighting::State::Gone ? ", gone" : "");
        pieces[plain(sighting.spot)].push_back({{sighting.enemy, words, true}});
    }
}

}  // namespace

Pieces piecesOf(const View& view) {
    if (view.war) {
        return piecesOfWar(view);
    }
    std::set<UnitId> marching;
    for (const MarchView& march : view.marches) {
        marching.insert(march.units.begin(), march.units.end());
    }
    std::map<std::pair<PlaceId, SideId>, std::vector<UnitId>> standing;
    std::map<std::pair<PlaceId, SideId>, int> engaged;
    for (const UnitView& unit : view.units) {
        if (!unit.place || unit.removed || marching.contains(unit.id)) {
            continue;
        }
        if (unit.record) {
            standing[{*unit.place, unit.side}].push_back(unit.id);
        } else {
            ++engaged[{*unit.place, unit.side}];
        }
    }
    Pieces pieces;
    for (const auto& [where, units] : standing) {
        const auto& [place, side] = where;
        pieces[spotAt(place)].push_back({{side, describeForce(view, units)},
                                         ForceMark{.side = side, .units = units, .spot = spotAt(place)}});
    }
    for (const MarchView& march : view.marches) {
        pieces[plain(march.spot)].push_back(
            {{march.side, describeForce(view, march.units) + describeState(view, march)},
             ForceMark{.side = march.side, .units = march.units, .spot = march.spot, .march = march.id}});
    }
    addSightings(pieces, view, engaged);
    return pieces;
}

}  // namespace adjutant::reports
