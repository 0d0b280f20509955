// What the two games with a board share: deploying, terrain, and boards in a campaign.
#include "support/boards.h"

#include "campaign/edit/invariants.h"
#include "campaign/view/filter.h"
#include "model/positions.h"
#include "reports/board/board_text.h"

namespace adjutant::testing {
namespace {

std::string threeUnits() {
    return "Red,Own,cavalry,c5\nRed,Friend,cavalry,d5\nBlue,Foe,cavalry,c12\n";
}

BoardView boardSeenBy(const Skirmish& field, std::optional<SideId> side) {
    return *viewOf(field.campaign(), *field.rules().game, side).boards.begin()->second;
}

TEST(Deploying, IsFreeUntilTheFirstPhaseAndThenARuling) {
    Skirmish field = russellField(threeUnits());
    field.act("deploy unit=Own to=m2 line=yes");
    EXPECT_EQ(squareNameOf(field, "Friend"), "n2");
    EXPECT_THAT(field.refusal("deploy unit=Own to=x2 with=Friend"),
                HasSubstr("That would take Friend off the board"));
    goToPhase(field, "Red Move");
    EXPECT_THAT(field.refusal("deploy unit=Own to=a1"), HasSubstr("Rule: deployment"));
    EXPECT_EQ(field.act("deploy unit=Own to=a1 --force").count("ruling"), 1);
    field.act("add-unit side=Red name=Late type=cavalry");
    field.act("deploy unit=Late to=b1");
    EXPECT_EQ(squareNameOf(field, "Late"), "b1");
}

TEST(Deploying, NoRouteLetsTwoUnitsOntoOneSquare) {
    Skirmish field = russellField(threeUnits());
    for (const char* line :
         {"deploy unit=Own to=d5 --force", "set unit=Own field=square value=d5 --force",
          "edit-unit unit=Foe square=c5", "add-unit side=Red name=Late type=cavalry square=c5"}) {
        EXPECT_THAT(field.refusal(line), HasSubstr("Rule: one unit to a square")) << line;
    }
    EXPECT_THAT(
        refusalOf([] { russellField(threeUnits() + "Blue,Late,cavalry,D5\nBlue,Lost,cavalry,c17\n"); }),
        AllOf(HasSubstr("Late cannot share d5 with Friend"), HasSubstr("c17 is off the board")));
}

TEST(Deploying, AUnitThatIsRestoredGivesUpASquareThatHasBeenTaken) {
    Skirmish field = sweetField("Red,Own,heavy-infantry,c5\nRed,Friend,heavy-infantry,d5\n");
    field.act("damage unit=Own amount=4");
    field.act("deploy unit=Friend to=c5");
    field.act("restore unit=Own amount=1");
    EXPECT_EQ(squareNameOf(field, "Own"), "");
    EXPECT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
}

TEST(Deploying, ABattleLinesUpWhoeverHasNoSquareSoThatNoOneWouldRoutAtOnce) {
    std::string rows;
    for (int number = 0; number < 20; ++number) {
        const std::string type = std::vector{"cavalry", "heavy-infantry", "light-infantry"}.at(
            static_cast<std::size_t>(number / 8));
        for (const std::string side : {"Red", "Blue"}) {
            rows.append(side)
                .append(",")
                .append(side)
                .append(std::to_string(number))
                .append(",")
                .append(type)
                .append("\n");
        }
    }
    Skirmish field = russellField(rows + "Red,Spare,light-infantry,a1,1\n");
    field.act("paint terrain=impassable squares=a3-b4");
    field.act("begin");
    EXPECT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
    for (const Unit& unit : field.campaign().forces.units) {
        EXPECT_EQ(squareOf(unit).value().row < 8, unit.side == field.unit("Spare").side) << unit.name;
    }
    EXPECT_EQ(field.act("step-loss unit=Spare").count("no-rout"), 1);
}

TEST(Deploying, SweetIsRefereedWithoutTheBoardUntilAUnitHasASquare) {
    Skirmish field = sweetField("Red,Own,heavy-infantry\nBlue,Foe,heavy-infantry\n");
    field.act("begin");
    EXPECT_FALSE(boardSeenBy(field, std::nullopt).isInUse());
    field.act("line-up");
    EXPECT_EQ(field.unit("Foe").values.get(facingKey), "s");
    EXPECT_THAT(field.refusal("line-up"), HasSubstr("No unit at Table A is waiting"));
    field.act("lift");
    EXPECT_FALSE(boardSeenBy(field, std::nullopt).isInUse());
}

TEST(Baselines, FollowTheDeploymentAndCanBeSwapped) {
    const auto edgesOf = [](const Skirmish& field) {
        const BoardView board = boardSeenBy(field, std::nullopt);
        return std::vector{board.board.baselines.begin()->second, board.board.baselines.rbegin()->second};
    };
    EXPECT_THAT(edgesOf(russellField("Red,Own,cavalry,c12\nBlue,Foe,cavalry,m3\n")),
                ElementsAre(Facing::North, Facing::South));
    Skirmish field = russellField("Red,Own,cavalry,b8\nBlue,Foe,cavalry,v9\n");
    EXPECT_THAT(edgesOf(field), ElementsAre(Facing::West, Facing::East));
    field.act("baseline side=Red baseline=east");
    EXPECT_THAT(edgesOf(field), ElementsAre(Facing::East, Facing::West));
}

TEST(Terrain, ARoadMayBeProtectedButImpassableGroundIsNothingElse) {
    Skirmish field = russellField(threeUnits());
    field.act("paint terrain=road squares=a1-a4");
    field.act("paint terrain=protected squares=a2-a3");
    field.act("paint terrain=impassable squares=a3 squares=c6");
    field.act("paint terrain=clear squares=a4");
    const Board board = field.campaign().places.front().board;
    EXPECT_EQ(listSquares(board.squaresWith(Terrain::Road)), "a1-a2");
    EXPECT_EQ(listSquares(board.squaresWith(Terrain::Protected)), "a2");
    EXPECT_THAT(field.refusal("paint terrain=impassable squares=c5"), HasSubstr("Own stands on c5"));
    goToPhase(field, "Red Move");
    EXPECT_THAT(field.refusal("move unit=Own to=c6"),
                HasSubstr("c6 is impassable. (Rule: impassable ground.)"));
}

Skirmish withRelief(const std::string& game, const std::string& edge, bool placed = true) {
    Skirmish field(builtInRules(game), 1,
                   std::string("side,name,type,place,square\nRed,Own,heavy-infantry,Table A,") +
                       (placed ? "c3" : "") + "\nBlue,Foe,heavy-infantry,Table A," + (placed ? "c10" : "") +
                       "\nRed,First,heavy-infantry,Camp,c3\nRed,Second,heavy-infantry,Camp,d3\n");
    field.addRoads("Camp,Table A,1,," + edge);
    field.act("paint terrain=road squares=u4-x4 'place=Table A'");
    field.act("march unit=First unit=Second 'to=Table A'");
    goToPhase(field, "Red Move");
    return field;
}

TEST(Reinforcements, ComeOnAtTheirEdgeWhereItsRoadIs) {
    for (const std::string game : {"sweet-ancients", "russell-ancients"}) {
        const Skirmish field = withRelief(game, "east");
        EXPECT_EQ(squareNameOf(field, "First"), "x4");
        EXPECT_EQ(squareNameOf(field, "Second"), "x3");
        EXPECT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
    }
    EXPECT_EQ(withRelief("sweet-ancients", "East ford").unit("First").values.get(facingKey), "w");
    EXPECT_EQ(squareNameOf(withRelief("sweet-ancients", "north-west"), "First"), "a12");
}

TEST(Reinforcements, UseTheirOwnBaselineWhenTheEdgeIsNoCompassPointAndGetNoSquareWithoutTheBoard) {
    EXPECT_EQ(squareNameOf(withRelief("sweet-ancients", "the ford"), "First"), "m1");
    const Skirmish field = withRelief("sweet-ancients", "east", false);
    EXPECT_EQ(field.whereIs("First"), "Table A");
    EXPECT_EQ(squareNameOf(field, "First"), "");
}

TEST(Reinforcements, ThatArriveBeforeABattleAreLinedUpOnTheSideThatTheyCameBy) {
    Skirmish field(builtInRules("russell-ancients"), 1,
                   "side,name,type,place\nRed,Own,cavalry,Camp\nBlue,Foe,cavalry,Table A\n");
    field.addRoads("Camp,Table A,1,,east");
    field.act("march unit=Own 'to=Table A'");
    field.act("advance");
    field.act("begin");
    EXPECT_EQ(squareOf(field.unit("Own")).value().column, 20);
    EXPECT_EQ(squareOf(field.unit("Foe")).value().column, 3);
}

TEST(GapGameOnABoard, AUnitEntersOnItsBaselineAtItsGapAndIsUnseenBefore) {
    Skirmish field = russellField("Red,Own,cavalry\nBlue,Foe,cavalry\n");
    field.act("allocate unit=Own gap=1");
    field.act("allocate unit=Foe gap=1");
    goToPhase(field, "Red Move");
    EXPECT_EQ(squareNameOf(field, "Own"), "e1");
    EXPECT_EQ(boardSeenBy(field, std::nullopt).pieces.size(), 1U);
    goToPhase(field, "Blue Move");
    EXPECT_EQ(squareNameOf(field, "Foe"), "u16");
}

TEST(BoardSecrecy, ASideSeesNoEnemyBeforeTheBattleAndNeverItsStrength) {
    const auto textFor = [](const Skirmish& field) {
        return reports::boardsText(viewOf(field.campaign(), *field.rules().game, field.unit("Own").side));
    };
    const Skirmish alone = russellField("Red,Own,cavalry,c12\n");
    Skirmish field = russellField("Red,Own,cavalry,c12\nBlue,Foe,cavalry,c3,1\n");
    EXPECT_EQ(textFor(field), textFor(alone));
    field.act("begin");
    const BoardView board = boardSeenBy(field, field.unit("Own").side);
    EXPECT_EQ(board.pieces.back().square, squareNamed("c3"));
    EXPECT_EQ(board.pieces.back().face.figure, 0);
    EXPECT_FALSE(board.pieces.back().face.worn);
    EXPECT_THAT(board.brittle, IsEmpty());
    EXPECT_EQ(boardSeenBy(field, std::nullopt).brittle.size(), 1U);
}

}  // namespace
}  // namespace adjutant::testing
