#include "db/touched.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"

namespace adjutant::db {
namespace {

struct Owner {
    std::string table;
    std::size_t keys = 1;
};

/// A row belongs to the thing that its first columns name. The marches and the clock count as one thing, and
/// so do a war's short lists.
Owner ownerOf(const std::string& table) {
    static const std::map<std::string, Owner> owners{{"unit_traits", {"units"}},
                                                     {"unit_values", {"units"}},
                                                     {"officer_values", {"officers"}},
                                                     {"place_values", {"places"}},
                                                     {"held_edges", {"places"}},
                                                     {"retreats", {"places"}},
                                                     {"terrain", {"places"}},
                                                     {"scenario_values", {"places"}},
                                                     {"features", {"places"}},
                                                     {"baselines", {"places"}},
                                                     {"battle_sides", {"battles"}},
                                                     {"battle_side_values", {"battles"}},
                                                     {"battle_units", {"battles"}},
                                                     {"battle_strengths", {"battles"}},
                                                     {"decks", {"battles"}},
                                                     {"side_values", {"side_values", 2}},
                                                     {"sightings", {"sightings", 4}},
                                                     {"marches", {"clock", 0}},
                                                     {"march_units", {"clock", 0}},
                                                     {"march_legs", {"clock", 0}},
                                                     {"clock_deck", {"clock", 0}},
                                                     {"clock", {"clock", 0}},
                                                     {"orders", {"postings"}},
                                                     {"order_stops", {"postings"}},
                                                     {"war", {"war", 0}},
                                                     {"war_values", {"war", 0}},
                                                     {"players", {"war", 0}},
                                                     {"truces", {"war", 0}},
                                                     {"contacts", {"war", 0}},
                                                     {"scoutings", {"war", 0}},
                                                     {"tracks", {"war", 0}}};
    const auto found = owners.find(table);
    return found != owners.end() ? found->second : Owner{table};
}

}  // namespace

void Touched::add(const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        const Owner owner = ownerOf(change.table);
        Row key = change.after ? *change.after : change.before.value_or(Row{});
        key.resize(owner.keys);
        add(owner.table, std::move(key));
    }
}

void Touched::addPlacesOfUnits(const std::vector<Change>& changes) {
    constexpr std::size_t placeColumn = 3;
    for (const Change& change : changes) {
        for (const std::optional<Row>& row : {change.before, change.after}) {
            if (change.table == "units" && row && row->size() > placeColumn &&
                row->at(placeColumn) != Cell{}) {
                add("places", {row->at(placeColumn)});
            }
        }
    }
}

const std::set<Row>& Touched::keysOf(const std::string& table) const {
    static const std::set<Row> none;
    const auto found = keys_.find(table);
    return found != keys_.end() ? found->second : none;
}

bool Touched::overlaps(const Touched& other) const {
    return std::ranges::any_of(keys_, [&](const auto& mine) {
        return std::ranges::any_of(mine.second,
                                   [&](const Row& key) { return other.keysOf(mine.first).contains(key); });
    });
}

void Selection::each(const std::string& from, int sorted, const std::function<void(Columns&)>& take) const {
    if (touched_ != nullptr && touched_->keysOf(table_).empty()) {
        return;
    }
    const std::vector<std::string> columns = split(from, ", ");
    const std::string order = fmt::format(
        "ORDER BY {}", fmt::join(std::span(columns).first(static_cast<std::size_t>(sorted)), ", "));
    if (touched_ == nullptr) {
        database_.each(fmt::format("SELECT {} {}", from, order), {}, take);
        return;
    }
    const std::string sql = fmt::format("SELECT {} WHERE {} = ? {}", from,
                                        fmt::join(std::span(columns).first(keys_), " = ? AND "), order);
    for (const Row& key : touched_->keysOf(table_)) {
        database_.each(sql, key, take);
    }
}

Row Selection::cellsOf(const std::tuple<SideId, SideId, Spot>& sighting) {
    const auto& [seer, enemy, spot] = sighting;
    return {cellOf(seer), cellOf(enemy), cellOf(spot.place.value_or(PlaceId{})),
            cellOf(spot.road.value_or(RoadId{}))};
}

}  // namespace adjutant::db
