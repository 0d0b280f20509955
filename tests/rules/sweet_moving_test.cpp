// sweet-ancients: armies, the turn, moving and commanders.
#include "model/positions.h"
#include "support/boards.h"

namespace adjutant::testing {
namespace {

std::string distantFoe() {
    return "Blue,Foe,heavy-infantry,x12\n";
}

Skirmish moving(const std::string& rows) {
    Skirmish field = sweetField(rows);
    goToPhase(field, "Red Move");
    return field;
}

bool reaches(const Skirmish& field, const std::string& unit, const char* square) {
    return prospectsFor(field, "unit=" + unit).moves.contains(squareNamed(square).value());
}

class SweetNation : public ::testing::TestWithParam<std::pair<std::string, std::set<std::string>>> {};

TEST_P(SweetNation, HasSixteenUnitsOf132FiguresBesidesItsCommanderAndItsOwnElites) {
    Skirmish field = sweetField("Blue,Foe,heavy-infantry\n");
    field.act("muster side=Red army=" + GetParam().first);
    int units = 0;
    int figures = 0;
    std::set<std::string> elites;
    for (const Unit& unit : field.campaign().forces.units) {
        if (unit.name != "Foe" && unit.type != "commander") {
            ++units;
            figures += unit.strength * std::get<int>(field.sheet(unit.name).facts.at(2).value);
        }
        if (unit.traits.contains("elite")) {
            elites.insert(unit.name.substr(0, unit.name.find_last_not_of("0123456789 ") + 1));
        }
    }
    EXPECT_EQ(units, 16);
    EXPECT_EQ(figures, 132);
    EXPECT_EQ(field.campaign().forces.units.size(), 18U);
    EXPECT_EQ(elites, GetParam().second);
    EXPECT_THAT(
        field.rules().game->warnings(allForces(field.campaign()), field.campaign().forces.sides.back().id),
        IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Six, SweetNation,
                         ::testing::ValuesIn(std::vector<SweetNation::ParamType>{
                             {"assyrian", {}},
                             {"egyptian", {"Egyptian Archers"}},
                             {"roman", {"Hastati", "Principes", "Triarii"}},
                             {"macedonian", {"Companions", "Spartan Hoplites"}},
                             {"carthaginian", {"Balearic Slingers", "Noble Cavalry", "Numidians"}},
                             {"persian", {"Persian Cavalry"}}}),
                         [](const auto& each) { return each.param.first; });

TEST(SweetArmies, ASideMayFieldSeveralArmiesButIsWarnedOfOneWithTooManyOfAnArm) {
    Skirmish field = sweetField("Blue,One,catapult\nBlue,Two,catapult\n");
    field.act("muster army=roman player=First");
    field.act("muster army=roman side=roman");
    const Forces forces = allForces(field.campaign());
    EXPECT_EQ(field.unit("Consul").player, "First");
    EXPECT_NE(field.unit("Hastati 4").formation, field.unit("Hastati 1").formation);
    EXPECT_THAT(field.rules().game->warnings(forces, field.unit("Consul 2").side), IsEmpty());
    EXPECT_THAT(field.rules().game->warnings(forces, field.unit("One").side),
                ElementsAre("Blue has 2 units of the type catapult, and the rules give 1 army 1."));
}

TEST(SweetArmies, TheDesignersFiguresAreMarkedAsRecalled) {
    EXPECT_EQ(builtInRules("sweet-ancients").find("move.diagonal")->mark, Mark::Recalled);
}

TEST(SweetTurn, ARollOffIsRepeatedOnATieAndThenTheSidesAlternate) {
    Skirmish field = sweetField("Red,Own,heavy-infantry\nBlue,Foe,heavy-infantry\n");
    field.act("begin");
    EXPECT_THAT(field.act("next --dice 3,3,2,5").text,
                AllOf(HasSubstr("a tie"), HasSubstr("Blue has the first move")));
    std::vector<std::string> titles;
    titles.reserve(8);
    for (int phase = 0; phase < 8; ++phase) {
        titles.push_back(field.act("next").texts("phase", "title").at(0));
    }
    EXPECT_THAT(titles, ElementsAre("Shooting", "Blue Move", "Blue Melee", "Catapults", "Shooting",
                                    "Red Move", "Red Melee", "Catapults"));
    EXPECT_EQ(field.campaign().battles.back().bound, 2);
}

TEST(SweetMoving, ADiagonalCostsOneAndAHalf) {
    Skirmish field = moving("Red,Foot,heavy-infantry,e5\nRed,Lights,light-infantry,m5\n" + distantFoe());
    EXPECT_TRUE(reaches(field, "Lights", "o7"));
    EXPECT_THAT(field.refusal("move unit=Foot to=f7"),
                HasSubstr("Foot moves 2, and f7 is 2.5 away. (Rule: movement.)"));
    field.act("move unit=Foot to=f6 facing=w");
    EXPECT_EQ(squareNameOf(field, "Foot"), "f6");
    EXPECT_THAT(field.refusal("move unit=Foot to=f7"), HasSubstr("once a phase"));
}

TEST(SweetMoving, OnlyAMoveWhollyAlongARoadGetsOneMore) {
    Skirmish field = moving("Red,On,heavy-infantry,e5\nRed,Off,heavy-infantry,m4\n" + distantFoe());
    field.act("paint terrain=road 'squares=e5-e9 f5 h5 m5-m9'");
    EXPECT_TRUE(reaches(field, "On", "e8"));
    EXPECT_FALSE(reaches(field, "On", "e9"));
    EXPECT_FALSE(reaches(field, "On", "h5"));
    EXPECT_FALSE(reaches(field, "Off", "m7"));
}

TEST(SweetMoving, FacingIsFreeAfterAMoveButAHeavyUnitFacesNoDiagonal) {
    Skirmish field = moving("Red,Foot,heavy-infantry,e5\nRed,Lights,light-infantry,m5\n" + distantFoe());
    field.act("move unit=Lights to=m6");
    field.act("move unit=Lights facing=se");
    EXPECT_EQ(field.unit("Lights").values.get(facingKey), "se");
    field.act("move unit=Foot facing=e");
    field.act("move unit=Foot to=e6");
    EXPECT_THAT(field.refusal("move unit=Foot facing=ne --force"), HasSubstr("Rule: facing"));
    EXPECT_THAT(refusalOf([] { sweetField("Red,Foot,heavy-cavalry,e5,sw\n"); }),
                HasSubstr("cannot face south-west"));
}

TEST(SweetMoving, NoOnePassesThroughAnEnemyOrBetweenTwoButAFriendIsNoObstacle) {
    Skirmish field = moving(
        "Red,Foot,heavy-infantry,e5\nRed,Friend,heavy-infantry,e4\nBlue,North,heavy-infantry,e6\nBlue,East,"
        "heavy-infantry,f5\n");
    EXPECT_TRUE(reaches(field, "Foot", "e3"));
    EXPECT_THAT(field.refusal("move unit=Foot to=e7"), HasSubstr("Rule: no way through"));
    EXPECT_THAT(field.refusal("move unit=Foot to=f6"), HasSubstr("Rule: no way through"));
    EXPECT_THAT(field.act("move unit=Foot to=e6").text, HasSubstr("Foot is in contact with North on e6"));
    EXPECT_THAT(field.refusal("move unit=Friend to=e6 --force"), HasSubstr("Rule: one unit to a square"));
}

TEST(SweetMoving, AWholeLineMovesInOneActionOrNotAtAll) {
    Skirmish field = moving(
        "Red,A,heavy-cavalry,d5\nRed,B,heavy-infantry,e5\nRed,C,heavy-cavalry,f5\nRed,Apart,heavy-cavalry,"
        "h5\nRed,Chief,commander,f5\n" +
        distantFoe());
    EXPECT_THAT(field.refusal("move unit=A to=d8 line=yes"), HasSubstr("B moves 2"));
    EXPECT_EQ(squareNameOf(field, "A"), "d5");
    EXPECT_EQ(field.act("move unit=A to=e5 line=yes").count("moved-too"), 2);
    for (const auto& [unit, square] :
         {std::pair{"A", "e5"}, {"B", "f5"}, {"C", "g5"}, {"Chief", "g5"}, {"Apart", "h5"}}) {
        EXPECT_EQ(squareNameOf(field, unit), square) << unit;
    }
}

TEST(SweetMoving, AHeavyUnitDownToOneStandMustRetreatAndIsMovedBackIfItDoesNot) {
    Skirmish field = moving(
        "Red,Worn,heavy-infantry,e5,n,1\nRed,Home,heavy-infantry,a1,n,1\nRed,Lights,light-infantry,m5,n,1\n" +
        distantFoe());
    EXPECT_THAT(field.refusal("move unit=Worn to=f5"), HasSubstr("Rule: worn heavy units"));
    EXPECT_TRUE(reaches(field, "Worn", "f4"));
    EXPECT_THAT(field.act("next").text, HasSubstr("Move Worn back from e5 to e3"));
    EXPECT_EQ(squareNameOf(field, "Home"), "a1");
    EXPECT_EQ(squareNameOf(field, "Lights"), "m5");
}

TEST(SweetCommanders, OneJoinsByMovingRidesWithHisUnitAndSparesItTheRetreat) {
    Skirmish field = moving("Red,Worn,heavy-infantry,e5,n,1\nRed,Chief,commander,e2\n" + distantFoe());
    EXPECT_THAT(field.act("attach unit=Chief to=Worn").text, HasSubstr("Chief joins Worn"));
    field.act("move unit=Worn to=e7");
    EXPECT_EQ(squareNameOf(field, "Chief"), "e7");
}

TEST(SweetCommanders, OneWhoLeavesHisUnitStaysBehindWhenItMoves) {
    Skirmish field = moving("Red,Foot,heavy-infantry,e5\nRed,Chief,commander,e5\nRed,Second,commander,e4\n" +
                            distantFoe());
    EXPECT_THAT(field.refusal("move unit=Second to=e5"), HasSubstr("one unit to a square"));
    field.act("attach unit=Chief to=none");
    field.act("move unit=Foot to=e7");
    EXPECT_EQ(squareNameOf(field, "Chief"), "e5");
    EXPECT_THAT(field.refusal("attach unit=Foot to=Chief"), HasSubstr("not a commander"));
    EXPECT_THAT(field.refusal("attach unit=Chief to=Foe"), HasSubstr("cannot join"));
}

TEST(SweetBattle, IsLostWithHalfTheUnitsAndACommanderDoesNotCount) {
    Skirmish field = moving(
        "Red,A,heavy-infantry\nRed,B,heavy-infantry\nRed,C,light-cavalry\nRed,D,catapult\nRed,Chief,"
        "commander\nBlue,Foe,heavy-infantry\n");
    EXPECT_EQ(field.act("damage unit=Chief amount=1").count("side-beaten"), 0);
    EXPECT_EQ(field.act("damage unit=C amount=3").count("side-beaten"), 0);
    field.act("damage unit=Foe amount=3");
    EXPECT_THAT(field.act("damage unit=D amount=2").text,
                HasSubstr("Red has lost 50% of its units, and so the battle."));
    EXPECT_THAT(field.act("end").text, HasSubstr("Blue wins"));
}

}  // namespace
}  // namespace adjutant::testing
