#include "campaign/view/view_patch.h"

#include <algorithm>
#include <iterator>

namespace adjutant {
namespace {

/// Leaves the whole list in `fresh`, with its own items in place of their old selves.
template <class Item>
void overlay(std::vector<Item>& fresh, std::vector<Item>& whole) {
    for (Item& item : fresh) {
        byId(whole, item.id) = std::move(item);
    }
    fresh = std::move(whole);
}

void tally(View& view, const UnitView& unit, int sign) {
    const auto standing = std::ranges::find(view.standings, unit.side, &Standing::side);
    if (standing != view.standings.end() && unit.record) {
        standing->strength += sign * unit.record->strength;
        standing->fullStrength += sign * unit.record->fullStrength;
        standing->unitsLost += unit.removed ? sign : 0;
    }
}

void tally(View& view, const Place& place, int sign) {
    const auto standing = std::ranges::find(view.standings, place.holder, &Standing::side);
    if (standing != view.standings.end()) {
        standing->points = standing->points.value_or(0) + (sign * place.points);
    }
}

template <class Item>
void retally(View& view, const std::vector<Item>& fresh, const std::vector<Item>& whole) {
    for (const Item& item : fresh) {
        tally(view, byId(whole, item.id), -1);
        tally(view, item, 1);
    }
}

auto keyOf(const SightingView& seen) {
    const Sighting& sighting = seen.sighting;
    return std::tuple(sighting.seer, sighting.enemy, sighting.spot.place, sighting.spot.road);
}

void overlaySightings(View& fresh, std::vector<SightingView>& whole, const Campaign& part) {
    std::vector<SightingView*> covered;
    for (SightingView& seen : whole) {
        if (part.keepsUp(seen.sighting.spot)) {
            covered.push_back(&seen);
        } else if (seen.sighting.state == Sighting::State::InSight) {
            seen.sighting.bound = fresh.clock;
        }
    }
    if (std::ranges::equal(
            covered, fresh.sightings, {}, [](const SightingView* seen) { return keyOf(*seen); }, keyOf)) {
        for (std::size_t index = 0; index < covered.size(); ++index) {
            *covered[index] = std::move(fresh.sightings[index]);
        }
        fresh.sightings = std::move(whole);
        return;
    }
    std::erase_if(whole, [&](const SightingView& seen) { return part.keepsUp(seen.sighting.spot); });
    const auto kept = std::ssize(whole);
    std::ranges::move(fresh.sightings, std::back_inserter(whole));
    std::ranges::inplace_merge(whole, whole.begin() + kept, {}, keyOf);
    fresh.sightings = std::move(whole);
}

}  // namespace

void patchView(View& whole, View fresh, const Campaign& part) {
    fresh.standings = whole.standings;
    retally(fresh, fresh.units, whole.units);
    retally(fresh, fresh.places, whole.places);
    // They are about how an army is made up, which play does not change.
    for (SideView& side : fresh.sides) {
        side.warnings = std::move(byId(whole.sides, side.id).warnings);
    }
    overlay(fresh.units, whole.units);
    overlay(fresh.officers, whole.officers);
    overlay(fresh.places, whole.places);
    overlaySightings(fresh, whole.sightings, part);
    fresh.boards.merge(whole.boards);
    fresh.formations = std::move(whole.formations);
    fresh.roads = std::move(whole.roads);
    fresh.battlesEnded = std::move(whole.battlesEnded);
    whole = std::move(fresh);
}

}  // namespace adjutant
