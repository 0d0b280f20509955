#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "support/boards.h"
#include "support/chances.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

class Acw : public ::testing::Test {
protected:
    /// Begins the battle if need be, and goes on to the next phase of that name.
    void reach(const std::string& phase) {
        if (field.campaign().openBattles().empty()) {
            field.act("begin");
        }
        for (int tries = 0; tries < 10; ++tries) {
            if (field.act("next").texts("phase", "title").at(0) == phase) {
                return;
            }
        }
        FAIL() << "There is no phase " << phase;
    }

    [[nodiscard]] std::vector<std::string> markersOn(const std::string& unit) const {
        std::vector<std::string> texts;
        for (const Marker& marker : field.sheet(unit).markers) {
            texts.push_back(marker.text);
        }
        return texts;
    }

    [[nodiscard]] std::pair<int, int> unionLevels() const {
        const Values levels = viewOf(field.campaign(), *field.rules().game, std::nullopt).sides.at(0).options;
        return {levels.get(Key<int>{"control"}), levels.get(Key<int>{"morale"})};
    }

    /// The markers that an action would give, the attacker's first.
    [[nodiscard]] std::vector<std::string> severities(const std::string& line) const {
        return Skirmish(field).act(line).texts("casualty", "severity");
    }

    void mark(const std::string& unit, const std::string& severity, int count = 1) {
        field.act("set unit=" + unit + " field=" + severity + " value=" + std::to_string(count));
    }

    Skirmish field{builtInRules("simon-acw"), 1, americanRoster};
};

TEST_F(Acw, ASplitMustMake140WithNeitherLevelOver100) {
    EXPECT_EQ(unionLevels(), std::pair(70, 70));
    EXPECT_EQ(field.refusal("levels side=Union control=70 morale=70"), "");
    EXPECT_EQ(field.refusal("levels side=Union control=100 morale=40"), "");
    EXPECT_THAT(field.refusal("levels side=Union control=90 morale=60"), HasSubstr("make 150"));
    EXPECT_THAT(field.refusal("levels side=Union control=110 morale=30"), HasSubstr("100"));
    EXPECT_THAT(field.refusal("levels side=Union control=30"), HasSubstr("from 40 to 100"));
    EXPECT_EQ(unionLevels(), std::pair(100, 40));
}

TEST_F(Acw, ALevelThatIsLeftOutTakesTheRest) {
    field.act("levels side=Union morale=85");
    EXPECT_EQ(unionLevels(), std::pair(55, 85));
    field.act("set side=Union field=control value=95");
    EXPECT_EQ(unionLevels(), std::pair(95, 45));
}

TEST_F(Acw, TheSplitIsAskedInSecretWithWhatEachNumberMeans) {
    const Prompt question = field.act("levels --wait").question.value();
    EXPECT_TRUE(question.secret);
    EXPECT_THAT(question.meanings.rows.at(static_cast<std::size_t>(75 - question.least)).cells,
                ElementsAre("75", "65", "75%", "65%", "37%", "38%", "25%"));
}

TEST_F(Acw, LevelsHoldOncePlayHasBegun) {
    reach("Union Move");
    EXPECT_THAT(field.refusal("levels side=Union control=80"), HasSubstr("before the battle"));
    field.act("levels side=Union control=80 --force");
    EXPECT_EQ(unionLevels(), std::pair(80, 60));
}

TEST_F(Acw, ARegimentHasFiveMenAndABatteryThree) {
    EXPECT_EQ(field.unit("Wisconsin").fullStrength, 5);
    EXPECT_EQ(field.unit("Illinois").fullStrength, 5);
    EXPECT_EQ(field.unit("Parrotts").fullStrength, 3);
}

TEST_F(Acw, AHalfBoundIsMoveEnemyFireOwnFireMeleeAndLossTest) {
    field.act("begin");
    for (const std::string phase :
         {"1: Union Move", "1: Confederate Defensive Fire", "1: Union Fire", "1: Union Melee",
          "1: Union Loss Test", "1: Confederate Move", "1: Union Defensive Fire", "1: Confederate Fire",
          "1: Confederate Melee", "1: Confederate Loss Test", "2: Union Move"}) {
        EXPECT_THAT(field.act("next").text, HasSubstr(phase));
    }
}

TEST_F(Acw, TheCasualtyTableTurnsAt33And66AndCoverAddsTen) {
    reach("Union Fire");
    const std::string fire = "fire unit=Wisconsin target=Texas range=20 ";
    for (const auto& [roll, severity] :
         std::map<std::string, std::string>{{"--dice 33", "heavy"},
                                            {"--dice 34", "medium"},
                                            {"--dice 66", "medium"},
                                            {"--dice 67", "light"},
                                            {"cover=yes --dice 30", "medium"}}) {
        EXPECT_THAT(severities(fire + roll), ElementsAre(severity)) << roll;
    }
}

TEST_F(Acw, FireLeavesAMarkerAndTestsTheFirersControlAndTheTargetsMorale) {
    field.act("levels side=Union control=90");
    field.act("levels side=Confederate morale=60");
    reach("Union Fire");
    EXPECT_THAT(
        field.act("fire unit=Wisconsin target=Texas range=5 --dice 1,90,60").text,
        AllOf(HasSubstr("Put a prone figure by Texas"), Not(HasSubstr("unloaded")), Not(HasSubstr("back"))));
    EXPECT_THAT(field.act("fire unit=Indiana target=Texas range=5 --dice 99,91,61").text,
                AllOf(HasSubstr("Mark Indiana unloaded"), HasSubstr("Move Texas back 10")));
    EXPECT_THAT(markersOn("Texas"), ElementsAre("1 heavy (prone)", "1 light (wounded)"));
    EXPECT_THAT(markersOn("Indiana"), ElementsAre("unloaded"));
    EXPECT_EQ(field.losses("Texas"), 0);
}

TEST_F(Acw, EachArmHasItsRangeAndFiresOnceInItsSidesPhase) {
    reach("Confederate Defensive Fire");
    EXPECT_THAT(field.refusal("fire unit=Wisconsin target=Texas range=5"), HasSubstr("cannot fire"));
    EXPECT_THAT(field.refusal("fire unit=Texas target=Indiana range=21"), HasSubstr("reaches 20"));
    EXPECT_THAT(field.refusal("fire unit=Laurel target=Indiana range=11"), HasSubstr("reaches 10"));
    EXPECT_THAT(field.refusal("fire unit=Howitzers target=Indiana range=41"), HasSubstr("reaches 40"));
    field.act("fire unit=Howitzers target=Indiana range=40 --dice 1,1,1");
    EXPECT_THAT(field.refusal("fire unit=Howitzers target=Indiana range=40"), HasSubstr("already fired"));
}

TEST_F(Acw, AnUnloadedUnitGivesUpOneFirePhase) {
    reach("Union Fire");
    field.act("fire unit=Wisconsin target=Texas range=5 --dice 99,100,1");
    field.act("fire unit=Indiana target=Texas range=5 --dice 99,100,1");
    EXPECT_THAT(field.refusal("reload unit=Wisconsin"), HasSubstr("already fired"));
    reach("Union Defensive Fire");
    EXPECT_THAT(field.refusal("fire unit=Wisconsin target=Texas range=5"), HasSubstr("is unloaded"));
    EXPECT_THAT(field.act("reload unit=Wisconsin").text, HasSubstr("Take the unloaded marker off Wisconsin"));
    EXPECT_THAT(field.refusal("fire unit=Wisconsin target=Texas range=5"), HasSubstr("already reloaded"));
    // A unit that the referee forgets has given up the phase all the same.
    EXPECT_THAT(field.act("next").text, HasSubstr("Take the unloaded marker off Indiana"));
    reach("Union Fire");
    EXPECT_EQ(field.refusal("fire unit=Indiana target=Texas range=5"), "");
}

TEST_F(Acw, ASixtyBySupportedCavalryOnAColumnIsHeavy) {
    reach("Union Melee");
    const std::string melee =
        "melee unit=Illinois target=Texas column=yes attacker-support=Vermont@10 --dice ";
    EXPECT_THAT(severities(melee + "70,60,60"), ElementsAre("heavy", "medium"));
    EXPECT_THAT(severities(melee + "71,60,60"), ElementsAre("medium", "medium"));
}

TEST_F(Acw, EachMeleeModifierIsTenAndFallsOnOneSide) {
    reach("Union Melee");
    for (const auto& [facts, totals] : std::map<std::string, std::vector<int>>{
             {"unit=Wisconsin target=Laurel --dice ", {50, 50}},
             {"unit=Illinois target=Texas --dice ", {40, 50}},
             {"unit=Wisconsin target=Texas flank=yes --dice ", {40, 50}},
             {"unit=Wisconsin target=Texas column=yes --dice ", {40, 50}},
             {"unit=Wisconsin target=Texas cover=yes --dice ", {60, 50}},
             {"unit=Wisconsin target=Texas defender-support=Georgia@10 --dice 70,", {50, 40}}}) {
        EXPECT_EQ(Skirmish(field).act("melee " + facts + "50,50").totals("casualty"), totals) << facts;
    }
}

TEST_F(Acw, EachSideCallsOneSupportFromWithinTen) {
    reach("Union Melee");
    const std::string melee = "melee unit=Wisconsin target=Texas attacker-support=Indiana@";
    EXPECT_THAT(field.refusal(melee + "11"), HasSubstr("within 10"));
    EXPECT_THAT(field.refusal(melee + "1 attacker-support=Michigan@1"), HasSubstr("attacker-support"));
}

TEST_F(Acw, HeavyWithFiveMenAndAThreeBeatsLightWithFiveMenAndATen) {
    reach("Union Melee");
    const Account melee = field.act("melee unit=Wisconsin target=Texas --dice 1,99,3,10");
    EXPECT_THAT(melee.numbers("score", "score"), ElementsAre(60, 50));
    EXPECT_THAT(melee.text, AllOf(HasSubstr("Wisconsin wins"), HasSubstr("Move Texas back 10"),
                                  Not(HasSubstr("Move Wisconsin"))));
}

TEST_F(Acw, MarkersFromFireMayCountInTheMeleeAndEqualScoresSendBothBack) {
    field = Skirmish(changedRules("simon-acw", {{"melee.markers", "all"}}), 1, americanRoster);
    field.act("damage unit=Wisconsin amount=1");
    reach("Union Fire");
    field.act("fire unit=Indiana target=Texas range=5 --dice 1,1,1");
    reach("Union Melee");
    const Account melee = field.act("melee unit=Wisconsin target=Texas --dice 99,50,2,4");
    EXPECT_THAT(melee.numbers("score", "score"), ElementsAre((4 + 1) * 4 * 2, 2 * 5 * 4));
    EXPECT_THAT(melee.text, AllOf(HasSubstr("Move Wisconsin back 10"), HasSubstr("Move Texas back 10")));
}

TEST_F(Acw, WithControl70LossRollsOf35And36And70And71CostNoneOneOneAndTwo) {
    reach("Union Melee");
    for (const char* unit : {"Wisconsin", "Indiana", "Virginia", "Texas"}) {
        mark(unit, "heavy", 2);
    }
    const Account test = field.act("next --dice 35,36,70,71");
    EXPECT_EQ(test.count("loss-test"), 4);
    EXPECT_EQ(field.losses("Wisconsin"), 0);
    EXPECT_EQ(field.losses("Indiana"), 1);
    EXPECT_EQ(field.losses("Virginia"), 1);
    EXPECT_EQ(field.losses("Texas"), 2);
    EXPECT_THAT(test.text, HasSubstr("Take 2 men and 2 prone figures from Texas"));
    EXPECT_THAT(markersOn("Wisconsin"), IsEmpty());
}

TEST_F(Acw, HalfOfControlRoundsDownAndLossesStopAtTheLastMan) {
    field.act("levels side=Union control=75");
    field.act("damage unit=Parrotts amount=2");
    reach("Union Melee");
    for (const char* unit : {"Wisconsin", "Indiana", "Parrotts"}) {
        mark(unit, "light");
    }
    EXPECT_THAT(field.act("loss-test --dice 37,38,100").numbers("loss", "amount"), ElementsAre(1, 1));
    EXPECT_EQ(field.losses("Wisconsin"), 0);
    EXPECT_TRUE(field.unit("Parrotts").removed());
    EXPECT_EQ(field.act("next").count("loss-test"), 0);
}

TEST_F(Acw, AUnitTestsOnlyWithMarkersAndAfterTheFiring) {
    reach("Union Fire");
    mark("Texas", "medium");
    EXPECT_THAT(field.refusal("loss-test unit=Texas"), HasSubstr("after the melees"));
    reach("Union Melee");
    EXPECT_THAT(field.refusal("loss-test unit=Georgia"), HasSubstr("no markers"));
    EXPECT_EQ(field.act("loss-test unit=Texas").count("loss-test"), 1);
}

TEST_F(Acw, FreshCavalryOnAColumnHasThePublishedExactOdds) {
    const OddsReport odds = field.odds("melee unit=Illinois target=Texas column=yes");
    EXPECT_TRUE(odds.exact);
    EXPECT_NEAR(chanceNamed(odds.winner, "Union"), 0.561351, 5e-7);
    EXPECT_NEAR(chanceNamed(odds.winner, "Confederate"), 0.378871, 5e-7);
    EXPECT_NEAR(chanceNamed(odds.winner, "none"), 0.059778, 5e-7);
    EXPECT_TRUE(
        field.odds("melee unit=Illinois target=Texas attacker-support=Vermont@1 defender-support=Laurel@1")
            .exact);
}

TEST_F(Acw, TheOddsOfFireGiveEachMarkerAndEachTest) {
    field.act("levels side=Union control=85");
    const OddsReport odds = field.odds("fire unit=Wisconsin target=Texas range=9 cover=yes");
    EXPECT_TRUE(odds.exact);
    for (const auto& [result, chance] : std::map<std::string, double>{
             {"heavy marker", 0.23}, {"medium marker", 0.33}, {"light marker", 0.44}, {"falls back", 0.30}}) {
        EXPECT_NEAR(chanceNamed(oddsFor(odds, "Texas").results, result), chance, 1e-12) << result;
    }
    EXPECT_THAT(oddsFor(odds, "Wisconsin").results,
                ElementsAre(::testing::Pair(HasSubstr("unloaded"), ::testing::DoubleNear(0.15, 1e-12))));
}

TEST_F(Acw, TheOddsOfEveryUnitsLossTestAreExactAndControl100NeverLosesTwo) {
    field.act("levels side=Union control=100 morale=40");
    reach("Union Fire");
    EXPECT_EQ(field.act("fire unit=Wisconsin target=Texas range=9 --dice 1,100").count("unloaded"), 0);
    for (const Unit& unit : allForces(field.campaign()).units) {
        mark(unit.name, "light");
    }
    for (const char* test : {"loss-test", "loss-test unit=Wisconsin"}) {
        expectLosses(field.odds(test), "Wisconsin", {{0, 0.5}, {1, 0.5}});
    }
    expectLosses(field.odds("loss-test"), "Texas", {{0, 0.35}, {1, 0.35}, {2, 0.30}});
}

TEST_F(Acw, MarkersAndEmptyMusketsDoNotOutlastTheBattle) {
    reach("Union Fire");
    field.act("fire unit=Wisconsin target=Texas range=5 --dice 1,100,1");
    field.act("end winner=draw");
    EXPECT_THAT(markersOn("Texas"), IsEmpty());
    EXPECT_THAT(markersOn("Wisconsin"), IsEmpty());
}

}  // namespace
}  // namespace adjutant::testing
