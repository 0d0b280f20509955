// Random maps and orders, from fixed seeds.
#include <fmt/format.h>

#include "campaign/edit/invariants.h"
#include "campaign/march/columns.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"
#include "support/retracing.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

constexpr int places = 5;
constexpr int units = 8;

/// Every place is on a chain, with random roads across it. Some are one-way.
std::string randomRoads(Dice& whims) {
    std::string rows;
    for (int from = 1; from <= places; ++from) {
        for (int to = from + 1; to <= places; ++to) {
            if (to == from + 1 || whims.roll(3) == 1) {
                const bool reversed = whims.roll(2) == 1;
                const int phases = whims.roll(6);
                rows += fmt::format("Town {},Town {},{},,,{}\n", reversed ? to : from, reversed ? from : to,
                                    phases, whims.roll(6) == 1 ? "yes" : "no");
            }
        }
    }
    return rows;
}

std::string randomRoster(Dice& whims, int sides) {
    std::string rows = "side,name,type,place\n";
    for (int unit = 1; unit <= units; ++unit) {
        const std::string type = whims.roll(2) == 1 ? "pike" : "light-cavalry";
        rows += fmt::format("Side {},Unit {},{},Town {}\n", unit % sides, unit, type, whims.roll(places));
    }
    return rows;
}

/// Many are refused, which must do no harm either.
std::string randomOrder(Dice& whims, const std::vector<Place>& map) {
    static const std::vector<std::string> orders{
        "march {unit} {to}",
        "march {unit} {to}",
        "march {unit} {to}",
        "march {unit} {to} 'via={place}'",
        "march {side} {to} together=yes",
        "march {side} {to}",
        "leave {unit} {to}",
        "advance",
        "advance",
        "advance bounds=1",
        "draw 'place={place}'",
        "draw",
        "halt {unit}",
        "march-on {side}",
        "turn-back {unit}",
        "force-entry {side}",
        "engage {unit}",
        "give-way {unit}",
        "give-way {unit}",
        "follow {unit}",
        "hold-edge {side} 'place={place}' 'edge={other}'",
        "hold-edge {side} 'place={place}' 'edge={other}'",
        "edit-road 'from={place}' {to} closed-for=2",
        "begin 'place={place}'",
        "end",
        "end 'winner=Side 1'",
        "adjourn",
        "result 'place={place}' 'winner=Side 0' bounds=1",
        "damage {unit} amount=8",
    };
    const std::string& order = whims.pick(orders);
    const std::string unit = fmt::format("'unit=Unit {}'", whims.roll(units));
    const std::string side = fmt::format("'side=Side {}'", whims.between(0, 1));
    const std::string& place = whims.pick(map).name;
    const std::string& other = whims.pick(map).name;
    return fmt::format(fmt::runtime(order), fmt::arg("unit", unit), fmt::arg("side", side),
                       fmt::arg("place", place), fmt::arg("other", other),
                       fmt::arg("to", "'to=" + other + "'"));
}

/// Tries every path that visits no place twice.
std::optional<int> bruteForce(const Campaign& campaign, PlaceId from, PlaceId to, std::set<PlaceId> visited) {
    if (from == to) {
        return 0;
    }
    visited.insert(from);
    std::optional<int> best;
    for (const Road& road : campaign.roads) {
        const bool usable =
            road.closedThrough < 0 && (road.from == from || (road.to == from && !road.oneWay));
        if (!usable || visited.contains(road.otherEnd(from))) {
            continue;
        }
        const std::optional<int> rest = bruteForce(campaign, road.otherEnd(from), to, visited);
        if (rest && (!best || *rest + road.phases < *best)) {
            best = *rest + road.phases;
        }
    }
    return best;
}

/// Its length by its own legs, or none if they do not lead there.
std::optional<int> walk(const Campaign& campaign, const Route& route, PlaceId at, PlaceId to) {
    int phases = 0;
    for (const Leg leg : route.legs) {
        if (startOf(campaign, leg) != at) {
            return std::nullopt;
        }
        at = endOf(campaign, leg);
        phases += byId(campaign.roads, leg.road).phases;
    }
    return at == to && phases == route.phases ? std::optional(phases) : std::nullopt;
}

TEST(RandomMaps, TheQuickestRouteEqualsABruteForceSearch) {
    const Skirmish blank;
    for (int seed = 1; seed <= 100; ++seed) {
        Dice whims(seed, "maps");
        Skirmish field = blank;
        field.addRoads(randomRoads(whims));
        Campaign campaign = field.campaign();
        byId(campaign.roads, RoadId{whims.between(1, places - 1)}).closedThrough = 1;
        const PlaceId barred{whims.roll(static_cast<int>(campaign.places.size()))};
        for (const Place& from : campaign.places) {
            for (const Place& to : campaign.places) {
                const auto route = quickestRoute(campaign, {.place = from.id}, {to.id}, {.places = {barred}});
                const std::set avoided{barred == to.id ? from.id : barred};
                ASSERT_EQ(
                    route ? std::optional(walk(campaign, *route, from.id, to.id).value_or(-1)) : std::nullopt,
                    bruteForce(campaign, from.id, to.id, avoided))
                    << seed << ": " << from.name << " to " << to.name;
            }
        }
    }
}

void expectEachUnitInOneSpot(const Campaign& campaign) {
    ASSERT_EQ(campaign.forces.units.size(), units);
    for (const Unit& unit : campaign.forces.units) {
        int spots = unit.place ? 1 : 0;
        for (const March& march : campaign.marches) {
            spots += march.inPlace ? 0 : static_cast<int>(std::ranges::count(march.units, unit.id));
            ASSERT_TRUE(march.along >= 0 &&
                        march.along <= byId(campaign.roads, march.route.at(0).road).phases);
        }
        EXPECT_EQ(spots, 1) << unit.name;
    }
}

/// Remembers which of each pair of enemies on one road is the further along it.
class Overtaking {
public:
    /// Whether any pair has changed its order without either leaving the road. `events` are those since the
    /// last look.
    bool seenIn(const Campaign& campaign, const std::vector<Event>& events) {
        // Within one action a unit can leave a road by a place and come back, so note who came to one.
        std::set<UnitId> left;
        for (const Event& event : events) {
            if (event.about.unit && (event.kind == "record-retreat" || event.kind == "record-arrives")) {
                left.insert(*event.about.unit);
            }
        }
        Order now;
        bool passed = false;
        for (const Unit& one : campaign.forces.units) {
            for (const Unit& other : campaign.forces.units) {
                const March* first = marchOf(campaign, one.id);
                const March* second = marchOf(campaign, other.id);
                if (one.side >= other.side || !shareARoad(first, second)) {
                    continue;
                }
                const auto key = std::tuple(one.id, other.id, first->route.front().road);
                const std::pair legs(first->route.size(), second->route.size());
                const auto old = order_.find(key);
                const bool stayed = old != order_.end() && old->second.second == legs &&
                                    !left.contains(one.id) && !left.contains(other.id);
                const int before = stayed ? old->second.first : 0;
                const int lead = first->along - second->along;
                passed = passed || before * lead < 0;
                now[key] = {lead != 0 ? lead : before, legs};
            }
        }
        order_ = now;
        return passed;
    }

private:
    static bool shareARoad(const March* first, const March* second) {
        return first != nullptr && second != nullptr && !first->inPlace && !second->inPlace &&
               first->route.front().road == second->route.front().road;
    }

    /// The lead, and how many legs each had left.
    using Order =
        std::map<std::tuple<UnitId, UnitId, RoadId>, std::pair<int, std::pair<std::size_t, std::size_t>>>;
    Order order_;
};

bool marchesThroughAnEnemy(const Campaign& campaign) {
    return std::ranges::any_of(campaign.marches, [&](const March& march) {
        return march.inPlace && march.state != March::State::Ordered &&
               campaign.sidesAt(startOf(campaign, march.route.front())).size() > 1;
    });
}

TEST(RandomOrders, NoUnitIsLostOrDoubledAndEnemiesNeverPassEachOther) {
    std::set<std::string> happened;
    for (int seed = 1; seed <= 60; ++seed) {
        Dice whims(seed, "orders");
        Skirmish field(builtInRules("simon-ecw"), seed, randomRoster(whims, 2 + (seed % 2)));
        field.addRoads(randomRoads(whims));
        Overtaking overtaking;
        for (int step = 0; step < 200 && !HasFailure(); ++step) {
            const std::string order =
                randomOrder(whims, {field.campaign().places.begin(), field.campaign().places.end()});
            SCOPED_TRACE(fmt::format("seed {}, step {}: {}", seed, step, order));
            Account account;
            EXPECT_THAT(refusalOf([&] { account = field.act(order); }), Not(HasSubstr("does not hold")));
            for (const Event& event : account.events) {
                happened.insert(event.kind);
            }
            expectEachUnitInOneSpot(field.campaign());
            EXPECT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
            EXPECT_FALSE(overtaking.seenIn(field.campaign(), account.events));
            EXPECT_FALSE(marchesThroughAnEnemy(field.campaign()));
        }
    }
    EXPECT_THAT(happened, ::testing::IsSupersetOf({"meeting", "deploys", "turns-back", "waits-at-edge",
                                                   "retreat", "joins-battle", "follows"}));
}

class RandomOrdersOnAFile : public CampaignTest, public ::testing::WithParamInterface<int> {};

TEST_P(RandomOrdersOnAFile, HistoryMatchesWhatWasShownAndUndoRestoresEveryTable) {
    Dice whims(GetParam(), "orders on a file");
    create(randomRoster(whims, 2));
    text("import --roads " +
         save("roads.csv", "from,to,phases,from-edge,to-edge,one-way\n" + randomRoads(whims)));
    constexpr std::size_t imports = 2;
    Session session(file);
    std::vector<std::string> states{tablesOf(file)};
    std::vector<std::string> shown{text("show --json") + text("show --json --as 'Side 1'")};
    for (int step = 0; step < 90; ++step) {
        const Request order = requestFor(randomOrder(whims, session.look().view.places));
        if (refusalOf([&] { session.act(order); }).empty()) {
            states.push_back(tablesOf(file));
            shown.push_back(text("show --json") + text("show --json --as 'Side 1'"));
        }
    }
    ASSERT_GT(states.size(), 10);
    EXPECT_THAT(faultsIn(session), IsEmpty());
    for (std::size_t done = 0; done < shown.size(); ++done) {
        const std::string show = fmt::format("show --json --at {}", imports + done);
        ASSERT_EQ(text(show) + text(show + " --as 'Side 1'"), shown[done]) << show;
    }
    expectUndoAndRedoToRetrace(session, states);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomOrdersOnAFile, ::testing::Range(1, 4));

}  // namespace
}  // namespace adjutant::testing
