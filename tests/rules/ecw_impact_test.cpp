#include "support/matchers.h"
#include "support/scripted_referee.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

std::vector<int> hands(const std::string& arguments) {
    return Skirmish::onCard("royalist-move")
        .act("melee --cards resolve-melee " + arguments)
        .numbers("impact-cards", "cards");
}

/// Three cards a side, played in this order. The loser passes his test.
Account duel(Skirmish& field, const std::string& cards) {
    return field.act("melee unit=Whitecoats target=Greencoats --dice 1 --cards resolve-melee," + cards);
}

/// Rules in which every melee goes straight to its duel.
RuleBook duelsOnly() {
    RuleBook book = builtInRules("simon-ecw");
    for (const std::string card : {"defender-deploys", "defender-fire", "attacker-fire",
                                   "attacker-test-morale", "defender-test-morale"}) {
        book.change("melee.deck." + card, 0);
    }
    return book;
}

TEST(Impact, ScotsSwordsmenChargePikeWithSevenCardsAgainstThreeAndPlayFourRunning) {
    const Account melee = Skirmish::onCard("royalist-move")
                              .act("melee unit=Highlanders target=Greencoats --cards resolve-melee");
    EXPECT_THAT(melee.numbers("impact-cards", "cards"), ElementsAre(7, 3));
    const std::string scots = "Highlanders";
    const std::string pike = "Greencoats";
    EXPECT_THAT(melee.texts("impact-played", "unit"),
                ElementsAre(scots, pike, scots, pike, scots, pike, scots, scots, scots, scots));
}

TEST(Impact, EachAdvantageAddsItsCards) {
    EXPECT_THAT(hands("unit=Whitecoats target=Greencoats"), ElementsAre(3, 3));
    EXPECT_THAT(hands("unit=Targeteers target=Covenanters"), ElementsAre(5, 5));
    EXPECT_THAT(hands("unit=Targeteers target=Redcoats"), ElementsAre(3, 3));
    EXPECT_THAT(hands("unit=Whitecoats target=Redcoats flank=yes column=yes"), ElementsAre(4, 3));
    EXPECT_THAT(hands("unit=Whitecoats target=Redcoats countercharge=yes"), ElementsAre(3, 4));
    EXPECT_THAT(hands("unit=Whitecoats target=Redcoats woods=yes"), ElementsAre(2, 3));
}

TEST(Impact, WhoeverLastMadeTheEnemyGoBackWinsAndTheLoserFallsBackFourAndTests) {
    Skirmish field = Skirmish::onCard("royalist-move");
    const Account melee =
        duel(field, "pushback-2-hold,pushback-1-hold,hold-2-hold,hold-1-hold,hold-2-advance,hold-1-advance");
    EXPECT_EQ(field.losses("Greencoats"), 6);
    EXPECT_EQ(field.losses("Whitecoats"), 3);
    EXPECT_THAT(melee.numbers("impact-pushback", "distance"), ElementsAre(4, 4));
    EXPECT_THAT(melee.texts("melee-won", "unit"), ElementsAre("Greencoats"));
    EXPECT_THAT(melee.numbers("fall-back", "distance"), ElementsAre(4));
    EXPECT_THAT(melee.texts("morale-test", "unit"), ElementsAre("Whitecoats"));
}

TEST(Impact, AFallbackBreaksContactAndThenOnlyTheLeftHalfCountsUntilAnAdvance) {
    Skirmish field = Skirmish::onCard("royalist-move");
    const Account melee = duel(
        field, "fallback-1-hold,pushback-2-hold,pushback-1-hold,pushback-2-advance,hold-2-hold,hold-1-hold");
    EXPECT_EQ(field.losses("Greencoats"), 3);
    EXPECT_EQ(field.losses("Whitecoats"), 1);
    EXPECT_THAT(melee.numbers("impact-fallback", "distance"), ElementsAre(4));
    EXPECT_THAT(melee.texts("melee-won", "unit"), ElementsAre("Whitecoats"));
}

TEST(Impact, IfNoOneWentBackItIsADraw) {
    Skirmish field = Skirmish::onCard("royalist-move");
    const Account melee =
        duel(field, "hold-1-hold,hold-1-hold,hold-1-advance,hold-1-advance,hold-1-advance,hold-1-advance");
    EXPECT_EQ(melee.count("melee-drawn"), 1);
    EXPECT_EQ(melee.count("morale-test"), 0);
}

TEST(Impact, ARemovalEndsTheDuelAndTheOtherSideHasWon) {
    Skirmish field = Skirmish::onCard("royalist-move");
    field.act("damage unit=Whitecoats amount=17");
    const Account melee = duel(field, "pushback-1-hold,hold-2-hold");
    EXPECT_EQ(melee.count("impact-played"), 2);
    EXPECT_THAT(melee.texts("melee-won", "unit"), ElementsAre("Greencoats"));
}

TEST(Impact, TheDefaultPlayIsTheStrongestBlowInContactAndTheWeakestAdvanceOutOfIt) {
    const Skirmish field(duelsOnly());
    auto [battle, arguments] = field.setUp("melee unit=Whitecoats target=Greencoats");
    // By their places in the rule file: Hold / Pushback 1, Advance / Fallback 2 and Advance / Hold 2, against
    // Hold / Fallback 1, Advance / Hold 1 and Hold / Hold 2.
    ScriptedReferee referee({{"deal", {2, 5, 9, 6, 11, 8}}});
    field.rules().findAction("melee").local.value().rule(battle, arguments, referee);
    EXPECT_THAT(Account{.events = referee.told}.texts("impact-played", "card"),
                ElementsAre("Hold / Pushback 1", "Hold / Fallback 1", "Advance / Hold 2", "Hold / Hold 2",
                            "Advance / Fallback 2", "Advance / Hold 1"));
}

TEST(Impact, SevenCardsAgainstThreeWinAboutNinetySevenInAHundred) {
    const OddsReport odds = Skirmish(duelsOnly()).odds("melee unit=Highlanders target=Greencoats");
    EXPECT_NEAR(odds.winner.at(0).second, 0.97, 0.015);
}

TEST(Impact, AtThreeAgainstThreeTheDefenderWinsAboutTwoInThree) {
    const OddsReport odds = Skirmish(duelsOnly()).odds("melee unit=Whitecoats target=Greencoats");
    EXPECT_NEAR(odds.winner.at(1).second, 2.0 / 3, 0.04);
}

}  // namespace
}  // namespace adjutant::testing
