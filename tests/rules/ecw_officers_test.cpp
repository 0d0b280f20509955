#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

std::vector<std::string> fates(int stake, const std::vector<int>& rolls) {
    std::vector<std::string> found;
    for (const int roll : rolls) {
        Skirmish field = Skirmish::onCard("rally");
        field.act("morale unit=Redcoats aid=" + std::to_string(stake) + " --dice 1," + std::to_string(roll));
        found.push_back(nameOf(field.officer("London Colonel").status));
    }
    return found;
}

TEST(Officers, TheLowerHalfOfARiskRoundedDownIsDesertionAndTheRestDeath) {
    EXPECT_THAT(fates(20, {10, 11, 20, 21}), ElementsAre("deserted", "killed", "killed", "active"));
    EXPECT_THAT(fates(25, {12, 13, 25, 26}), ElementsAre("deserted", "killed", "killed", "active"));
    EXPECT_THAT(fates(1, {1, 2}), ElementsAre("killed", "active"));
}

TEST(Officers, AGoodReputationAddsTheStake) {
    Skirmish field = Skirmish::onCard("rally");
    EXPECT_THAT(field.act("morale unit=Redcoats aid=15 --dice 95,99").totals("morale-roll"), ElementsAre(95));
    EXPECT_EQ(field.losses("Redcoats"), 0);
}

TEST(Officers, APoorReputationAddsItOnSeventyAndOtherwiseCostsTwentyFiveForThatTestOnly) {
    Skirmish field = Skirmish::onCard("rally");
    EXPECT_THAT(field.act("morale unit=Ironsides aid=10 --dice 70,1,99").totals("morale-roll"),
                ElementsAre(90));
    EXPECT_THAT(field.act("morale unit=Ironsides aid=10 --dice 71,1,99").totals("morale-roll"),
                ElementsAre(55));
    EXPECT_THAT(field.act("morale unit=Ironsides --dice 1").totals("morale-roll"), ElementsAre(80));
}

TEST(Officers, NoStakeIsOverTwentyFiveEvenIfForced) {
    EXPECT_THAT(Skirmish::onCard("rally").refusal("morale unit=Redcoats aid=26 --force"), HasSubstr("25"));
}

TEST(Officers, ADeserterChangesSideAndAidsNobody) {
    Skirmish field = Skirmish::onCard("rally");
    field.act("morale unit=Redcoats aid=20 --dice 1,1");
    EXPECT_EQ(field.officer("London Colonel").side, field.unit("Lifeguard").side);
    EXPECT_THAT(field.refusal("morale unit=Bluecoats aid=5"), HasSubstr("no officer"));
    EXPECT_EQ(field.act("morale unit=Bluecoats --wait").asks(), "");
}

TEST(Officers, HeAidsOnlyAtTheTableWhereHeIs) {
    Skirmish field;
    field.import(secondTableRoster);
    field.act("set unit=Bluecoats field=place 'value=Table B'");
    field.act("begin 'place=Table B'");
    EXPECT_THAT(field.refusal("morale unit=Bluecoats aid=5 --force"), HasSubstr("no officer"));
}

TEST(Officers, AidIsOfferedOnlyOnceATestIsDueAndCanBePaidFor) {
    const std::string volley = "fire unit=Firelocks target=Redcoats range=8 --wait --hits ";
    EXPECT_EQ(Skirmish::onCard("royalist-fire").act(volley + "1").asks(), "aid");
    EXPECT_EQ(Skirmish::onCard("royalist-fire").act(volley + "0").asks(), "");
    EXPECT_EQ(Skirmish::onCard("royalist-fire", 0).act(volley + "1").asks(), "");
}

TEST(Officers, AStandingOrderNeverToAskBindsOnlyItsOwnSide) {
    Skirmish field = Skirmish::onCard("rally");
    field.act("set side=Parliament field=morale-aid value=never");
    EXPECT_EQ(field.act("morale unit=Redcoats --wait").asks(), "");
    EXPECT_EQ(field.act("morale unit=Firelocks --wait").asks(), "aid");
}

TEST(Officers, GoodSkillAddsTwoInMeleeAndPoorSkillDoesOnSeventyOrElseCostsOne) {
    const auto cards = [](const std::string& charge) {
        return Skirmish::onCard("royalist-move")
            .act("melee target=Redcoats attacker-aid=yes --cards resolve-melee " + charge)
            .numbers("impact-cards", "cards");
    };
    EXPECT_THAT(cards("unit=Targeteers"), ElementsAre(5, 3));
    EXPECT_THAT(cards("unit=Whitecoats --dice 70"), ElementsAre(5, 3));
    EXPECT_THAT(cards("unit=Whitecoats --dice 71"), ElementsAre(2, 3));
}

TEST(Officers, MeleePointsAreNeverUnderOne) {
    const Account melee =
        Skirmish::onCard("cavalry-move")
            .act("melee unit=Lifeguard target=Scouts defender-aid=yes --cards resolve-melee --dice 71");
    EXPECT_THAT(melee.numbers("points", "points"), ElementsAre(3, 1));
}

TEST(Officers, MeleeAidIsAStakeOfTwentyRolledAfterTheMelee) {
    Skirmish field = Skirmish::onCard("cavalry-move");
    const Account melee =
        field.act("melee unit=Lifeguard target=Ironsides attacker-aid=yes --cards resolve --dice 9,1,1,20");
    EXPECT_THAT(melee.numbers("risk", "stake"), ElementsAre(20));
    EXPECT_EQ(melee.events.back().kind, "officer-killed");
}

TEST(Officers, MeleeAidIsNeitherPaidForNorRiskedIfTheMeleeEndsEarly) {
    Skirmish field = Skirmish::onCard("cavalry-move");
    const Account melee = field.act(
        "melee unit=Lifeguard target=Ironsides attacker-aid=yes --cards attacker-test-morale --dice 99");
    EXPECT_EQ(melee.count("risk"), 0);
    EXPECT_EQ(field.commandPoints("Royalist"), 5);
}

TEST(Officers, AidIsNotOfferedForTheTestsWithinAMelee) {
    const Account melee = Skirmish::onCard("cavalry-move")
                              .act(
                                  "melee unit=Lifeguard target=Ironsides countercharge=no attacker-aid=no "
                                  "defender-aid=no --wait "
                                  "--cards defender-test-morale,resolve-melee --dice 1,9,1,1");
    EXPECT_EQ(melee.count("morale-test"), 2);
    EXPECT_EQ(melee.asks(), "");
}

}  // namespace
}  // namespace adjutant::testing
