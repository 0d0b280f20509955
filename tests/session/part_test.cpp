// Play loads only a part of a campaign, and the window reads only a part again. Neither may change a result.
#include "db/part.h"

#include <fmt/format.h>

#include "db/campaign_loader.h"
#include "db/campaign_rows.h"
#include "json/snapshot.h"
#include "session/perform.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

constexpr int towns = 24;
constexpr int units = 54;

/// A long, thin country, so that most of it is out of sight of any march.
std::string randomRoads(Dice& whims) {
    std::string rows = "from,to,phases\n";
    for (int town = 2; town <= towns; ++town) {
        rows += fmt::format("Town {},Town {},{}\n", std::max(1, town - whims.roll(2)), town, whims.roll(4));
    }
    return rows;
}

/// The first few are at the battle. A brigade may be split between distant towns.
std::string randomRoster(Dice& whims) {
    std::string rows = "side,brigade,officer,name,type,place\n";
    for (int unit = 0; unit < units; ++unit) {
        const int town = unit < 8 ? 1 : whims.roll(towns);
        rows += fmt::format("{0},Brigade {1},Colonel {1},Unit {2},{3},Town {4}\n",
                            unit % 2 == 0 ? "Red" : "Blue", (unit / 6 * 2) + (unit % 2), unit,
                            whims.roll(3) == 1 ? "light-cavalry" : "musketeers", town);
    }
    return rows;
}

std::string describe(const Snapshot& snapshot) {
    std::string text = dump(toJson(snapshot), 1);
    for (const UnitView& unit : snapshot.view.units) {
        text += fmt::format("\n{} {} {} {}", unit.name, unit.record->ready, unit.record->freshLosses,
                            unit.record->yetToEnter);
    }
    for (const SightingView& seen : snapshot.view.sightings) {
        text += fmt::format("\n{} {}", seen.text, seen.sighting.bound);
    }
    for (const Standing& standing : snapshot.view.standings) {
        text += fmt::format("\n{} {} {}", standing.points.value_or(0), standing.strength, standing.unitsLost);
    }
    for (const Officer& officer : snapshot.view.officers) {
        text += fmt::format("\n{}", numberOf(officer.ridesWith.value_or(UnitId{})));
    }
    return text;
}

class PartOfACampaign : public CampaignTest, public ::testing::WithParamInterface<int> {
protected:
    void SetUp() override {
        create(randomRoster(whims));
        text("import --roads " + save("roads.csv", randomRoads(whims)));
        text(fmt::format("do set field=rest-phases value={}", GetParam() % 2 * 2));
        text("do begin 'place=Town 1' --auto");
    }

    void drawAndCompareWithTheWhole(Session& session, PlaceId table) {
        db::Database database(file);
        Campaign whole;
        database.read([&] {
            whole = db::loadCampaign(database);
            const auto part = db::partForACard(database, session.rules()->game->spec().common);
            cardsOnAPart += part && part->units.size() < units && !whole.marches.empty() ? 1 : 0;
        });
        const Performance expected =
            perform(*session.rules(), whole, {"draw", Arguments(Values{{"place", numberOf(table)}})},
                    {Unanswered::Default});
        const Outcome outcome = session.act(requestFor("draw 'place=" + whole.nameOf(table) + "'"));
        database.read([&] { whole = db::loadCampaign(database); });
        EXPECT_TRUE(db::rowsOf(whole) == db::rowsOf(expected.campaign));
        EXPECT_EQ(std::ssize(outcome.done.value().events),
                  std::ranges::count_if(expected.events, [](const Event& event) {
                      return mayRead(event, std::nullopt, false);
                  }));
    }

    std::string randomOrder(const View& view) {
        static const std::vector<std::string> orders{
            "march {unit} {to}",      "march {unit} {to}",      "march {unit} {to}",
            "leave {unit} {to}",      "damage {unit} amount=9", "damage {unit} amount=30",
            "engage {unit}",          "give-way {unit}",        "begin",
            "end winner=Red {place}", "draw {place} --wait"};
        const UnitView& unit = whims.pick(view.units);
        const std::string from = unit.place ? view.nameOf(*unit.place) : "";
        const int town = from.starts_with("Town ") ? std::stoi(from.substr(5)) : 1;
        const std::string to = fmt::format("Town {}", std::clamp(town + whims.between(-3, 3), 1, towns));
        const std::string table = view.battles.empty() ? to : view.nameOf(view.battles.back().place);
        return fmt::format(fmt::runtime(whims.pick(orders)), fmt::arg("unit", "unit=" + unit.record->tag),
                           fmt::arg("to", "'to=" + to + "'"), fmt::arg("place", "'place=" + table + "'"));
    }

    void takeRandomStep(Session& session, const Snapshot& shown) {
        const int roll = whims.roll(10);
        if (shown.pending) {
            session.cancel();
        } else if (roll <= 4 && !shown.view.battles.empty()) {
            drawAndCompareWithTheWhole(session, shown.view.battles.front().place);
        } else if (roll <= 5) {
            session.playOneMove();
        } else if (roll == 6 && shown.undo && !shown.undo->starts_with("Import")) {
            shown.redo ? session.redo() : session.undo();
        } else {
            session.act(requestFor(randomOrder(shown.view)));
        }
    }

    Dice whims{GetParam(), "parts"};
    int cardsOnAPart = 0;
};

TEST_P(PartOfACampaign, GivesWhatTheWholeWouldAndARefreshedViewIsAFreshOne) {
    Session session(file);
    Session onlooker(file);
    Snapshot shown;
    session.refresh(shown);
    for (int step = 0; step < 120 && !HasFailure(); ++step) {
        SCOPED_TRACE("step " + std::to_string(step));
        EXPECT_THAT(refusalOf([&] { takeRandomStep(session, shown); }),
                    Not(::testing::ContainsRegex("does not hold|damaged")));
        session.refresh(shown);
        EXPECT_EQ(describe(shown), describe(onlooker.look({.provisional = true})));
    }
    EXPECT_GT(cardsOnAPart, 0);
    EXPECT_THAT(session.check(), IsEmpty());
}

using RefreshedBoards = CampaignTest;

TEST_F(RefreshedBoards, IncludeThoseOfPlacesWithNoBattle) {
    text("new --seed 1 --sample rome-carthage");
    text("do add-place name=Elsewhere");
    Session session(file);
    Session onlooker(file);
    Snapshot shown;
    for (int move = 0; move < 20; ++move) {
        session.playOneMove();
        session.refresh(shown);
        ASSERT_EQ(shown.view.boards.size(), 2);
        ASSERT_EQ(describe(shown), describe(onlooker.look({.provisional = true})));
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, PartOfACampaign, ::testing::Range(1, 7));

}  // namespace
}  // namespace adjutant::testing
