#include "db/map_store.h"

#include <algorithm>

#include "base/matching.h"
#include "db/board_store.h"
#include "db/campaign_rows.h"
#include "db/scenario_store.h"

namespace adjutant::db {
namespace {

void loadMarches(Database& database, Campaign& campaign) {
    std::vector<March>& marches = campaign.marches;
    marches.clear();
    database.each(
        "SELECT id, side_id, along, in_place, mounted, state, following, enemy_forward, enemy_back FROM "
        "marches ORDER BY id",
        {}, [&](Columns& row) {
            marches.push_back({.id = row.id<MarchId>(),
                               .side = row.id<SideId>(),
                               .along = row.number(),
                               .inPlace = row.flag(),
                               .mounted = row.flag(),
                               .state = row.named<March::State>(marchStateNames()),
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
            march.along > byId(std::as_const(campaign.roads), march.route.front().road).phases) {
            refuseDamaged("a march has no units or is on no road");
        }
    }
}

Place readPlace(Columns& row) {
    Place place{.id = row.id<PlaceId>(), .name = row.text(), .kind = row.text()};
    const std::optional<int> x = row.maybeNumber();
    const std::optional<int> y = row.maybeNumber();
    if (x && y) {
        place.position = {*x, *y};
    }
    place.points = row.number();
    place.holder = row.maybeId<SideId>();
    return place;
}

Road readRoad(Columns& row) {
    Road road{row.id<RoadId>(), row.id<PlaceId>(), row.id<PlaceId>(), row.number(),
              row.text(),       row.text(),        row.flag(),        row.number()};
    if (road.phases < 1) {
        refuseDamaged("a road has no length");
    }
    return road;
}

template <class Id>
std::optional<Id> unlessNought(Id id) {
    return id != Id{} ? std::optional(id) : std::nullopt;
}

Sighting readSighting(Columns& row) {
    Sighting seen{row.id<SideId>(),
                  row.id<SideId>(),
                  {unlessNought(row.id<PlaceId>()), unlessNought(row.id<RoadId>()), row.number()},
                  row.maybeNumber().value_or(0),
                  row.text(),
                  row.named<Sighting::State>(sightingStateNames())};
    if (!seen.spot.place && !seen.spot.road) {
        refuseDamaged("an enemy was sighted nowhere");
    }
    return seen;
}

void loadPlaces(const Selection& selection, SharedList<Place>& places) {
    selection.fill(places, "id, name, kind, x, y, points, holder_id FROM places", readPlace);
    loadScenarios(selection, places);
    selection.each("place_id, key, value FROM place_values", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        const std::string key = row.text();
        place.counters.put(key, row.value());
    });
    selection.each("place_id, edge, side_id FROM held_edges", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        place.heldEdges.insert({row.text(), row.id<SideId>()});
    });
    selection.each("place_id, side_id FROM retreats", 1, [&](Columns& row) {
        Place& place = byId(places, row.id<PlaceId>());
        place.mustLeave.insert(row.id<SideId>());
    });
}

void loadClock(Database& database, Campaign& campaign) {
    database.each("SELECT bound, keeper_id FROM clock", {},
                  [&](Columns& row) { campaign.clock = {row.number(), row.maybeId<BattleId>()}; });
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

}  // namespace

void addRows(Tables& tables, const Place& place) {
    const Cell id = cellOf(place.id);
    tables["places"].push_back({id, place.name, place.kind, place.position ? Cell(place.position->x) : Cell{},
                                place.position ? Cell(place.position->y) : Cell{}, place.points,
                                cellOf(place.holder)});
    addBoardRows(tables, place);
    addScenarioRows(tables, place);
    addValueRows(tables["place_values"], {id}, place.counters);
    for (const auto& [edge, side] : place.heldEdges) {
        tables["held_edges"].push_back({id, edge, cellOf(side)});
    }
    for (const SideId side : place.mustLeave) {
        tables["retreats"].push_back({id, cellOf(side)});
    }
}

void addRows(Tables& tables, const Road& road) {
    tables["roads"].push_back({cellOf(road.id), cellOf(road.from), cellOf(road.to), road.phases,
                               road.fromEdge, road.toEdge, cellOfFlag(road.oneWay), road.closedThrough});
}

void addRows(Tables& tables, const Sighting& seen) {
    const Spot& spot = seen.spot;
    tables["sightings"].push_back(
        {cellOf(seen.seer), cellOf(seen.enemy), spot.place ? numberOf(*spot.place) : 0,
         spot.road ? numberOf(*spot.road) : 0, spot.along,
         seen.state == Sighting::State::InSight ? Cell{} : Cell(seen.bound), seen.size, nameOf(seen.state)});
}

void addRows(Tables& tables, const March& march) {
    const Cell id = cellOf(march.id);
    tables["marches"].push_back({id, cellOf(march.side), march.along, cellOfFlag(march.inPlace),
                                 cellOfFlag(march.mounted), nameOf(march.state), cellOfFlag(march.following),
                                 cellOfFlag(march.enemyForward), cellOfFlag(march.enemyBack)});
    for (const UnitId unit : march.units) {
        tables["march_units"].push_back({cellOf(unit), id});
    }
    // Counted from the end, so that finishing a leg changes one row.
    for (auto left = std::ssize(march.route); const Leg leg : march.route) {
        tables["march_legs"].push_back({id, left--, cellOf(leg.road), cellOfFlag(leg.forward)});
    }
}

void addClockRows(Tables& tables, const Clock& clock) {
    tables["clock"].push_back({1, clock.bound, cellOf(clock.keeper)});
    for (std::size_t kind = 0; clock.deck && kind < clock.deck->kinds(); ++kind) {
        const Card& card = clock.deck->card(kind);
        const Piles& piles = clock.deck->piles(kind);
        tables["clock_deck"].push_back(
            {static_cast<int>(kind), card.id, card.name, cellOf(card.side), piles.inDeck, piles.discarded});
    }
}

void loadMap(Database& database, Campaign& campaign, const Touched* touched) {
    loadPlaces({database, touched, "places"}, campaign.places);
    Selection(database, touched, "roads")
        .fill(campaign.roads,
              "id, from_id, to_id, phases, from_edge, to_edge, one_way, closed_through FROM roads", readRoad);
    constexpr std::size_t sightingKeys = 4;
    Selection(database, touched, "sightings", sightingKeys)
        .fill(campaign.sightings,
              "seer_id, enemy_id, place_id, road_id, along, bound, size, state FROM sightings", readSighting);
    if (touched == nullptr || !touched->keysOf("clock").empty()) {
        loadMarches(database, campaign);
        loadClock(database, campaign);
    }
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
