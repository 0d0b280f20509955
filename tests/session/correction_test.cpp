#include <algorithm>
#include <set>

#include "session/queries/contents.h"
#include "session/queries/log.h"
#include "session/queries/playback.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/files.h"
#include "support/matchers.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

class Correcting : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    /// Returns its number.
    std::string take(const std::string& action) {
        return json("do " + action + " --auto")["entry"]["number"].dump();
    }
};

TEST_F(Correcting, ARangeIsMendedWithTheSameDiceAndThePlayersAreToldWhatToRubOut) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 65,65,10,1");
    take("fire unit=Whitecoats target=Greencoats range=8");
    const Json later = json("log")["entries"].back();
    ASSERT_EQ(unit("Redcoats")["strength"], 15);
    const std::string before = tablesOf(file);

    EXPECT_THAT(text("correct " + volley + " range=12 --dry-run"), HasSubstr("Rub out 2 boxes on Redcoats."));
    EXPECT_EQ(tablesOf(file), before);
    EXPECT_THAT(text("correct " + volley + " range=12"), HasSubstr("Rub out 2 boxes on Redcoats."));
    EXPECT_EQ(unit("Redcoats")["strength"], 17);
    EXPECT_THAT(text("log"), AllOf(HasSubstr("Rolled 65, 65, 10: 1 hit."),
                                   HasSubstr(R"x(Corrected (range 12", not 8").)x")));
    EXPECT_THAT(json("log")["entries"].get<std::vector<Json>>(), Contains(later));
    text("undo");
    EXPECT_EQ(tablesOf(file), before);
    EXPECT_THAT(text("log"), Not(HasSubstr("Corrected")));
}

TEST_F(Correcting, TheRightTargetTakesTheLossesAndTheFallBack) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 1,99,99,100");
    EXPECT_THAT(text("correct " + volley + " target=Bluecoats"),
                AllOf(HasSubstr("Rub out 2 boxes on Redcoats."), HasSubstr("Move Redcoats forward 8\"."),
                      HasSubstr("Cross off 2 boxes from Bluecoats."), HasSubstr("Move Bluecoats back 8\".")));
    EXPECT_THAT(text("log"), ::testing::ContainsRegex("target p. Bluecoats, not p. Redcoats"));
}

TEST_F(Correcting, AThrowThatOneCorrectionLeavesUnusedComesBackWithTheNext) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 65,99,99,97");
    text("correct " + volley + " range=12");
    ASSERT_EQ(unit("Redcoats")["strength"], 18);
    text("correct " + volley + " range=8");
    EXPECT_THAT(text("log"), HasSubstr("rolled 97"));
}

TEST_F(Correcting, AStruckActionFreesItsUnitAndCanBePutBack) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 1,1,1,1");
    text("correct " + volley + " --strike");
    EXPECT_EQ(unit("Redcoats")["strength"], 18);
    EXPECT_TRUE(unit("Firelocks")["ready"]);
    EXPECT_THAT(text("log"), HasSubstr("An action was struck out (Fire: Firelocks, Redcoats)."));
    text("correct " + volley);
    EXPECT_EQ(unit("Redcoats")["strength"], 15);
}

TEST_F(Correcting, ALaterActionThatCouldNotStandIsNamedBeforeAnythingChanges) {
    const std::string first = take("fire unit=Firelocks target=Redcoats range=8");
    const std::string second = take("fire unit=Whitecoats target=Greencoats range=8");
    EXPECT_THAT(refusal("correct " + first + " unit=Whitecoats"),
                AllOf(HasSubstr("Action " + second + " (Fire: Whitecoats, Greencoats) could no longer stand"),
                      HasSubstr("already fired"), HasSubstr("--force")));
    EXPECT_THAT(refusal("correct 999"), HasSubstr("There is no action 999"));
    EXPECT_THAT(refusal("correct 1 name=Other"), HasSubstr("is an import"));
    text("correct " + first + " unit=Whitecoats --force");
    EXPECT_THAT(text("log"), HasSubstr("overrules \"once a card\""));
}

TEST_F(Correcting, AnImportAndAChangeOfRulesInBetweenStayWhereTheyWere) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 65,65,10,1");
    text("rules fire.chance=5");
    text("import " + save("more.csv", secondTableRoster));
    text("correct " + volley + " range=12");
    EXPECT_EQ(unit("Redcoats")["strength"], 17);
    EXPECT_EQ(unit("Garrison")["strength"], 18);
    EXPECT_THAT(text("rules --changed"), HasSubstr("fire.chance"));
    text("check");
}

TEST_F(Correcting, MistypedDiceAreReplacedAndACountOfHitsIsKeptWhileItFits) {
    const std::string counted = take("fire unit=Firelocks target=Redcoats range=8 --hits 2 --dice 1");
    text("correct " + counted + " target=Bluecoats");
    EXPECT_EQ(unit("Bluecoats")["strength"], 14);
    text("correct " + counted + " --dice 1,2,3");
    EXPECT_EQ(unit("Bluecoats")["strength"], 13);
}

TEST_F(Correcting, TellsASideNothingOfWhatItCouldNotRead) {
    const std::string ruling = take("set side=Royalist field=command-points value=9");
    const std::string seen = text("log --as Parliament");
    EXPECT_THAT(text("correct " + ruling + " value=7"), HasSubstr("Command points 7, not 9"));
    EXPECT_EQ(text("log --as Parliament"), seen);
}

TEST_F(Correcting, AWindowThatIsOpenFollowsItAndPlaybackShowsTheMendedPast) {
    const std::string volley = take("fire unit=Firelocks target=Redcoats range=8 --dice 1,1,1,1");
    Session open(file);
    open.keepShadow();
    static_cast<void>(open.look());
    text("correct " + volley + " target=Bluecoats");
    EXPECT_EQ(refusalOf([&] { open.act(requestFor("draw")); }), "");
    EXPECT_EQ(itemNamed(json("show --at " + volley)["units"], "Bluecoats")["strength"], 13);
    EXPECT_EQ(itemNamed(json("show --at 1")["units"], "Redcoats")["strength"], 18);
}

class RandomCorrections : public CampaignTest, public ::testing::WithParamInterface<const char*> {
protected:
    static std::vector<LogEntry> logOf(const Session& session) {
        std::vector<LogEntry> entries;
        readLog(session, {}, std::nullopt, [&](const LogEntry& entry) { entries.push_back(entry); });
        return entries;
    }

    static void addUnits(std::set<UnitId>& units, const LogEntry& entry) {
        for (const Event& event : entry.events) {
            for (const std::optional<UnitId> unit : {event.about.unit, event.about.target}) {
                if (unit) {
                    units.insert(*unit);
                }
            }
        }
    }

    /// One that shares no unit with the corrected action, or with any that does, has the same dice and
    /// losses.
    static void expectTheRestAsItWas(const std::vector<LogEntry>& old, const std::vector<LogEntry>& now,
                                     int corrected) {
        const auto outcomeOf = [](const LogEntry& entry) {
            std::vector<std::pair<Throw, int>> outcome;
            for (const Event& event : entry.events) {
                if (!event.dice.rolled.empty() || event.kind == "loss") {
                    outcome.emplace_back(event.dice, event.values.get(Key<int>{"amount"}));
                }
            }
            return outcome;
        };
        std::set<UnitId> touched;
        for (const LogEntry& entry : old) {
            const LogEntry& again = *std::ranges::find(now, entry.number, &LogEntry::number);
            std::set<UnitId> own;
            addUnits(own, entry);
            addUnits(own, again);
            if (entry.number == corrected ||
                std::ranges::any_of(own, [&](UnitId unit) { return touched.contains(unit); })) {
                touched.merge(own);
            } else if (entry.number < corrected || !own.empty()) {
                EXPECT_TRUE(outcomeOf(entry) == outcomeOf(again)) << entry.number << " after " << corrected;
            }
        }
    }
};

TEST_P(RandomCorrections, ToWhatItWasChangesNothingTheRestKeepsItsDiceAndUndoRestoresAll) {
    text(std::string("new --seed 3 --sample ") + GetParam());
    Session session(file);
    for (int move = 0;
         move < 45 && session.state().campaign.war.turn < 2 && session.playOneMove().action != "end";
         ++move) {
    }
    const std::string before = tablesOf(file);
    const std::vector<LogEntry> old = logOf(session);
    Dice whims(3, GetParam());
    int made = 0;
    for (int trial = 0; trial < 8; ++trial) {
        const int number = whims.pick(old).number;
        const Request was = pastRequest(session, number).value().request;
        ASSERT_EQ(session.correct({number, was.arguments}).done->number, 0) << number;
        ASSERT_EQ(tablesOf(file), before);

        const bool hasRange =
            std::ranges::count(was.arguments, "range", [](const auto& each) { return each.first; }) > 0;
        const Correction change = hasRange ? Correction{number, {{"range", "1"}, {"cover", "yes"}}}
                                           : Correction{.number = number, .strike = true};
        if (refusalOf([&] { session.correct(change); }).empty() && tablesOf(file) != before) {
            ++made;
            EXPECT_THAT(faultsIn(session), IsEmpty());
            expectTheRestAsItWas(old, logOf(session), number);
            session.undo();
        }
        ASSERT_EQ(tablesOf(file), before);
    }
    EXPECT_GT(made, 0);
}

INSTANTIATE_TEST_SUITE_P(EveryGame, RandomCorrections,
                         ::testing::Values("edgehill", "brown-farm", "three-wings", "rome-carthage",
                                           "battle-lines", "two-bridges", "england-1643"));

}  // namespace
}  // namespace adjutant::testing
