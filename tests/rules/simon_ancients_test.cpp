#include <fmt/format.h>

#include "support/chances.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

std::string designersMelee(const std::string& flags = "") {
    return "melee unit=Companions target=Libyans attacker-support=Thureophoroi@2 attacker-support=Medes@4 "
           "defender-support=Peltasts@3 " +
           flags;
}

class Ancients : public ::testing::Test {
protected:
    void SetUp() override { field.act("begin"); }

    void passPhases(int phases) {
        for (int phase = 0; phase < phases; ++phase) {
            field.act("next");
        }
    }

    /// A unit's sheet as "morale:boxes:dice" for each group.
    [[nodiscard]] std::vector<std::string> groupsOf(const std::string& unit) const {
        std::vector<std::string> groups;
        for (const SheetRow& row : field.sheet(unit).rows) {
            groups.push_back(row.label + ":" + std::to_string(row.boxes) + ":" + row.aside);
        }
        return groups;
    }

    Skirmish field{builtInRules("simon-ancients"), 1, ancientsRoster};
};

class AncientsMelee : public Ancients {
protected:
    void SetUp() override {
        Ancients::SetUp();
        passPhases(3);
    }

    /// Takes an action on a copy, so that the next starts from the same state.
    [[nodiscard]] Account tryOut(const std::string& line) const { return Skirmish(field).act(line); }
};

TEST_F(Ancients, TheUsualSheetHasSixGroupsOfTwoAndLosesADieEverySecondGroup) {
    EXPECT_THAT(groupsOf("Companions"),
                ElementsAre("85:2:4", "80:2:4", "75:2:3", "70:2:3", "65:2:2", "60:2:2"));
    EXPECT_THAT(groupsOf("Persians"),
                ElementsAre("75:2:2", "70:2:2", "65:2:1", "60:2:1", "55:2:1", "50:2:1"));
}

TEST_F(Ancients, ARosterCanGiveTheGroupsAndTheDiceOfEach) {
    EXPECT_THAT(groupsOf("Phalanx"), ElementsAre("85:4:4", "80:4:4", "75:2:3", "70:2:2"));
    EXPECT_THAT(groupsOf("Guard"), ElementsAre("85:2:4", "80:2:4", "75:4:3", "70:4:3"));
    EXPECT_EQ(groupsOf("Medes").front(), "85:2:4");
}

TEST_F(Ancients, MoraleDropsOnlyWhenAWholeGroupIsCrossedOff) {
    field.act("damage unit=Phalanx amount=3");
    EXPECT_EQ(field.sheet("Phalanx").morale, 85);
    field.act("damage unit=Phalanx amount=1");
    EXPECT_EQ(field.sheet("Phalanx").morale, 80);
}

TEST_F(Ancients, SettingMoraleMovesTheWholeSheet) {
    field.act("damage unit=Guard amount=2");
    field.act("set unit=Guard field=morale value=60");
    EXPECT_THAT(groupsOf("Guard"), ElementsAre("65:2:4", "60:2:4", "55:4:3", "50:4:3"));
}

TEST_F(Ancients, GroupsAndDiceThatMakeNoSenseAreRefused) {
    const std::string add = "add-unit side=Seleucid name=Odd type=archers ";
    EXPECT_THAT(field.refusal(add + "groups=4/4/4 dice=3/2"), HasSubstr("3 groups, but dice for 2"));
    for (const std::string groups : {"groups=2/0/2", "groups=2/x", "groups=-4", "groups=99"}) {
        EXPECT_THAT(field.refusal(add + groups), HasSubstr("groups")) << groups;
    }
}

TEST_F(Ancients, AFourthStandOrWingIsOnlyAWarning) {
    field.import("side,wing,name,type\nSeleucid,Reserve,Levy,javelins\n");
    EXPECT_THAT(field.rules().game->warnings(allForces(field.campaign()), field.unit("Levy").side),
                ElementsAre(HasSubstr("Thureophoroi has 4 stands"), HasSubstr("Seleucid has 4 wings")));
}

TEST_F(Ancients, TheSidesAlternateMovingShootingAndFighting) {
    for (const std::string phase :
         {"1: Seleucid Move", "1: Seleucid Shoot", "1: Seleucid Melee", "1: Ptolemaic Move",
          "1: Ptolemaic Shoot", "1: Ptolemaic Melee", "2: Seleucid Move"}) {
        EXPECT_THAT(field.act("next").text, HasSubstr(phase));
    }
}

TEST_F(Ancients, EitherSideCanBeGivenTheFirstTurn) {
    EXPECT_THAT(field.act("next side=Ptolemaic").text, HasSubstr("1: Ptolemaic Move"));
    passPhases(2);
    EXPECT_THAT(field.act("next").text, HasSubstr("1: Seleucid Move"));
}

TEST_F(Ancients, EachStandShootsTwoDiceOrOneIntoCoverAndHitsOnThreeOrUnder) {
    passPhases(2);
    const Account open = field.act("fire unit=Mysians target=Guard range=18 --dice 1,2,3,4,9,0");
    EXPECT_THAT(open.numbers("volley", "count"), ElementsAre(6));
    EXPECT_EQ(field.losses("Guard"), 3);
    EXPECT_THAT(field.act("fire unit=Persians target=Guard range=12 cover=yes").numbers("volley", "count"),
                ElementsAre(2));
}

TEST_F(Ancients, ShootingNeedsMissilesTheRangeAndThePhase) {
    EXPECT_THAT(field.refusal("fire unit=Lydians target=Guard range=6"), HasSubstr("before the first phase"));
    passPhases(2);
    EXPECT_THAT(field.refusal("fire unit=Phalanx target=Guard range=1 --force"), HasSubstr("no missiles"));
    EXPECT_THAT(field.refusal("fire unit=Lydians target=Guard range=6.1"), HasSubstr("reaches 6\" at most"));
    EXPECT_THAT(field.refusal("fire unit=Cretans target=Medes range=6"), HasSubstr("Seleucid Shoot"));
    field.act("fire unit=Lydians target=Guard range=6");
    EXPECT_THAT(field.refusal("fire unit=Lydians target=Guard range=6"), HasSubstr("already fired"));
    EXPECT_EQ(field.act("fire unit=Lydians target=Guard range=7 --force").count("volley"), 1);
}

TEST_F(Ancients, TheOddsOfShootingAreBinomial) {
    std::map<int, double> expected;
    for (int hits = 0; hits <= 6; ++hits) {
        expected[hits] = binomial(6, hits, 0.3);
    }
    expectLosses(field.odds("fire unit=Cretans target=Phalanx range=10"), "Phalanx", expected);
}

TEST_F(AncientsMelee, TheDesignersExampleThrowsThirtyEightDiceAgainstSeventeen) {
    const Account melee = field.act(designersMelee("--dice 2,1,1,1,1"));
    EXPECT_THAT(melee.totals("unit-dice"), ElementsAre(12 + 4, 12 + 1, 8 + 1, 6 + 1, 9 + 1));
    EXPECT_THAT(melee.numbers("handful", "count"), ElementsAre(38, 17));
}

TEST_F(AncientsMelee, TheOutlookShowsEachSupportsChanceAndEveryDie) {
    const auto [battle, arguments] = field.setUp(designersMelee());
    std::vector<std::vector<std::string>> rows;
    for (const auto& row : field.rules().findAction("melee").local->outlook(battle, arguments).rows) {
        rows.push_back(row.cells);
    }
    ASSERT_EQ(rows.size(), 7);
    EXPECT_THAT(rows[2], ElementsAre("Medes", "81%", "2 x 4", "", "+1", "9"));
    EXPECT_EQ(rows[3].back(), "38");
    EXPECT_EQ(rows[6].back(), "17");
}

TEST_F(AncientsMelee, AFlankAddsOneStandsWorthOfTheLeadUnitsDice) {
    constexpr int againstMediumCavalry = 4;
    const std::string melee = "melee unit=Companions target=Libyans";
    EXPECT_THAT(tryOut(melee).totals("unit-dice"), ElementsAre(12 + againstMediumCavalry, 7));
    EXPECT_THAT(tryOut(melee + " flank=yes").totals("unit-dice"), ElementsAre(16 + againstMediumCavalry, 7));
    EXPECT_THAT(tryOut(melee + " flank=yes attacker-support=Medes@0 --dice 1,1").totals("unit-dice"),
                ElementsAre(20, 9, 7));
}

TEST_F(AncientsMelee, EachUnitAddsDiceAgainstTheStrongestEnemyThatCame) {
    const std::string melee = "melee unit=Companions target=Cretans defender-support=Guard@0 --dice 1,";
    EXPECT_EQ(tryOut(melee + "85").totals("unit-dice").front(), 12 + 2);
    EXPECT_EQ(tryOut(melee + "86").totals("unit-dice").front(), 12 + 6);
}

TEST_F(AncientsMelee, EveryCellOfTheBonusTableIsUsed) {
    const std::vector<std::string> own{"Companions", "Phalanx", "Medes", "Thureophoroi", "Mysians"};
    const std::vector<std::string> enemy{"Lancers", "Guard", "Libyans", "Peltasts", "Rhodians"};
    std::string table;
    for (const std::string& unit : own) {
        for (const std::string& target : enemy) {
            const Account melee = tryOut(fmt::format("melee unit={} target={}", unit, target));
            table += std::to_string(melee.totals("unit-dice")[0] - (melee.numbers("unit-dice", "stands")[0] *
                                                                    melee.numbers("unit-dice", "each")[0]));
        }
        table += " ";
    }
    EXPECT_EQ(table, "12456 11234 11124 10113 00001 ");
}

TEST_F(AncientsMelee, ASupportComesOnItsMoraleLessItsDistanceFromTwelveInchesAtMost) {
    const std::string melee = "melee unit=Companions target=Libyans attacker-support=Medes@";
    EXPECT_EQ(tryOut(melee + "12 --dice 1,73").count("support-comes"), 1);
    EXPECT_EQ(tryOut(melee + "12 --dice 1,74").count("support-comes"), 0);
    EXPECT_THAT(field.refusal(melee + "13"), HasSubstr("within 12"));
    EXPECT_THAT(field.refusal(melee + "12.1"), HasSubstr("within 12"));
}

TEST_F(AncientsMelee, SupportsAreCalledInOrderUntilTheLimitHasCome) {
    const Account melee = field.act(
        "melee unit=Companions target=Libyans attacker-support=Medes@1 attacker-support=Phalanx@1 "
        "attacker-support=Mysians@1 --dice 1,99,5");
    EXPECT_THAT(melee.numbers("support-limit", "limit"), ElementsAre(1));
    EXPECT_THAT(melee.totals("unit-dice"), ElementsAre(16, 12 + 2, 7));
    EXPECT_THAT(melee.text, HasSubstr("Mysians is not called"));
}

TEST_F(AncientsMelee, AUnitFightsOnceATurnButOneThatDidNotComeIsStillFree) {
    field.act(designersMelee("--dice 2,1,99,1,99 --hits 0,0"));
    EXPECT_THAT(field.refusal("melee unit=Thureophoroi target=Guard"), HasSubstr("already fought"));
    EXPECT_THAT(field.refusal("melee unit=Phalanx target=Libyans"), HasSubstr("already fought"));
    EXPECT_THAT(field.refusal("melee unit=Phalanx target=Guard attacker-support=Companions@1"),
                HasSubstr("already fought"));
    EXPECT_EQ(field.refusal("melee unit=Medes target=Peltasts"), "");
    passPhases(3);
    EXPECT_EQ(field.refusal("melee unit=Lancers target=Companions"), "");
}

TEST_F(AncientsMelee, ASupportMustBeAFriendNamedOnceWithItsDistance) {
    const std::string melee = "melee --force unit=Companions target=Libyans attacker-support=";
    EXPECT_THAT(field.refusal(melee + "Guard@1"), HasSubstr("is an enemy"));
    EXPECT_THAT(field.refusal(melee + "Companions@1"), HasSubstr("twice"));
    EXPECT_THAT(field.refusal(melee + "Medes@1 attacker-support=Medes@2"), HasSubstr("twice"));
    EXPECT_THAT(field.refusal(melee + "Medes"), HasSubstr("@"));
    EXPECT_THAT(field.refusal(melee + "Medes@-1"), HasSubstr("-1"));
}

TEST_F(AncientsMelee, HitsAreDealtRoundLeadFirstPassingOverAUnitWithNoBoxesLeft) {
    field.act("damage unit=Thureophoroi amount=11");
    const Account melee = field.act(designersMelee("--hits 5,8 --dice 2,1,1,1,1,100,100,100,100"));
    EXPECT_EQ(field.losses("Libyans"), 3);
    EXPECT_EQ(field.losses("Peltasts"), 2);
    EXPECT_EQ(field.losses("Companions"), 4);
    EXPECT_EQ(field.losses("Medes"), 3);
    EXPECT_TRUE(field.unit("Thureophoroi").removed());
    EXPECT_EQ(melee.count("reaction"), 4);
}

TEST_F(AncientsMelee, BothSidesThrowAtOnceAndARemovedUnitNeitherRollsNorHolds) {
    const Account melee = field.act("melee unit=Companions target=Libyans --hits 16,1 --dice 100");
    EXPECT_THAT(melee.numbers("handful", "count"), ElementsAre(16, 7));
    EXPECT_EQ(field.losses("Libyans"), 12);
    EXPECT_EQ(melee.count("reaction"), 1);
    EXPECT_THAT(melee.text, HasSubstr("Companions wins"));
}

TEST_F(AncientsMelee, TotalsOf100And101And130And131FleeRetireRetireAndHold) {
    for (const auto& [total, result] :
         std::map<int, std::string>{{100, "back 20"}, {101, "back 8"}, {130, "back 8"}, {131, "Neither"}}) {
        Skirmish copy = field;
        const Account melee = copy.act("melee unit=Companions target=Libyans --hits 0,0 --dice 100," +
                                       std::to_string(total - 85));
        EXPECT_THAT(melee.text, HasSubstr(result)) << total;
        EXPECT_EQ(copy.losses("Libyans"), total > 130 ? 0 : 2) << total;
        EXPECT_EQ(melee.count("reaction"), 2) << total;
    }
}

TEST_F(AncientsMelee, TheReactionUsesMoraleAfterTheHitsAndOnlyTheLeadUnitsDecide) {
    const Account melee = field.act(designersMelee("--hits 3,0 --dice 2,1,1,1,1,46,1,1,50,100"));
    EXPECT_THAT(melee.totals("reaction-roll"), ElementsAre(131, 86, 86, 130, 185));
    EXPECT_THAT(melee.text, HasSubstr("Companions wins"));
}

struct Fate {
    std::map<int, double> losses;
    double holds = 0.0;
};

/// Of a fresh unit with the usual sheet, against so many dice.
Fate fateAgainst(int dice) {
    Fate fate;
    for (int hits = 0; hits <= dice; ++hits) {
        const double chance = binomial(dice, hits, 0.3);
        const int morale = 85 - (5 * (hits / 2));
        const double holds = hits >= 12 ? 0.0 : (morale - 30) / 100.0;
        fate.holds += chance * holds;
        fate.losses[std::min(12, hits)] += chance * holds;
        fate.losses[std::min(12, hits + 2)] += chance * (1.0 - holds);
    }
    return fate;
}

TEST_F(Ancients, TheOddsOfOneUnitAgainstOneAreExact) {
    const OddsReport odds = field.odds("melee unit=Companions target=Libyans flank=yes");
    const Fate attacker = fateAgainst(7);
    const Fate defender = fateAgainst(20);
    expectLosses(odds, "Companions", attacker.losses);
    expectLosses(odds, "Libyans", defender.losses);
    EXPECT_NEAR(chanceNamed(odds.winner, "Seleucid"), attacker.holds * (1.0 - defender.holds), 1e-12);
    EXPECT_NEAR(chanceNamed(odds.winner, "Ptolemaic"), defender.holds * (1.0 - attacker.holds), 1e-12);
}

TEST_F(Ancients, EvenTheLargestUnitsHaveExactOddsOneAgainstOne) {
    field.import(
        "side,name,type,stands,dice\nSeleucid,Horde,heavy-cavalry,9,9\n"
        "Ptolemaic,Host,heavy-cavalry,9,9\n");
    EXPECT_TRUE(field.odds("melee unit=Horde target=Host flank=yes").exact);
}

}  // namespace
}  // namespace adjutant::testing
