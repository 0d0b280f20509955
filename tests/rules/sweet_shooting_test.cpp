// sweet-ancients: shooting and catapults.
#include "support/boards.h"
#include "support/chances.h"

namespace adjutant::testing {
namespace {

Skirmish inPhase(const std::string& title, const std::string& rows) {
    Skirmish field = sweetField(rows);
    goToPhase(field, title);
    return field;
}

TEST(SweetShooting, EachCellOfTheTableGivesItsChanceOfLosses) {
    struct Cell {
        std::string type;
        std::string range;
        int faces;
        int dice;
    };
    for (const Cell& cell : std::vector<Cell>{{"light-infantry", "1", 3, 1},
                                              {"light-infantry", "1.5", 2, 1},
                                              {"catapult", "1", 3, 1},
                                              {"catapult", "2", 2, 1},
                                              {"heavy-infantry", "1", 2, 1},
                                              {"heavy-infantry", "2", 1, 1},
                                              {"light-cavalry", "1", 2, 1},
                                              {"light-cavalry", "1.5", 1, 1},
                                              {"heavy-cavalry", "1", 1, 1},
                                              {"heavy-cavalry", "2", 1, 2},
                                              {"commander", "1", 1, 2},
                                              {"commander", "2", 1, 3}}) {
        const Skirmish field = sweetField("Red,Bows,light-infantry,,,4\nBlue,Mark," + cell.type + ",,,4\n");
        std::map<int, double> losses;
        for (int hits = 0; hits <= 4; ++hits) {
            losses[hits / cell.dice] += binomial(4, hits, cell.faces / 6.0);
        }
        SCOPED_TRACE(cell.type + " at " + cell.range);
        expectLosses(field.odds("fire unit=Bows target=Mark range=" + cell.range), "Mark", losses);
    }
}

TEST(SweetShooting, WithoutTheBoardTheRefereeGivesTheRangeAndTheFacts) {
    Skirmish field = inPhase(
        "Shooting", "Red,Slings,light-infantry,,,,elite\nRed,Chief,commander\nBlue,Mark,heavy-infantry\n");
    field.act("attach unit=Chief to=Slings");
    EXPECT_THAT(field.refusal("fire unit=Slings target=Mark"), HasSubstr("Give the 'range'"));
    EXPECT_THAT(field.refusal("fire unit=Slings target=Mark range=2.5"), HasSubstr("Rule: range"));
    EXPECT_THAT(field.refusal("fire unit=Mark target=Slings range=1"), HasSubstr("nothing to shoot with"));
    EXPECT_THAT(
        field.act("fire unit=Slings target=Mark range=1 cover=yes same-target=yes --dice 1,2,3,4,5").text,
        HasSubstr("Dice: 3 +1 elite +1 commander +1 same target -1 protected = 5, hitting on 1 to 2. Rolled "
                  "1, 2, 3, 4, 5. 2 hits."));
    EXPECT_EQ(field.losses("Mark"), 2);
}

TEST(SweetShooting, AKnightsMoveIsOutOfRangeAndAFlankIsOutOfTheArc) {
    Skirmish field =
        inPhase("Shooting",
                "Red,Bows,light-infantry,e5,n\nBlue,Knight,heavy-infantry,f7\nBlue,Flank,heavy-infantry,f5\n"
                "Blue,Corner,heavy-infantry,d6\nBlue,Ahead,heavy-infantry,e7\n");
    EXPECT_THAT(field.refusal("fire unit=Bows target=Knight"),
                HasSubstr("Knight is 2.5 away. (Rule: range.)"));
    EXPECT_THAT(field.refusal("fire unit=Bows target=Flank"), HasSubstr("Rule: arc of fire"));
    EXPECT_THAT(namesOf(field, prospectsFor(field, "unit=Bows").targets), ElementsAre("Corner", "Ahead"));
    EXPECT_THAT(field.act("fire unit=Bows target=Corner").text, HasSubstr("at range 1.5"));
}

TEST(SweetShooting, TheBoardRemembersLastTurnsTargetAndKnowsItsGround) {
    Skirmish field = inPhase("Shooting", "Red,Bows,light-infantry,e5,n\nBlue,Mark,heavy-infantry,e7\n");
    const auto dice = [&] { return field.act("fire unit=Bows target=Mark --hits 0").totals("shot").at(0); };
    EXPECT_EQ(dice(), 3);
    goToPhase(field, "Shooting");
    EXPECT_EQ(dice(), 4);
    goToPhase(field, "Shooting");
    goToPhase(field, "Shooting");
    field.act("paint terrain=protected squares=e7");
    EXPECT_EQ(dice(), 2);
}

TEST(SweetShooting, HeavyArchersAreAlwaysProtectedAndAreHitAsHeavyInfantry) {
    for (const std::string archers : {"heavy-archers", "light-infantry,,,,heavy-archers"}) {
        Skirmish field = inPhase("Shooting", "Red,Bows,light-infantry\nBlue,Mark," + archers + "\n");
        EXPECT_THAT(field.act("fire unit=Bows target=Mark range=1").text,
                    HasSubstr("3 -1 protected = 2, hitting on 1 to 2."));
    }
}

TEST(SweetShooting, AUnitThatIsWipedOutStillShootsBackInThatStepAlone) {
    Skirmish field = inPhase("Shooting", "Red,Bows,light-infantry,e5,n\nBlue,Slings,light-infantry,e6,s\n");
    field.act("fire unit=Bows target=Slings --hits 3");
    ASSERT_TRUE(field.unit("Slings").removed());
    EXPECT_THAT(field.act("fire unit=Slings target=Bows --hits 1").totals("shot"), ElementsAre(3));
    EXPECT_THAT(field.refusal("fire unit=Slings target=Bows"), HasSubstr("once a phase"));
    goToPhase(field, "Shooting");
    EXPECT_THAT(field.refusal("fire unit=Slings target=Bows --force"), HasSubstr("has left the field"));
}

std::string siege() {
    return "Red,Engine,catapult,e2,n\nRed,Friend,heavy-infantry,e8\nBlue,Mark,heavy-infantry,e9\nBlue,Chief,"
           "commander,e9\n";
}

TEST(SweetCatapults, TheToyRemovesWhatItHitsFriendOrFoeTwiceATurn) {
    Skirmish field = inPhase("Catapults", siege());
    EXPECT_THAT(field.act("catapult unit=Engine hit=Mark@2 hit=Friend hit=Mark").text,
                HasSubstr("Friend is struck by its own side"));
    EXPECT_EQ(field.losses("Mark"), 3);
    EXPECT_EQ(field.losses("Friend"), 1);
    field.act("disc unit=Engine miss=yes");
    EXPECT_THAT(field.refusal("catapult unit=Engine hit=Mark"), HasSubstr("Rule: catapult shots"));
}

TEST(SweetCatapults, OneHasNoMoreShotsThanStandsButKeepsThoseLostInThisStep) {
    Skirmish field = inPhase("Catapults", siege() + "Blue,Reply,catapult,e11,s\n");
    field.act("catapult unit=Reply hit=Engine");
    EXPECT_THAT(field.act("catapult unit=Engine at=Mark --dice 6,6").text, HasSubstr("throws 2 shots"));
    goToPhase(field, "Catapults");
    EXPECT_THAT(field.act("catapult unit=Engine at=Mark --dice 6").text, HasSubstr("throws 1 shot at"));
}

TEST(SweetCatapults, DiceLandAShotOnItsSquareOnANeighbourOrWide) {
    Skirmish field = inPhase("Catapults", siege());
    field.act("catapult unit=Engine at=e9 --dice 2,5,5");
    EXPECT_EQ(field.losses("Mark"), 1);
    EXPECT_EQ(field.losses("Friend"), 1);
    EXPECT_EQ(field.losses("Chief"), 0);
    const OddsReport odds = field.odds("catapult unit=Engine at=e9 shots=1");
    expectLosses(odds, "Mark", {{0, 2.0 / 3}, {1, 1.0 / 3}});
    expectLosses(odds, "Friend", {{0, 15.0 / 16}, {1, 1.0 / 16}});
    field.act("paint terrain=protected squares=e9");
    expectLosses(field.odds("catapult unit=Engine at=Mark shots=1"), "Mark", {{0, 5.0 / 6}, {1, 1.0 / 6}});
}

TEST(SweetCatapults, WithoutTheBoardTheRefereeIsToldWhereAStrayFell) {
    Skirmish field = inPhase("Catapults", "Red,Engine,catapult\nBlue,Mark,heavy-infantry\n");
    EXPECT_THAT(field.act("catapult unit=Engine at=Mark cover=yes --dice 1,4,3,2").text,
                AllOf(HasSubstr("It is safe"), HasSubstr("just north-east of Mark")));
    EXPECT_EQ(field.losses("Mark"), 0);
}

TEST(SweetCatapults, AShotThatMakesNoSenseIsRefused) {
    Skirmish field = inPhase("Catapults", siege());
    EXPECT_THAT(field.refusal("catapult unit=Engine"), HasSubstr("How did the shot"));
    EXPECT_THAT(field.refusal("catapult unit=Engine at=e9 hit=Mark"), HasSubstr("How did the shot"));
    EXPECT_THAT(field.refusal("catapult unit=Engine at=m3"), HasSubstr("Rule: arc of fire"));
    EXPECT_THAT(field.refusal("catapult unit=Engine at=z9"), HasSubstr("Rule: the board"));
    EXPECT_THAT(field.refusal("catapult unit=Engine hit=Mark@0"), HasSubstr("stands"));
    EXPECT_THAT(field.refusal("catapult unit=Friend at=e9"), HasSubstr("not a catapult"));
}

}  // namespace
}  // namespace adjutant::testing
