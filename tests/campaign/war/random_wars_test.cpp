#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <span>

#include <fmt/format.h>

#include "campaign/war/forces.h"
#include "campaign/war/players.h"
#include "campaign/war/supply.h"
#include "session/session.h"
#include "support/requests.h"
#include "support/war_test.h"

namespace adjutant::testing {
namespace {

class RandomWars : public WarTest, public ::testing::WithParamInterface<int> {
protected:
    static constexpr int towns = 7;
    static constexpr int units = 12;

    void SetUp() override {
        std::string places = "name,owner,income,walls,stores,depot\n";
        std::string roads;
        for (int town = 0; town < towns; ++town) {
            places += fmt::format("T{},P{},{},{},{},{}\n", town, dice.roll(4), dice.roll(4),
                                  dice.between(0, 1), dice.roll(3), dice.between(0, 1));
            roads += town > 0 ? fmt::format("T{},T{},{}\n", town - 1, town, dice.roll(9)) : "";
            roads +=
                town > 2 ? fmt::format("T{},T{},{}\n", dice.between(0, town - 2), town, dice.roll(9)) : "";
        }
        std::string roster;
        for (int each = 0; each < units; ++each) {
            const int side = each % 4 % 3;
            roster += fmt::format("Side{},P{},Unit {},{},{},T{}\n", side, 1 + (each % 4), each,
                                  dice.between(20, 60), dice.between(0, 1), (2 * side) + dice.between(0, 1));
        }
        makeWar(roads, roster,
                fmt::format("foot = {}\nmounted = {}\nknowledge = '{}'\n[war.sieges]\n[war.supply]\nloss = "
                            "2\n[war.money]\nstart = 50\n[war.weather]",
                            dice.between(3, 7), dice.between(7, 13), GetParam() % 2 == 0 ? "side" : "player"),
                places);
        session.emplace(file);
    }

    /// One for each unit or pair of them that stands, so that none replaces another.
    std::vector<std::string> someOrders() {
        std::vector<std::string> orders;
        for (const Force& force : forcesOf(campaign())) {
            for (std::size_t first = 0; first < force.units.size(); first += 2) {
                std::string order = fmt::format("order to=T{} stance={}", dice.between(0, towns - 1),
                                                dice.roll(4) == 1 ? "evade" : "attack");
                for (const UnitId id :
                     std::span(force.units)
                         .subspan(first, std::min<std::size_t>(2, force.units.size() - first))) {
                    order += " unit=" + byId(campaign().forces.units, id).tag;
                }
                orders.push_back(order);
            }
        }
        return orders;
    }

    void act(const std::string& line) { session->act(requestFor(line)); }
    const Campaign& campaign() { return (state = session->state()).campaign; }

    void settleEverything() {
        while (!campaign().war.contacts.empty()) {
            const std::string contact = " contact=" + std::to_string(campaign().war.contacts.front().id);
            if (!refusalOf([&] { act("besiege" + contact); }).empty()) {
                act("quick" + contact);
            }
        }
    }

    Dice dice{GetParam(), "random-wars"};
    std::optional<Session> session;
    State state;
};

TEST_P(RandomWars, TheOrderOfEntryChangesNothingAndUndoRestoresEverything) {
    for (int turn = 0; turn < 4; ++turn) {
        const std::string start = tablesOf(file);
        std::vector<std::string> orders = someOrders();
        std::ranges::for_each(orders, [&](const std::string& order) { act(order); });
        act("execute");
        const std::string moved = tablesOf(file);
        for (std::size_t step = 0; step <= orders.size(); ++step) {
            session->undo();
        }
        ASSERT_EQ(tablesOf(file), start);
        for (std::size_t index = 1; index < orders.size(); ++index) {
            std::swap(orders[index],
                      orders[static_cast<std::size_t>(dice.between(0, static_cast<int>(index)))]);
        }
        std::ranges::for_each(orders, [&](const std::string& order) { act(order); });
        act("execute");
        const auto withoutLog = [](const std::string& tables) {
            return tables.substr(0, tables.find("[log]")) + tables.substr(tables.find("[march_legs]"));
        };
        ASSERT_EQ(withoutLog(tablesOf(file)), withoutLog(moved));
        settleEverything();
        act("end-turn");
    }
    text("check");
}

/// Where a track had come to at a moment within it.
double positionOn(const Track& track, int moment) {
    return std::lerp(track.from, track.to,
                     (moment - track.start) / std::max(1.0, static_cast<double>(track.end) - track.start));
}

bool haveCrossed(const Track& one, const Track& other) {
    const int from = std::max(one.start, other.start);
    const int until = std::min(one.end, other.end);
    const double before = positionOn(one, from) - positionOn(other, from);
    const double after = positionOn(one, until) - positionOn(other, until);
    // A meeting is rounded to a whole phase.
    return one.road == other.road && from < until && before * after < 0 && std::abs(after) > 0.5;
}

bool goesThrough(const Campaign& campaign, const Track& track, const Spot& spot, bool goesOn) {
    const Road& road = byId(campaign.roads, track.road);
    const bool between = spot.road == road.id && spot.along > std::min(track.from, track.to) &&
                         spot.along < std::max(track.from, track.to);
    return between || (goesOn && spotAlong(road, track.to) == spot);
}

TEST_P(RandomWars, EnemiesNeverPassAndNoUnitIsLostOrDoubled) {
    for (int turn = 0; turn < 8; ++turn) {
        for (const std::string& order : someOrders()) {
            if (dice.roll(3) > 1) {
                act(order);
            }
        }
        const Campaign before = campaign();
        act("execute");
        const Campaign after = campaign();
        std::multiset<UnitId> seen;
        for (const Force& force : forcesOf(after)) {
            seen.insert(force.units.begin(), force.units.end());
        }
        for (const Unit& unit : before.forces.units) {
            EXPECT_EQ(seen.count(unit.id), unit.removed() ? 0U : 1U);
            EXPECT_EQ(byId(after.forces.units, unit.id).strength, unit.strength);
        }
        const std::vector<Track>& tracks = after.war.tracks;
        for (const Track& track : tracks) {
            const bool goesOn = &track != &tracks.back() && (&track + 1)->leader == track.leader;
            EXPECT_TRUE(std::ranges::none_of(tracks, [&](const Track& other) {
                return other.side != track.side && haveCrossed(track, other);
            }));
            EXPECT_TRUE(std::ranges::none_of(forcesOf(after), [&](const Force& other) {
                return other.side != track.side && other.posting.arrived < track.start &&
                       !other.posting.inside && !byId(before.war.postings, other.units.front()).inside &&
                       goesThrough(after, track, other.posting.spot, goesOn);
            }));
        }
        settleEverything();
        act("end-turn");
    }
}

/// By trying every way out of a place.
bool canReachByEveryWay(const Campaign& campaign, SideId side, PlaceId from, const Spot& goal, int left) {
    if (goal.place == from) {
        return true;
    }
    const std::optional<SideId> owner = byId(campaign.places, from).holder;
    if (owner.value_or(side) != side ||
        std::ranges::any_of(campaign.sidesAt(from), [&](SideId other) { return other != side; })) {
        return false;
    }
    return std::ranges::any_of(campaign.roadsAt({from}), [&](const Road* road) {
        return (goal.road == road->id &&
                (road->from == from ? goal.along : road->phases - goal.along) <= left) ||
               (road->phases <= left &&
                canReachByEveryWay(campaign, side, road->otherEnd(from), goal, left - road->phases));
    });
}

bool isSuppliedByEveryWay(const Campaign& campaign, const Force& force) {
    const Spot& spot = force.posting.spot;
    return std::ranges::any_of(campaign.war.towns, [&](const Town& town) {
        const bool isOwn = byId(campaign.places, town.id).holder == force.side;
        const bool fromStores =
            isOwn && spot.place == town.id && town.stores > 0 && (town.walls > 0 || town.besieged);
        return fromStores || (isOwn && town.depot && !town.besieged && !force.posting.inside &&
                              canReachByEveryWay(campaign, force.side, town.id, spot, 8));
    });
}

TEST_P(RandomWars, SupplyEqualsASearchOfEveryWayAndNoCoinIsLostOrDoubled) {
    const auto coins = [&] {
        const std::vector<Player>& players = campaign().war.players;
        return std::accumulate(players.begin(), players.end(), 0,
                               [](int sum, const Player& player) { return sum + player.purse; });
    };
    for (int turn = 0; turn < 6; ++turn) {
        std::ranges::for_each(someOrders(), [&](const std::string& order) { act(order); });
        int expected = coins();
        act("transfer from=P1 to=P4 amount=3");
        act("execute");
        settleEverything();
        act("end-turn");
        const Campaign now = campaign();
        for (const Town& town : now.war.towns) {
            expected += town.besieged ? 0 : town.income;
        }
        const std::vector<Force> forces = forcesOf(now);
        for (const Force& force : forces) {
            expected -= static_cast<int>(force.units.size());
            EXPECT_EQ(SupplyLines(now, 8, force.side, spotsHostileTo(force.side, now, forces))
                          .feed(force.posting.spot),
                      isSuppliedByEveryWay(now, force));
        }
        EXPECT_EQ(coins(), expected);
    }
}

TEST_P(RandomWars, HiddenOrdersChangeNoByteOfAnotherPlayersPacket) {
    const Seat reader = findSeat(campaign(), "P1");
    const auto allThatHeIsSent = [&] {
        const std::filesystem::path out = folder.path() / "out";
        std::string bytes = text("show --as P1 --json") + text("log --as P1 --json") +
                            text("actions --as P1 --json") + text("print gazette") +
                            text("print packet --as P1");
        if (GetParam() == 1) {
            const Json files = json("print packets --as P1 -o '" + out.string() + "'").at("files");
            for (const Json& written : files) {
                bytes += bytesOf(written.get<std::string>());
            }
        }
        return bytes;
    };
    for (int turn = 0; turn < 3; ++turn) {
        const std::string before = allThatHeIsSent();
        std::vector<std::string> own;
        for (const std::string& order : someOrders()) {
            seatOf(*campaign().unitTagged(order.substr(order.rfind('=') + 1))) == reader
                ? own.push_back(order)
                : act(order);
        }
        EXPECT_TRUE(allThatHeIsSent() == before);
        std::ranges::for_each(own, [&](const std::string& order) { act(order); });
        act("execute");
        settleEverything();
        act("end-turn");
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWars, ::testing::Range(1, 7));

}  // namespace
}  // namespace adjutant::testing
