// Where a rule has two readings, each is an option.
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

Skirmish readingAs(const std::string& game, const std::string& roster, const std::string& key = "",
                   const std::string& reading = "") {
    RuleBook book = builtInRules(game);
    if (!key.empty()) {
        book.change(key, reading);
    }
    return Skirmish(book, 1, roster);
}

constexpr const char* twoOfficers =
    "side,brigade,officer,skill,reputation,name,type,boxes,morale\nRoyalist,Van,Astley,good,good,Ash,pike,18,"
    "50\nParliament,Rear,Fairfax,good,poor,Elm,pike,18,50\n";

Skirmish withPoints(Skirmish field, int points) {
    field.act("begin");
    for (const std::string side : {"Royalist", "Parliament"}) {
        field.act("set field=command-points side=" + side + " value=" + std::to_string(points));
    }
    return field;
}

constexpr std::string_view chargeAndTest =
    "melee unit=Ash target=Elm defensive-fire=no countercharge=no --force --cards "
    "attacker-test,resolve-melee ";

TEST(AidWithinAMelee, IsOfferedUnlessTheRulesOrTheOrderLeaveItOut) {
    const std::string order = std::string(chargeAndTest) + "--dice 1 --wait";
    EXPECT_EQ(withPoints(readingAs("simon-ecw", twoOfficers), 3).act(order).asks(), "own-stake");
    EXPECT_EQ(withPoints(readingAs("simon-ecw", twoOfficers), 3).act(order + " attacker-aid=no").asks(),
              "defender-aid");
    Skirmish old = withPoints(readingAs("simon-ecw", twoOfficers, "officers.aid-within-melee", "no"), 3);
    EXPECT_THAT(old.refusal(order + " own-stake=5"), HasSubstr("no officer aids a test within a melee"));
    EXPECT_EQ(old.act(order).asks(), "attacker-aid");
}

TEST(AidWithinAMelee, AddsTheStakeAndAnOfficerLostToItAidsNoFight) {
    Skirmish field = withPoints(readingAs("simon-ecw", twoOfficers), 3);
    const Account melee =
        field.act(std::string(chargeAndTest) + "own-stake=20 attacker-aid=yes --dice 70,15");
    EXPECT_EQ(melee.totals("morale-roll").front(), 70);
    EXPECT_EQ(field.officer("Astley").status, OfficerStatus::Killed);
    EXPECT_EQ(melee.count("aid-given"), 1);
    EXPECT_EQ(field.commandPoints("Royalist"), 2);
}

TEST(AidWithinAMelee, NeverSpendsThePointThatIsPromisedToTheFight) {
    Skirmish field = withPoints(readingAs("simon-ecw", twoOfficers), 1);
    const Account melee = field.act(std::string(chargeAndTest) + "own-stake=20 attacker-aid=yes --dice 1");
    EXPECT_EQ(melee.totals("morale-roll").front(), 50);
    EXPECT_THAT(melee.texts("aid-given", "rating"), ElementsAre("skill"));
}

TEST(AidWithinAMelee, TheQuestionGivesAPoorOfficersChanceOfHarm) {
    Skirmish field = withPoints(readingAs("simon-ecw", twoOfficers), 3);
    EXPECT_THAT(field.act("morale unit=Elm --wait").question.value().text,
                HasSubstr("30% of the time he takes off 25"));
    EXPECT_THAT(field.act("morale unit=Ash --wait").question.value().text, Not(HasSubstr("of the time")));
}

TEST(MarkersInAMelee, OnlyItsOwnCountUnlessTheRulesSayAll) {
    const auto valueBy = [](const std::string& reading) {
        Skirmish field = readingAs("simon-acw", "side,name,type\nUnion,Ash,infantry\nRebels,Elm,infantry\n",
                                   "melee.markers", reading);
        field.act("begin");
        field.act("set unit=Elm field=heavy value=2");
        return field.act("melee unit=Ash target=Elm --force --dice 1,1,5,5").numbers("score", "value");
    };
    const int heavy = valueBy("own").back();
    EXPECT_THAT(valueBy("own"), ElementsAre(heavy, heavy));
    EXPECT_THAT(valueBy("all"), ElementsAre(3 * heavy, heavy));
}

}  // namespace
}  // namespace adjutant::testing
