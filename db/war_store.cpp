#include "db/war_store.h"

#include <utility>

#include "base/matching.h"
#include "db/campaign_rows.h"
#include "model/war_rules.h"

namespace adjutant::db {
namespace {

void addPostingRows(Tables& tables, const Posting& posting) {
    const Cell id = cellOf(posting.id);
    tables["postings"].push_back({id, cellOf(posting.spot.place), cellOf(posting.spot.road),
                                  posting.spot.along, cellOf(posting.cameFrom), posting.force,
                                  posting.arrived, cellOfFlag(posting.awaited), cellOfFlag(posting.inside),
                                  cellOfFlag(posting.supplied), cellOfFlag(posting.retreated)});
    if (const std::optional<MarchOrder>& order = posting.order) {
        tables["orders"].push_back(
            {id, wordFor(order->stance, stanceNames()), order->due, cellOf(order->leader)});
        for (int position = 0; const PlaceId stop : order->stops) {
            tables["order_stops"].push_back({id, position++, cellOf(stop)});
        }
    }
}

/// A list that the other has just as it is adds nothing.
template <class List, class Cells>
void addList(Tables& tables, const char* table, const List& list, const List& other, const Cells& cellsOf) {
    if (list != other) {
        for (int position = 0; const auto& item : list) {
            tables[table].push_back(cellsOf(item, position++));
        }
    }
}

Spot readSpot(Columns& row, const Campaign& campaign) {
    const Spot spot{row.maybeId<PlaceId>(), row.maybeId<RoadId>(), row.number()};
    const Road* road = spot.road ? campaign.roads.find(*spot.road) : nullptr;
    const bool sound = spot.place
                           ? !spot.road && spot.along == 0 && campaign.places.find(*spot.place) != nullptr
                           : road != nullptr && spot.along > 0 && spot.along <= road->phases;
    if (!sound) {
        refuseDamaged("something in its war is at no place and on no road");
    }
    return spot;
}

int readFigure(Columns& row, int most) {
    const int figure = row.number();
    if (figure < 0 || figure > most) {
        refuseDamaged("its war has an impossible figure");
    }
    return figure;
}

void loadPostings(const Selection& selection, Campaign& campaign) {
    SharedList<Posting>& postings = campaign.war.postings;
    selection.fill(postings,
                   "unit_id, place_id, road_id, along, came_from_id, force, arrived, awaited, inside, "
                   "supplied, retreated FROM postings",
                   [&](Columns& row) {
                       return Posting{row.id<UnitId>(),
                                      readSpot(row, campaign),
                                      row.maybeId<PlaceId>(),
                                      row.text(),
                                      {},
                                      readFigure(row, momentsInATurn),
                                      row.flag(),
                                      row.flag(),
                                      row.flag(),
                                      row.flag()};
                   });
    selection.each("unit_id, stance, due, leader_id FROM orders", 1, [&](Columns& row) {
        Posting& posting = byId(postings, row.id<UnitId>());
        posting.order = MarchOrder{{}, row.named<Stance>(stanceNames()), row.number(), row.id<UnitId>()};
    });
    selection.each("unit_id, position, place_id FROM order_stops", 2, [&](Columns& row) {
        std::optional<MarchOrder>& order = byId(postings, row.id<UnitId>()).order;
        if (!order || row.number() != std::ssize(order->stops)) {
            refuseDamaged("an order is not whole");
        }
        order->stops.push_back(row.id<PlaceId>());
    });
}

void loadTheWarItself(Database& database, Campaign& campaign) {
    War& war = campaign.war;
    war = {.towns = std::move(war.towns), .postings = std::move(war.postings)};
    database.each("SELECT turn, step, winner_id, weather, last_contact FROM war", {}, [&](Columns& row) {
        war.turn = readFigure(row, 2 * WarRules::lastPossibleTurn);
        war.step = row.named<War::Step>(warStepNames());
        war.winner = row.maybeId<SideId>();
        war.weather = row.text();
        war.lastContact = row.number();
    });
    if (!war.isOn()) {
        return;
    }
    database.each("SELECT kind, key, value FROM war_values", {}, [&](Columns& row) {
        Values& values = row.text() == "drawn" ? war.drawn : war.counters;
        const std::string key = row.text();
        values.put(key, row.number());
    });
    database.each("SELECT id, side_id, name, purse, replied FROM players ORDER BY id", {}, [&](Columns& row) {
        war.players.push_back(
            {row.id<PlayerId>(), row.id<SideId>(), row.text(), readFigure(row, Player::richest), row.flag()});
    });
    database.each("SELECT side_id, other_id FROM truces", {},
                  [&](Columns& row) { war.truces.insert({row.id<SideId>(), row.id<SideId>()}); });
    database.each(
        "SELECT number, place_id, road_id, along, kind, first_id, field_id FROM contacts ORDER BY number", {},
        [&](Columns& row) {
            war.contacts.push_back({row.number(), readSpot(row, campaign),
                                    row.named<Contact::Kind>(contactKindNames()), row.maybeId<SideId>(),
                                    row.maybeId<PlaceId>()});
        });
    database.each(
        "SELECT player_id, seer_id, enemy_id, place_id, road_id, along, turn, size, in_sight FROM scoutings "
        "ORDER BY position",
        {}, [&](Columns& row) {
            war.scoutings.push_back(
                {row.maybeId<PlayerId>(),
                 {row.id<SideId>(), row.id<SideId>(), readSpot(row, campaign), row.number(), row.text(),
                  row.flag() ? Sighting::State::InSight : Sighting::State::OutOfSight}});
        });
    database.each(
        "SELECT side_id, leader_id, road_id, from_along, to_along, began, ended FROM tracks ORDER BY "
        "position",
        {}, [&](Columns& row) {
            war.tracks.push_back({row.id<SideId>(), row.id<UnitId>(),
                                  byId(std::as_const(campaign.roads), row.id<RoadId>()).id, row.number(),
                                  row.number(), row.number(), row.number()});
        });
}

}  // namespace

void addWarRows(Tables& tables, const War& war, const War& other) {
    if (!war.isOn()) {
        return;
    }
    tables["war"].push_back(
        {1, war.turn, wordFor(war.step, warStepNames()), cellOf(war.winner), war.weather, war.lastContact});
    addValueRows(tables["war_values"], {"counter"}, war.counters);
    addValueRows(tables["war_values"], {"drawn"}, war.drawn);
    addList(tables, "players", war.players, other.players, [](const Player& each, int) {
        return Row{cellOf(each.id), cellOf(each.side), each.name, each.purse, cellOfFlag(each.replied)};
    });
    addList(tables, "truces", war.truces, other.truces,
            [](const auto& each, int) { return Row{cellOf(each.first), cellOf(each.second)}; });
    addList(tables, "contacts", war.contacts, other.contacts, [](const Contact& each, int) {
        return Row{each.id,
                   cellOf(each.spot.place),
                   cellOf(each.spot.road),
                   each.spot.along,
                   wordFor(each.kind, contactKindNames()),
                   cellOf(each.first),
                   cellOf(each.field)};
    });
    addList(tables, "scoutings", war.scoutings, other.scoutings, [](const Scouting& each, int position) {
        const Sighting& seen = each.seen;
        return Row{position,
                   cellOf(each.player),
                   cellOf(seen.seer),
                   cellOf(seen.enemy),
                   cellOf(seen.spot.place),
                   cellOf(seen.spot.road),
                   seen.spot.along,
                   seen.bound,
                   seen.size,
                   cellOfFlag(seen.state == Sighting::State::InSight)};
    });
    addList(tables, "tracks", war.tracks, other.tracks, [](const Track& each, int position) {
        return Row{position,  cellOf(each.side), cellOf(each.leader), cellOf(each.road),
                   each.from, each.to,           each.start,          each.end};
    });
    war.towns.eachChangeSince(other.towns, [&](const Town*, const Town* town) {
        if (town != nullptr) {
            tables["towns"].push_back({cellOf(town->id), cellOf(town->player), town->claim, town->income,
                                       town->walls, town->stores, cellOfFlag(town->depot),
                                       cellOfFlag(town->besieged)});
        }
    });
    war.postings.eachChangeSince(other.postings, [&](const Posting*, const Posting* posting) {
        if (posting != nullptr) {
            addPostingRows(tables, *posting);
        }
    });
}

void loadWar(Database& database, Campaign& campaign, const Touched* touched) {
    if (touched == nullptr || !touched->keysOf("war").empty()) {
        loadTheWarItself(database, campaign);
    }
    constexpr int most = 9999;
    Selection(database, touched, "towns")
        .fill(campaign.war.towns,
              "place_id, player_id, claim, income, walls, stores, depot, besieged FROM towns",
              [](Columns& row) {
                  return Town{
                      row.id<PlaceId>(),     row.maybeId<PlayerId>(), row.text(), readFigure(row, most),
                      readFigure(row, most), readFigure(row, most),   row.flag(), row.flag()};
              });
    loadPostings({database, touched, "postings"}, campaign);
}

}  // namespace adjutant::db
