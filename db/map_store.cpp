#include "db/map_store.h"

#include <algorithm>

#include "base/matching.h"
#include "db/campaign_rows.h"
#include "db/part.h"

namespace adjutant::db {
namespace {

Cell flag(bool value) {
    return value ? 1 : 0;
}

void addPlaceRows(Tables& tables, const Place& place) {
    const Cell id = cellOf(place.id);
    tables["places"].push_back({id, place.name, place.kind, place.position ? Cell(place.position->x) : Cell{},
                                place.position ? Cell(place.position->y) : Cell{}, place.points,
                                cellOf(place.holder)});
    addValueRows(tables["place_values"], {id}, place.counters);
    for (const auto& [edge, side] : place.heldEdges) {
        tables["held_edges"].push_back({id, edge, cellOf(side)});
    }
    for (const SideId side : place.mustLeave) {
        tables["retreats"].push_back({id, cellOf(side)});
    }
}

void addMarchRows(Tables& tables, const March& march) {
    const Cell id = cellOf(march.id);
    tables["marches"].push_back({id, cellOf(march.side), march.along, flag(march.inPlace),
                                 flag(march.mounted), nameOf(march.state), flag(march.following),
                                 flag(march.enemyForward), flag(march.enemyBack)});
    for (const UnitId unit : march.units) {
        tables["march_units"].push_back({cellOf(unit), id});
    }
    // Counted from the end, so that finishing a leg changes one row.
    for (auto left = std::ssize(march.route); const Leg leg : march.route) {
        tables["march_legs"].push_back({id, left--, cellOf(leg.road), flag(leg.forward)});
    }
}

template <class State>
State stateNamed(const std::string& name, const std::vector<std::string>& names) {
    return static_cast<State>(findKeyword(name, names, "state"));
}

void loadMarches(Database& database, Campaign& campaign) {
    std::vector<March>& marches = campaign.marches;
    database.each(
        "SELECT id, side_id, along, in_place, mounted, state, following, enemy_forward, enemy_back FROM "
        "marches ORDER BY id",
        {}, [&](Columns& row) {
            marches.push_back({.id = row.id<MarchId>(),
                               .side = row.id<SideId>(),
                               .along = row.number(),
                               .inPlace = row.flag(),
                               .mounted = row.flag(),
                               .state = stateNamed<March::State>(row.text(), marchStateNames()),
                               .following = row.flag(),
                               .enemyForward = row.flag(),
                               .enemyBack = row.flag()});
        });
    database.each("SELECT march_id, unit_id FROM march_units ORDER BY unit_id", {}, [&](Columns& row) {
        March& march = byId(marches, row.id<MarchId>());
        march.units.push_back(row.id<UnitId>());
    });
    database.each("SELECT march_id, road_id, forward FROM march_legs ORDER BY march_id, legs_left DESC", {},
                  [&](Columns& row) {
                      March& march = byId(marches, row.id<MarchId>());
                      march.route.push_back({row.id<RoadId>(), row.flag()});
                  });
    for (const March& march : marches) {
        if (march.route.empty() || march.units.empty() || march.along < 0 ||
            march.along > byId(campaign.roads, march.route.front().road).phases) {
            refuseDamaged("a march has no units or is on no road");
        }
    }
}

void loadSightings(Database& database, Campaign& campaign, const Part* part) {
    const std::string all =
        "SELECT seer_id, enemy_id, nullif(place_id, 0), nullif(road_id, 0), along, bound, size, state FROM "
        "sightings";
    const auto take = [&](Columns& row) {
        const Sighting& seen = campaign.sightings.emplace_back(
            Sighting{row.id<SideId>(),
                     row.id<SideId>(),
                     {row.maybeId<PlaceId>(), row.maybeId<RoadId>(), row.number()},
                     row.maybeNumber().value_or(campaign.clock.bound),
                     row.text(),
                     stateNamed<Sighting::State>(row.text(), sightingStateNames())});
        if (!seen.spot.place && !seen.spot.road) {
            refuseDamaged("an enemy was sighted nowhere");
        }
    };
    if (part == nullptr || !part->focus) {
        database.each(all, {}, take);
    } else {
        database.eachFor(all + " WHERE place_id = ?", *part->focus, take);
        database.eachFor(all + " WHERE place_id = 0 AND road_id = ?", part->roads, take);
        std::set<PlaceId>& focus = campaign.focus.emplace();
        for (const int place : *part->focus) {
            focus.insert(PlaceId{place});
        }
    }
    std::ranges::sort(campaign.sightings, {},
                      [](const Sighting& seen) { return std::tie(seen.seer, seen.enemy, seen.spot); });
}

}  // namespace

void addMapRows(Tables& tables, const Campaign& campaign) {
    for (const Place& place : campaign.places) {
        addPlaceRows(tables, place);
    }
    for (const Road& road : campaign.roads) {
        tables["roads"].push_back({cellOf(road.id), cellOf(road.from), cellOf(road.to), road.phases,
                                   road.fromEdge, road.toEdge, flag(road.oneWay), road.closedThrough});
    }
    for (const March& march : campaign.marches) {
        addMarchRows(tables, march);
    }
    for (const Sighting& seen : campaign.sightings) {
        const Spot& spot = seen.spot;
        tables["sightings"].push_back({cellOf(seen.seer), cellOf(seen.enemy),
                                       spot.place ? numberOf(*spot.place) : 0,
                                       spot.road ? numberOf(*spot.road) : 0, spot.along,
                                       seen.state == Sighting::State::InSight ? Cell{} : Cell(seen.bound),
                                       seen.size, nameOf(seen.state)});
    }
    const Clock& clock = campaign.clock;
    tables["clock"].push_back({1, clock.bound, cellOf(clock.keeper)});
    for (std::size_t kind = 0; clock.deck && kind < clock.deck->kinds(); ++kind) {
        const Card& card = clock.deck->card(kind);
        const Piles& piles = clock.deck->piles(kind);
        tables["clock_deck"].push_back(
            {static_cast<int>(kind), card.id, card.name, cellOf(card.side), piles.inDeck, piles.discarded});
    }
}

void loadPlaces(Database& database, Campaign& campaign, const Part* part) {
    std::vector<Place>& places = campaign.places;
    select(database, part, &Part::places, "id, name, kind, x, y, points, holder_id FROM places", 1,
           [&](Columns& row) {
               Place place{.id = row.id<PlaceId>(), .name = row.text(), .kind = row.text()};
               const std::optional<int> x = row.maybeNumber();
               const std::optional<int> y = row.maybeNumber();
               if (x && y) {
                   place.position = {*x, *y};
               }
               place.points = row.number();
               place.holder = row.maybeId<SideId>();
               places.push_back(std::move(place));
           });
    select(database, part, &Part::places, "place_id, key, value FROM place_values", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        const std::string key = row.text();
        place.counters.put(key, row.value());
    });
    select(database, part, &Part::places, "place_id, edge, side_id FROM held_edges", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        place.heldEdges.insert({row.text(), row.id<SideId>()});
    });
    select(database, part, &Part::places, "place_id, side_id FROM retreats", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        place.mustLeave.insert(row.id<SideId>());
    });
}

void loadRoadsAndMarches(Database& database, Campaign& campaign, const Part* part) {
    select(database, part, &Part::roads,
           "id, from_id, to_id, phases, from_edge, to_edge, one_way, closed_through FROM roads", 1,
           [&](Columns& row) {
               campaign.roads.push_back({row.id<RoadId>(), row.id<PlaceId>(), row.id<PlaceId>(), row.number(),
                                         row.text(), row.text(), row.flag(), row.number()});
               if (campaign.roads.back().phases < 1) {
                   refuseDamaged("a road has no length");
               }
           });
    loadMarches(database, campaign);
    database.each("SELECT bound, keeper_id FROM clock", {},
                  [&](Columns& row) { campaign.clock = {row.number(), row.maybeId<BattleId>()}; });
    loadSightings(database, campaign, part);
    std::vector<Stack> stacks;
    database.each(
        "SELECT card, name, side_id, min(max(discarded, 0), 10000), min(max(in_deck, 0), 10000) FROM "
        "clock_deck ORDER BY position",
        {}, [&](Columns& row) {
            stacks.push_back({{row.text(), row.text(), row.maybeId<SideId>()},
                              {.discarded = row.number(), .inDeck = row.number()}});
        });
    if (const Deck deck("clock", stacks); deck.cardsLeft() > 0) {
        campaign.clock.deck = deck;
    }
}

bool hasRoads(Database& database) {
    return database.number("SELECT id FROM roads LIMIT 1").has_value();
}

int addPicture(Database& database, const std::string& bytes) {
    const std::int64_t id = database.number("SELECT max(id) FROM pictures").value_or(0) + 1;
    database.run("INSERT INTO pictures VALUES (?, CAST(? AS BLOB))", {id, bytes});
    return static_cast<int>(id);
}

std::string loadPicture(Database& database, int id) {
    std::string bytes;
    database.each("SELECT bytes FROM pictures WHERE id = ?", {id},
                  [&](Columns& row) { bytes = row.bytes(); });
    return bytes;
}

}  // namespace adjutant::db
