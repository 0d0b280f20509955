#include "support/boards.h"
#include "support/chances.h"

namespace adjutant::testing {
namespace {

std::string farFoe() {
    return "Blue,Foe,cavalry,x16\n";
}

/// Reduced heavy infantry, each named for its square.
std::string reducedOn(const std::string& squares, const std::string& wing = "") {
    std::string rows;
    for (const Square square : squaresIn(squares, {24, 16})) {
        rows += "Red,On " + nameOf(square) + ",heavy-infantry," + nameOf(square) + ",1," + wing + "\n";
    }
    return rows;
}

std::vector<std::string> routedBy(const std::string& rows, const std::string& lost,
                                  const RuleChanges& changes = {}) {
    Skirmish field = russellField(rows + farFoe(), changedRules("russell-ancients", changes));
    field.act("begin");
    return field.act("step-loss 'unit=On " + lost + "'").texts("routs", "square");
}

Skirmish russellInPhase(const std::string& title, const std::string& rows, const RuleChanges& changes = {}) {
    Skirmish field = russellField(rows, changedRules("russell-ancients", changes));
    goToPhase(field, title);
    return field;
}

TEST(RussellRout, ALineOfFiveThatLosesItsCentreRouts) {
    EXPECT_THAT(routedBy(reducedOn("a5-e5"), "c5"), ElementsAre("a5", "b5", "d5", "e5"));
}

TEST(RussellRout, ALineOfSevenThatLosesItsCentreStands) {
    EXPECT_THAT(routedBy(reducedOn("a5-g5"), "d5"), IsEmpty());
}

TEST(RussellRout, ALineOfSixThatLosesItsThirdLosesTwoMore) {
    EXPECT_THAT(routedBy(reducedOn("a5-f5"), "c5"), ElementsAre("a5", "b5"));
}

TEST(RussellRout, ABlockStandsAndAPairRoutsWhereverTheLossWas) {
    EXPECT_THAT(routedBy(reducedOn("a1-b2 e1-f1 m9"), "m9"), ElementsAre("e1", "f1"));
}

TEST(RussellRout, AFriendOfAnyTypeIsHeldByAnAnchorButDoesNotMakeOne) {
    const std::string horse = "Red,Behind,cavalry,b4\nRed,AtEnd,cavalry,d5\nRed,Between,cavalry,h5\n";
    EXPECT_THAT(routedBy(reducedOn("a5-c5 g5 i5 m9") + horse, "m9"), ElementsAre("g5", "i5", "d5", "h5"));
}

TEST(RussellRout, AnOptionChecksOnlyTheLostUnitsWing) {
    const std::string wings = reducedOn("a5-c5", "Left") + reducedOn("m5-n5", "Right");
    EXPECT_THAT(routedBy(wings, "a5"), ElementsAre("b5", "c5", "m5", "n5"));
    EXPECT_THAT(routedBy(wings, "a5", {{"rout.checks", "wing"}}), ElementsAre("b5", "c5"));
}

TEST(RussellRout, ALossEnteredByHandBringsTheCheckToo) {
    Skirmish field = russellField(reducedOn("a5-c5") + farFoe());
    EXPECT_EQ(field.act("damage 'unit=On b5' amount=1").count("routs"), 2);
}

TEST(RussellLosses, AFullNeighbourFlipsForAReducedUnitAndThereIsNoCheck) {
    Skirmish field = russellField(
        "Red,Worn,cavalry,c5,1\nRed,Fresh,light-infantry,d5\nRed,Corner,cavalry,b6\n" + farFoe());
    const Account account = field.act("step-loss unit=Worn --wait");
    EXPECT_THAT(account.text, AllOf(HasSubstr("Flip Fresh on d5."), Not(HasSubstr("rout"))));
    EXPECT_THAT(fallenIn(field), IsEmpty());
    EXPECT_EQ(field.unit("Worn").fullStrength, 2);
    EXPECT_EQ(field.unit("Worn").strength, 1);
}

TEST(RussellLosses, TheOwnerPicksAmongTheLegalUnitsAndNoOthers) {
    Skirmish field = russellField(
        "Red,Own,cavalry,c5\nRed,Behind,cavalry,c4\nRed,Worn,cavalry,b5,1\nRed,Corner,cavalry,d6\n" +
        farFoe());
    const Prompt question = field.act("step-loss unit=Own --wait").question.value();
    ASSERT_EQ(question.options.size(), 2U);
    EXPECT_EQ(question.side, field.unit("Own").side);
    EXPECT_EQ(question.options.back().label, "Behind");
    EXPECT_EQ(question.options.back().unit, field.unit("Behind").id);
    for (const std::string illegal : {"Worn", "Corner"}) {
        EXPECT_THAT(field.refusal("step-loss unit=Own absorb=" + illegal), HasSubstr("Rule: step losses"));
    }
    EXPECT_THAT(field.refusal("step-loss unit=Own absorb=Foe --force"), HasSubstr("is an enemy"));
    field.act("step-loss unit=Own absorb=Behind");
    EXPECT_EQ(field.losses("Behind"), 1);
    EXPECT_EQ(field.losses("Own"), 0);
}

std::string clash() {
    return "Red,Own,heavy-infantry,c5\nRed,Behind,cavalry,c4\nRed,Worn,heavy-infantry,b5,1\nRed,Corner,"
           "cavalry,d4\n"
           "Blue,Foe,cavalry,c6\nBlue,Beside,cavalry,d6,1\n";
}

TEST(RussellCombat, EachFullNeighbourAddsOneAndTheTableGivesTheLosses) {
    const Skirmish fresh = russellInPhase("Red Combat", clash());
    EXPECT_THAT(namesOf(fresh, prospectsFor(fresh, "unit=Own").supports), ElementsAre("Behind"));
    const std::vector<int> losses{0, 0, 1, 1, 1, 2};
    for (int roll = 1; roll <= 6; ++roll) {
        Skirmish field = fresh;
        EXPECT_THAT(field.act("melee unit=Own target=Foe --dice " + std::to_string(roll)).totals("total"),
                    ElementsAre(4, 2));
        EXPECT_EQ(field.losses("Foe"), losses.at(static_cast<std::size_t>(roll - 1))) << roll;
    }
    expectLosses(fresh.odds("melee unit=Own target=Foe"), "Foe", {{0, 2.0 / 6}, {1, 3.0 / 6}, {2, 1.0 / 6}});
    EXPECT_NEAR(oddsFor(fresh.odds("melee unit=Own target=Foe"), "Beside").removed, 1.0 / 6, 1e-12);
}

TEST(RussellCombat, ALowScoreCostsTheAttackerAndAUnitIsPrimaryOnceATurn) {
    Skirmish field = russellInPhase("Blue Combat", clash());
    EXPECT_THAT(field.refusal("melee unit=Beside target=Own"), HasSubstr("Rule: adjacency"));
    EXPECT_THAT(field.refusal("melee unit=Own target=Foe"), HasSubstr("Rule: order of play"));
    EXPECT_THAT(field.act("melee unit=Foe target=Own --dice 3").text,
                HasSubstr("Rolled 3 +2 attack -4 defence = 1: the attacker loses 1 step."));
    EXPECT_EQ(field.losses("Foe"), 1);
    EXPECT_THAT(field.refusal("melee unit=Foe target=Own"), HasSubstr("already attacked"));
}

TEST(RussellCombat, TheSecondLossLapsesIfTheFirstEliminates) {
    Skirmish field = russellInPhase(
        "Red Combat", "Red,Own,heavy-infantry,c5\nBlue,Foe,light-infantry,c6,1\nBlue,Pair,cavalry,m9\n");
    EXPECT_THAT(field.odds("melee unit=Own target=Foe").outlook.note,
                HasSubstr("Foe is one loss from elimination, and Pair would rout with it."));
    const Account account = field.act("melee unit=Own target=Foe --dice 6");
    EXPECT_EQ(account.count("lapses"), 1);
    EXPECT_EQ(account.count("rout"), 1);
}

TEST(RussellMoving, IsOrthogonalAndStopsNextToAnEnemy) {
    Skirmish field =
        russellInPhase("Red Move", "Red,Own,cavalry,a1\nRed,Foot,heavy-infantry,m5\nBlue,Foe,cavalry,b3\n");
    EXPECT_THAT(field.refusal("move unit=Foot to=o6"),
                HasSubstr("never diagonally, and o6 is 3 away. (Rule: movement.)"));
    EXPECT_THAT(field.refusal("move unit=Own to=a4"), HasSubstr("where it must stop"));
    EXPECT_THAT(field.refusal("move unit=Own to=b3 --force"), HasSubstr("Rule: one unit to a square"));
    field.act("move unit=Own to=a3");
    EXPECT_EQ(squareNameOf(field, "Own"), "a3");
}

std::vector<std::string> aTurnOf(Skirmish& field, const std::string& dice, int phases) {
    std::vector<std::string> titles = field.act("next --dice " + dice).texts("phase", "title");
    for (int phase = 1; phase < phases; ++phase) {
        titles.push_back(field.act("next").texts("phase", "title").at(0));
    }
    return titles;
}

TEST(RussellTurn, OnlyTheHolderOfTheInitiativeRalliesAndATieLeavesItWhereItWas) {
    Skirmish field = russellField(clash());
    field.act("begin");
    EXPECT_THAT(aTurnOf(field, "4,4", 5),
                ElementsAre("Red Rally", "Red Move", "Red Combat", "Blue Move", "Blue Combat"));
    EXPECT_EQ(aTurnOf(field, "1,2", 5).front(), "Blue Rally");
    EXPECT_EQ(aTurnOf(field, "6,6", 5).front(), "Blue Rally");
    EXPECT_EQ(field.campaign().battles.back().bound, 3);

    Skirmish both = russellField(clash(), changedRules("russell-ancients", {{"rally.sides", "both"}}));
    both.act("begin");
    EXPECT_EQ(aTurnOf(both, "2,1", 4).back(), "Blue Rally");
}

TEST(RussellRally, NeedsAFourOrASixNextToAnEnemyAndIsTriedOnce) {
    Skirmish field = russellInPhase(
        "Red Rally",
        "Red,Safe,cavalry,a1,1\nRed,Pressed,cavalry,c5,1\nRed,Fresh,cavalry,e1\nBlue,Foe,cavalry,c6,1\n");
    const OddsReport odds = field.odds("rally");
    EXPECT_NEAR(chanceNamed(oddsFor(odds, "Safe").results, "rallies"), 0.5, 1e-12);
    EXPECT_NEAR(chanceNamed(oddsFor(odds, "Pressed").results, "rallies"), 1.0 / 6, 1e-12);
    EXPECT_THAT(field.refusal("rally unit=Foe"), HasSubstr("order of play"));
    EXPECT_THAT(field.refusal("rally unit=Fresh"), HasSubstr("at full strength"));
    field.act("rally --dice 4,5");
    EXPECT_EQ(field.losses("Safe"), 0);
    EXPECT_EQ(field.losses("Pressed"), 1);
    EXPECT_THAT(field.refusal("rally unit=Pressed"), HasSubstr("once a phase"));
}

TEST(RussellRules, AnOwnersOwnTableIsPlayedAndOneWhoseRowsDisagreeIsRefused) {
    Skirmish field = russellInPhase("Red Combat", clash(),
                                    {{"combat.up-to", std::vector{0}},
                                     {"combat.attacker-loses", std::vector{0, 1}},
                                     {"combat.defender-loses", std::vector{0, 1}}});
    field.act("melee unit=Own target=Foe --dice 1");
    EXPECT_EQ(field.losses("Own") + field.losses("Foe"), 2);
    EXPECT_THAT(
        refusalOf([] { russellInPhase("Red Combat", clash(), {{"combat.up-to", std::vector{4, 4}}}); }),
        AllOf(HasSubstr("combat.up-to: Each score must be higher"),
              HasSubstr("combat.defender-loses: Give one number for each")));
}

}  // namespace
}  // namespace adjutant::testing
