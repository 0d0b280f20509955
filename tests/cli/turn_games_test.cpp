// The games that go by turns, on real files: their samples, their campaigns and random play.
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"
#include "support/retracing.h"

namespace adjutant::testing {
namespace {

std::vector<const UnitView*> onTheTable(const View& view,
                                        const std::function<bool(const UnitView&)>& qualify) {
    std::vector<const UnitView*> units;
    for (const UnitView& unit : view.units) {
        if (!unit.removed && !unit.record->yetToEnter && qualify(unit)) {
            units.push_back(&unit);
        }
    }
    return units;
}

std::string legalAction(const View& view, Dice& whims) {
    const Situation& now = view.battles.at(0).situation;
    if (now.ready.empty() || whims.roll(3) == 1) {
        return "next";
    }
    const UnitView& unit = byId(view.units, whims.pick(now.ready));
    const auto enemies = onTheTable(
        view, [&](const UnitView& other) { return other.side != unit.side && other.record->states.empty(); });
    if (enemies.empty()) {
        return "next";
    }
    const std::string action =
        now.implied.back() + " unit=" + unit.record->tag + " target=" + whims.pick(enemies)->record->tag;
    if (action.starts_with("fire")) {
        return action + " range=" + std::to_string(whims.roll(6));
    }
    const auto friends =
        onTheTable(view, [&](const UnitView& other) { return other.record->ready && other.id != unit.id; });
    return friends.empty() ? action : action + " attacker-support=" + whims.pick(friends)->record->tag + "@5";
}

class TurnGame : public CampaignTest, public ::testing::WithParamInterface<std::string> {
protected:
    void SetUp() override { text("new --seed 1 --sample " + GetParam()); }

    std::map<std::string, int> strengthsOf(const Json& side) {
        std::map<std::string, int> strengths;
        const Json state = json("show");
        for (const Json& each : state.at("units")) {
            if (each.at("side") == side) {
                strengths[each.at("name")] = each.at("strength");
            }
        }
        return strengths;
    }
};

TEST_P(TurnGame, TheSamplePlaysItselfAndCarriesItsLossesToASecondTable) {
    const Json before = json("show");
    const std::string first = before.at("places").at(0).at("name");
    text("import --roads " +
         save("roads.csv", "from,to,phases\n" + first + ",Ford,3\n" + first + ",Rear,9\n"));
    const Json winner = json("play --auto").at("winner");
    ASSERT_NE(winner, "draw");
    const Json& one = before.at("sides").at(0).at("name");
    const std::string loser = winner == one ? before.at("sides").at(1).at("name") : one;
    const std::map<std::string, int> worn = strengthsOf(winner);
    ASSERT_TRUE(std::ranges::any_of(before.at("units"), [&](const Json& fresh) {
        return fresh.at("side") == winner && fresh.at("strength") > worn.at(fresh.at("name"));
    }));

    text("do add-unit name=Garrison place=Ford side=" + loser +
         " type=" + before.at("units").at(0).at("type").get<std::string>());
    text("do march side=" + loser + " 'from=" + first + "' to=Rear");
    text("do march side=" + winner.get<std::string>() + " 'from=" + first + "' to=Ford together=yes");
    text("do advance bounds=3");
    text("do begin place=Ford --auto");
    EXPECT_EQ(strengthsOf(winner), worn);
    EXPECT_EQ(json("play --auto").at("place"), "Ford");
    text("check");
}

TEST_P(TurnGame, RandomPlayWithRealDiceSurvivesReopeningAndUndoesToItsStart) {
    text("do set field=dice value=players");
    text("do begin --auto");
    Dice whims(7, GetParam());
    Session session(file);
    std::vector<std::string> states{tablesOf(file)};
    std::set<std::string> asked;
    for (int action = 0; action < 40; ++action) {
        Outcome outcome = session.act(requestFor(legalAction(session.look().view, whims) + " --wait"));
        while (outcome.pending) {
            const Prompt question = outcome.pending->question.value();
            asked.insert(question.key);
            EXPECT_THAT(question.text, Not(HasMatch("(^| )\\?|[{}]"))) << question.key;
            outcome = Session(file).answer(whims.roll(2) == 1 ? "" : std::to_string(whims.roll(2)));
        }
        states.push_back(tablesOf(file));
    }
    EXPECT_GE(asked.size(), 4);
    EXPECT_THAT(faultsIn(session), IsEmpty());
    expectUndoAndRedoToRetrace(session, states);
}

INSTANTIATE_TEST_SUITE_P(Samples, TurnGame, ::testing::Values("three-wings", "brown-farm", "gap-game"));

using TurnGames = CampaignTest;

TEST_F(TurnGames, ThreeWingsHasTheDesignersMeleeAndPlayersEnterOnlyTheirHits) {
    text("new --sample three-wings");
    text("do set field=dice value=players");
    text(
        "do melee unit=s1 target=p1 attacker-support=s2@2 attacker-support=s3@4 defender-support=p2@3 "
        "--force --wait");
    for (const std::string face : {"3", "83", "81", "1"}) {
        text("answer " + face);
    }
    EXPECT_THAT(text("answer 82"), HasSubstr("throw 38 dice"));
    EXPECT_THAT(refusal("answer 39"), HasSubstr("38"));
    EXPECT_THAT(text("answer 11"), HasSubstr("throw 17 dice"));
    EXPECT_THAT(text("answer 5 --auto"), AllOf(HasSubstr("11 hits"), HasSubstr("6 boxes from Libyan Horse")));
}

TEST_F(TurnGames, SheetsPrintByPlayerAndAWingCanBeGivenToOne) {
    create(ancientsRoster, "simon-ancients");
    text("do set formation=Seleucid/Left field=player 'value=Player 5'");
    EXPECT_EQ(unit("Lydians").at("player"), "Player 5");
    const std::string pdf = "'" + (folder.path() / "sheets.pdf").string() + "'";
    EXPECT_EQ(json("print sheets -o " + pdf).at("pages"), 5);
    EXPECT_EQ(json("print sheets --player 'player 5' -o " + pdf).at("pages"), 1);
    EXPECT_THAT(outputOf("pdftotext " + pdf + " -"),
                AllOf(HasSubstr("Player 5"), HasSubstr("Persians"), Not(HasSubstr("Phalanx"))));
}

TEST_F(TurnGames, ASidesLevelsAreKeptFromItsEnemy) {
    const auto knownAfter = [this](const std::string& control) {
        std::filesystem::remove(file);
        create(americanRoster, "simon-acw");
        text("do levels side=Confederate --wait");
        EXPECT_THAT(text("answer " + control), Not(HasSubstr(control)));
        text("do begin");
        text("do fire unit=Wisconsin target=Texas range=5 --force --dice 1,1,1");
        return text("show --as Union --json") + text("log --as Union --json");
    };
    const std::string known = knownAfter("93");
    EXPECT_EQ(knownAfter("48"), known);
}

}  // namespace
}  // namespace adjutant::testing
