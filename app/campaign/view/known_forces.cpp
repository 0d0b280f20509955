#include "campaign/view/known_forces.h"

#include <algorithm>

#include "base/text.h"
#include "campaign/state/names.h"
#include "campaign/view/war_view.h"

namespace adjutant {

std::set<SideId> sidesKnownAt(const View& view, PlaceId place) {
    std::set<SideId> sides;
    for (const UnitView& unit : view.units) {
        if (unit.place == place && !unit.removed) {
            sides.insert(unit.side);
        }
    }
    for (const SightingView& seen : view.sightings) {
        if (view.viewer && seen.sighting.spot.place == place &&
            seen.sighting.state != Sighting::State::Gone) {
            sides.insert(seen.sighting.enemy);
        }
    }
    return sides;
}

bool isBattlefield(const View& view, PlaceId place) {
    if (view.war) {
        return std::ranges::count(view.war->contacts, place, &ContactView::table) > 0;
    }
    return view.battleAt(place) != nullptr ||
           (byId(view.places, place).mustLeave.empty() && sidesKnownAt(view, place).size() > 1);
}

std::vector<PlaceId> placesToSee(const View& view, PlaceId current) {
    std::vector<PlaceId> places{current};
    for (const Place& place : view.places) {
        if (place.kind == "table") {
            places.push_back(place.id);
        }
    }
    for (const UnitView& unit : view.units) {
        if (unit.place && places.back() != unit.place) {
            places.push_back(*unit.place);
        }
    }
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

bool anyYetToEnter(const View& view, PlaceId place, std::optional<SideId> side) {
    return std::ranges::any_of(view.units, [&](const UnitView& unit) {
        return unit.place == place && unit.side == side.value_or(unit.side) && unit.record &&
               unit.record->yetToEnter;
    });
}

const UnitView* unitTagged(const View& view, std::string_view tag) {
    const std::string folded = fold(tag);
    const std::string marked = onlyATag + folded;
    const auto found = std::ranges::find_if(view.units, [&](const UnitView& unit) {
        return unit.record && (unit.record->tag == folded || unit.record->tag == marked);
    });
    return found != view.units.end() ? &*found : nullptr;
}

std::vector<Seat> readersOf(const View& view) {
    std::vector<Seat> readers(view.sides.size());
    std::ranges::transform(view.sides, readers.begin(), [](const SideView& side) { return Seat{side.id}; });
    for (const PlayerView& player : view.war ? view.war->players : std::vector<PlayerView>{}) {
        if (player.name != view.nameOf(player.side)) {
            readers.push_back({player.side, player.name});
        }
    }
    return readers;
}

}  // namespace adjutant
