#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

Account charge(const std::string& arguments) {
    return Skirmish::onCard("royalist-move").act("melee " + arguments);
}

std::vector<std::string> winnerOf(const Account& melee) {
    return melee.texts("melee-won", "unit");
}

std::vector<int> points(const std::string& arguments) {
    return charge(arguments + " --cards resolve-melee").numbers("points", "points");
}

TEST(ChargedUnit, HorseEvadesFootFreeAndThereIsNoMelee) {
    Skirmish field = Skirmish::onCard("royalist-move", 0);
    const Account melee = field.act("melee unit=Whitecoats target=Scouts evade=yes");
    EXPECT_THAT(melee.numbers("fall-back", "distance"), ElementsAre(8));
    EXPECT_EQ(melee.count("melee-card") + melee.count("melee-won") + melee.count("loss"), 0);
}

TEST(ChargedUnit, AChoiceThatTheRulesDoNotGiveItIsRefused) {
    for (const auto& [arguments, cause] : {
             std::pair{"unit=Lifeguard target=Scouts evade=yes", "evade"},
             {"unit=Whitecoats target=Redcoats evade=yes", "evade"},
             {"unit=Lifeguard target=Saker countercharge=yes", "gun"},
             {"unit=Lifeguard target=Redcoats shelter=yes", "pike"},
             {"unit=Lifeguard target=Ironsides defensive-fire=yes", "firing stands"},
             {"unit=Lifeguard target=Redcoats flank=yes defensive-fire=yes", "flanked"},
             {"unit=Lifeguard target=Redcoats column=yes countercharge=yes", "column"},
         }) {
        EXPECT_THAT(refusalOf([&] { charge(arguments); }), HasSubstr(cause)) << arguments;
    }
}

TEST(ChargedUnit, IsAskedItsChoicesInTheRulesOrder) {
    EXPECT_EQ(charge("unit=Whitecoats target=Scouts --wait").asks(), "evade");
    const std::string onPike = "unit=Lifeguard target=Greencoats --wait ";
    EXPECT_EQ(charge(onPike).asks(), "defensive-fire");
    EXPECT_EQ(charge(onPike + "defensive-fire=no").asks(), "countercharge");
    EXPECT_EQ(charge(onPike + "defensive-fire=no countercharge=no").asks(), "shelter");
    EXPECT_EQ(charge(onPike + "flank=yes").asks(), "shelter");
}

TEST(ChargedUnit, PreEmptoryFireIsAtEightyAndAFailedTestEndsTheMelee) {
    const Account melee = charge("unit=Lifeguard target=Redcoats defensive-fire=yes --dice 80,81,81,99");
    EXPECT_THAT(melee.numbers("volley", "hits"), ElementsAre(1));
    EXPECT_EQ(melee.count("melee-card"), 0);
    EXPECT_THAT(winnerOf(melee), ElementsAre("Redcoats"));
}

TEST(ChargedUnit, ShelteredMusketeersFireNoMore) {
    const Account melee =
        charge("unit=Lifeguard target=Greencoats shelter=yes --cards defender-fire,defender-deploys,resolve");
    EXPECT_EQ(melee.count("volley"), 0);
    EXPECT_THAT(melee.numbers("points", "points"), ElementsAre(3, 4));
}

TEST(MeleeDeck, VolleysAreAtEightyWithCoverForTheDefenderAndCauseNoTest) {
    const Account melee = charge(
        "unit=Outriders target=Redcoats cover=yes --cards attacker-fire,defender-fire,resolve-melee "
        "--hits 2,3 --dice 1,3");
    EXPECT_THAT(melee.totals("volley"), ElementsAre(60, 80));
    EXPECT_THAT(melee.texts("loss", "unit"), ElementsAre("Redcoats", "Outriders"));
    EXPECT_EQ(melee.count("morale-test") + melee.count("command-spent"), 0);
}

TEST(MeleeDeck, AnExposedDefenderFiresOnlyOnceItHasDeployed) {
    for (const std::string exposure : {"flank=yes", "column=yes"}) {
        const std::string start = "unit=Lifeguard target=Redcoats " + exposure + " --cards defender-fire,";
        EXPECT_EQ(charge(start + "resolve-melee").count("volley"), 0);
        const Account deployed = charge(start + "defender-deploys,defender-fire,resolve-melee");
        EXPECT_EQ(deployed.count("volley"), 2);
        EXPECT_THAT(deployed.numbers("points", "points"), ElementsAre(5, 1));
    }
}

TEST(MeleeDeck, AFailedTestEndsTheMeleeAndTheOtherSideHasWon) {
    const std::string start = "unit=Lifeguard target=Redcoats --dice 81 --cards ";
    EXPECT_THAT(winnerOf(charge(start + "attacker-test-morale")), ElementsAre("Redcoats"));
    EXPECT_THAT(winnerOf(charge(start + "defender-test-morale")), ElementsAre("Lifeguard"));
    EXPECT_EQ(charge(start + "defender-test-morale").count("melee-card"), 1);
}

TEST(MeleeDeck, ARemovalEndsTheMelee) {
    Skirmish field = Skirmish::onCard("royalist-move");
    field.act("damage unit=Lifeguard amount=16");
    const Account melee = field.act("melee unit=Lifeguard target=Redcoats --cards defender-fire --hits 3");
    EXPECT_EQ(melee.count("melee-card"), 1);
    EXPECT_THAT(winnerOf(melee), ElementsAre("Redcoats"));
}

TEST(MeleeDeck, ACardComesUpNoMoreOftenThanItsCopiesButIsShuffledForEachMelee) {
    Skirmish field = Skirmish::onCard("royalist-move");
    EXPECT_THAT(field.refusal("melee unit=Lifeguard target=Redcoats --cards attacker-fire,attacker-fire"),
                HasSubstr("attacker-fire"));
    field.act("melee unit=Lifeguard target=Redcoats --cards attacker-fire,resolve-melee");
    EXPECT_EQ(field.refusal("melee unit=Lancers target=Scouts --cards attacker-fire,resolve-melee"), "");
}

TEST(PointsMelee, HeavyCavalryOnTheFlankOfMusketeersHaveSevenAgainstOne) {
    EXPECT_THAT(points("unit=Lifeguard target=Bluecoats flank=yes"), ElementsAre(7, 1));
}

TEST(PointsMelee, AFlankAndAColumnCountOnceForAnyAttacker) {
    EXPECT_THAT(points("unit=Lancers target=Ironsides flank=yes column=yes"), ElementsAre(4, 3));
    EXPECT_THAT(points("unit=Targeteers target=Saker column=yes"), ElementsAre(4, 1));
}

TEST(PointsMelee, AnyMountedUnitGainsTwoAgainstMusketeersOrUnshelteredPike) {
    EXPECT_THAT(points("unit=Outriders target=Redcoats"), ElementsAre(3, 1));
    EXPECT_THAT(points("unit=Firelocks target=Ironsides"), ElementsAre(1, 5));
    EXPECT_THAT(points("unit=Lifeguard target=Greencoats"), ElementsAre(5, 4));
    EXPECT_THAT(points("unit=Lifeguard target=Scouts"), ElementsAre(3, 1));
}

TEST(PointsMelee, ScotsAndACounterchargeEachAddOne) {
    EXPECT_THAT(points("unit=Highlanders target=Ironsides countercharge=yes"), ElementsAre(3, 4));
}

TEST(PointsMelee, WoodsCostPikeAndCavalryOneButNotDragoons) {
    EXPECT_THAT(points("unit=Lifeguard target=Greencoats woods=yes"), ElementsAre(4, 3));
    EXPECT_THAT(points("unit=Outriders target=Redcoats woods=yes"), ElementsAre(3, 1));
}

TEST(PointsMelee, TheLowerProductLosesFourBoxesFallsBackEightAndTests) {
    for (const auto& [dice, loser] : {std::pair{"4,5,1", "Harquebusiers"}, {"4,7,1", "Lifeguard"}}) {
        Skirmish field = Skirmish::onCard("royalist-move");
        const Account melee = field.act(
            std::string("melee unit=Lifeguard target=Harquebusiers --cards resolve --dice ") + dice);
        EXPECT_EQ(field.losses(loser), 4);
        EXPECT_THAT(melee.numbers("fall-back", "distance"), ElementsAre(8));
        EXPECT_THAT(melee.texts("morale-test", "unit"), ElementsAre(loser));
    }
}

TEST(PointsMelee, EqualProductsAreADrawWithNoLoss) {
    const Account melee = charge("unit=Lifeguard target=Harquebusiers --cards resolve-melee --dice 4,6");
    EXPECT_EQ(melee.count("melee-drawn"), 1);
    EXPECT_EQ(melee.count("loss") + melee.count("morale-test"), 0);
}

}  // namespace
}  // namespace adjutant::testing
