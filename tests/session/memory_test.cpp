// The campaign stays in memory, and only what has changed is written, read, kept up and shown again. None of
// that may change a result.
#include <fmt/format.h>

#include "campaign/time/upkeep.h"
#include "db/campaign_loader.h"
#include "db/campaign_rows.h"
#include "json/snapshot.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

constexpr int towns = 70;
constexpr int garrisons = 150;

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
    for (int unit = 0; unit < garrisons; ++unit) {
        const int town = unit < 8 ? 1 : whims.roll(towns);
        rows += fmt::format("{0},Brigade {1},Colonel {1},Unit {2},{3},Town {4}\n",
                            unit % 2 == 0 ? "Red" : "Blue", (unit / 6 * 2) + (unit % 2), unit,
                            whims.roll(3) == 1 ? "light-cavalry" : "musketeers", town);
    }
    return rows;
}

constexpr const char* countersAndADailyRule = R"(game = "simon-ecw"
[counters.treasury]
on = "side"
[counters.forage]
on = "place"
[actions.regrowth]
runs = "each day"
for-each = "place"
effects = "add 1 to place.forage"
)";

std::string describe(const Snapshot& snapshot) {
    std::string text = dump(toJson(snapshot), 1);
    for (const UnitView& unit : snapshot.view.units) {
        text += fmt::format("\n{} {}", unit.name, unit.record ? unit.record->freshLosses : -1);
    }
    for (const SightingView& seen : snapshot.view.sightings) {
        text += fmt::format("\n{} {}", seen.text, seen.sighting.bound);
    }
    for (const Standing& standing : snapshot.view.standings) {
        text +=
            fmt::format("\n{} {} {}", standing.points.value_or(0), standing.strength, standing.unitsLost());
    }
    for (const Officer& officer : snapshot.view.officers) {
        text += fmt::format("\n{}", numberOf(officer.ridesWith.value_or(UnitId{})));
    }
    return text;
}

class Memory : public CampaignTest, public ::testing::WithParamInterface<int> {
protected:
    void SetUp() override {
        create(randomRoster(whims), save("rules.toml", countersAndADailyRule));
        text("import --roads " + save("roads.csv", randomRoads(whims)));
        text(fmt::format("do set field=rest-phases value={}", GetParam() % 2 * 2));
        text("do set field=bounds-a-day value=1");
        text("do begin 'place=Town 1' --auto");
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
            session.act(
                requestFor("draw 'place=" + shown.view.nameOf(shown.view.battles.front().place) + "'"));
        } else if (roll <= 5) {
            session.playOneMove();
        } else if (roll == 6 && shown.undo && shown.undo->number > setUpActions) {
            shown.redo ? session.redo() : session.undo();
        } else {
            session.act(requestFor(randomOrder(shown.view)));
        }
    }

    static constexpr int setUpActions = 4;
    Dice whims{GetParam(), "memory"};
};

TEST_P(Memory, IsWhatTheFileHoldsWhoeverWroteAndAViewThatIsKeptUpIsAFreshOne) {
    std::array sessions{Session(file), Session(file)};
    const Viewpoint referee{.provisional = true};
    const Viewpoint red{findSeat(sessions.front().state().campaign, "Red")};
    Snapshot shown = sessions.front().look(referee);
    Snapshot shownToRed;
    int marching = 0;
    for (int step = 0; step < 90 && !HasFailure(); ++step) {
        SCOPED_TRACE("step " + std::to_string(step));
        Session& writer = sessions.at(whims.roll(4) == 1 ? 1 : 0);
        EXPECT_THAT(refusalOf([&] { takeRandomStep(writer, shown); }),
                    Not(HasMatch("does not hold|damaged")));
        const Session fresh(file);
        sessions.front().look(referee, shown);
        EXPECT_EQ(describe(shown), describe(fresh.look(referee)));
        sessions.front().look(red, shownToRed);
        EXPECT_EQ(describe(shownToRed), describe(fresh.look(red)));

        State state = fresh.state();
        const db::Tables rows = db::rowsOf(state.campaign);
        EXPECT_TRUE(db::rowsOf(writer.state().campaign) == rows);
        keepUpQuietly(state.campaign, state.game());
        EXPECT_TRUE(db::rowsOf(state.campaign) == rows) << "keeping up what was stirred missed something";
        marching += shown.view.marches.empty() ? 0 : 1;
    }
    EXPECT_GT(marching, 0);
    EXPECT_THAT(faultsIn(sessions.front()), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Seeds, Memory, ::testing::Range(1, 7));

using KeptUpView = CampaignTest;

TEST_F(KeptUpView, HasTheBoardsOfPlacesWithNoBattleToo) {
    text("new --seed 1 --sample rome-carthage");
    text("do add-place name=Elsewhere");
    Session session(file);
    Snapshot shown;
    for (int move = 0; move < 20; ++move) {
        session.playOneMove();
        session.look({}, shown);
        ASSERT_EQ(shown.view.boards.size(), 2);
        ASSERT_EQ(describe(shown), describe(Session(file).look()));
    }
}

TEST_F(KeptUpView, FollowsAnotherProgramThatUndoesAndThenDoesSomethingElse) {
    create();
    Session session(file);
    session.act(requestFor("damage unit=Redcoats amount=1"));
    Snapshot shown = session.look();
    text("undo");
    text("do damage unit=Bluecoats amount=2");
    text("do damage unit=Scouts amount=2");
    session.look({}, shown);
    EXPECT_EQ(describe(shown), describe(Session(file).look()));
}

TEST_F(KeptUpView, FollowsAWriteThatIsInNoJournal) {
    create();
    const Session session(file);
    Snapshot shown = session.look();
    runSql(file, "UPDATE units SET strength = 3 WHERE name = 'Redcoats'");
    session.look({}, shown);
    EXPECT_EQ(std::ranges::find(shown.view.units, "Redcoats", &UnitView::name)->record.value().strength, 3);
}

}  // namespace
}  // namespace adjutant::testing
