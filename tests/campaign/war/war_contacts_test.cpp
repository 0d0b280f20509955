#include <tuple>

#include "session/queries/contents.h"
#include "session/queries/players_view.h"
#include "session/session.h"
#include "support/war_test.h"

namespace adjutant::testing {
namespace {

class WarContacts : public WarTest {
protected:
    /// Red comes from A upon Blue at B.
    void meetAtB(const std::string& units, const std::string& rules = "", const std::string& towns = "") {
        makeWar("A,B,3\nB,C,3\nB,D,3\n", units, rules, towns);
        text("do order side=Red from=A to=B");
        text("do execute");
    }

    void besiegeB(const std::string& town) {
        meetAtB("Red,,Ash,30,no,A\nBlue,,Elm,10,no,B\nBlue,,Relief,90,no,C\n",
                "[war.sieges]\n[war.money]\npay = 0\n",
                "name,owner,walls,stores,income\nB,Blue," + town + ",5\n");
        text("do besiege place=B");
    }
};

TEST_F(WarContacts, FortyAgainstTwentyWithTwoSevensLoseFourAndFive) {
    meetAtB("Red,,Ash,30,no,A\nRed,,Fir,10,no,A\nBlue,,Elm,20,no,B\n");
    EXPECT_THAT(text("do quick place=B --dice 3,4,3,4"),
                AllOf(HasSubstr("makes 280"), HasSubstr("makes 140")));
    EXPECT_EQ(strengthOf("Ash"), 27);
    EXPECT_EQ(strengthOf("Fir"), 9);
    EXPECT_EQ(strengthOf("Elm"), 15);
    EXPECT_EQ(whereIs("Elm"), "C");
    EXPECT_THAT(war().at("contacts"), IsEmpty());
    EXPECT_EQ(json("show").at("battles_ended")[0].at("winner"), "Red");
}

TEST_F(WarContacts, TheTollGoesByTheRatioAndATieToTheSideThatWasThereFirst) {
    for (const auto& [dice, red, blue] :
         {std::tuple{"3,4,2,3", 18, 18}, {"3,3,2,2", 18, 15}, {"3,3,1,1", 19, 10}}) {
        meetAtB("Red,,Ash,20,no,A\nBlue,,Elm,20,no,B\n");
        text(std::string("do quick --dice ") + dice);
        EXPECT_EQ(std::pair(strengthOf("Ash"), strengthOf("Elm")), std::pair(red, blue)) << dice;
    }
    meetAtB("Red,,Ash,20,no,A\nBlue,,Elm,20,no,B\n");
    EXPECT_THAT(text("do quick --dice 3,3,3,3"), HasSubstr("Blue has won"));
    EXPECT_EQ(whereIs("Ash"), "A");
}

TEST_F(WarContacts, AForceThatIsPutRightBeforeTheFirstMarchesHasNotBeenSeen) {
    makeWar("A,B,30\n", "Red,,Ash,20,no,A\nBlue,,Elm,20,no,A\n");
    text("do set unit=Elm field=place value=B");
    EXPECT_THAT(json("show --as Blue").at("sightings"), IsEmpty());
    EXPECT_THAT(refusal("do hand-over unit=Elm to=South"), HasSubstr("set 'new' to yes"));
}

TEST_F(WarContacts, AContactAndItsBattleNameThePlayersWhoAreThere) {
    meetAtB("Red,North,Ash,31,no,A\nRed,South,Fir,9,no,A\nRed,East,Yew,9,no,D\nBlue,,Elm,20,no,B\n");
    const std::string between = "Red (North and South) and Blue";
    EXPECT_THAT(text("show --as Blue"), HasSubstr(between + ", at B"));
    EXPECT_THAT(text("do quick --dice 3,4,3,4"), AllOf(HasSubstr("Blue loses 5 boxes in the fight at B"),
                                                       HasSubstr(between + " have fought at B")));
    EXPECT_THAT(text("print gazette"), HasSubstr(between));
}

TEST_F(WarContacts, TheWinnerAloneLearnsWhereTheLoserWent) {
    makeWar("A,B,3\nB,C,30\nC,D,30\n", "Red,North,Ash,20,no,A\nRed,South,Fir,9,no,D\nBlue,,Elm,20,no,B\n",
            "knowledge = 'player'\n");
    text("do order unit=Ash to=B");
    text("do execute");
    text("do result winner=Red to=C");
    text("do end-turn");
    EXPECT_THAT(text("print packet --as North"), HasSubstr("A small Blue force at C, last seen in turn 1."));
    EXPECT_THAT(json("show --as South").at("sightings"), IsEmpty());
}

TEST_F(WarContacts, AForceThatLosesWhatItWentByIsToldItsNewName) {
    meetAtB("Red,,Ash,4,no,A\nRed,,Fir,10,no,A\nBlue,,Elm,20,no,B\n");
    EXPECT_THAT(text("do result winner=Red loss=Ash@4"), HasSubstr("Ash now goes by Fir."));
    EXPECT_THAT(text("log --as Blue"), Not(HasSubstr("goes by")));

    std::filesystem::remove(file);
    text("new --seed 1 --sample england-1643");
    text("do order force=Rupert to=Northampton");
    text("do execute");
    EXPECT_THAT(text("do result place=Northampton winner=Royalist killed=Rupert"),
                HasSubstr("Rupert now goes by"));
}

TEST_F(WarContacts, TheAutomaticPlayerLeavesAGarrisonBehindItsWalls) {
    makeWar("A,B,3\nA,C,3\nA,D,3\nD,E,90\n",
            "Red,,Ash,9,no,A\nRed,,Fir,9,no,A\nRed,,Yew,9,no,A\nRed,,Oak,9,no,A\nRed,,Box,9,no,A\nBlue,,Elm,"
            "9,no,E\n",
            "", "name,owner,walls\nA,Red,2\n");
    Session session(file);
    while (session.playOneMove().action != "execute") {
    }
    EXPECT_NE(whereIs("Yew"), "A");
    EXPECT_EQ(whereIs("Oak") + whereIs("Box"), "AA");
}

TEST_F(WarContacts, OneWhoIsBeatenAgainDoesNotGoBackPastHisPursuer) {
    makeWar("A,B,3\nB,C,3\nC,D,3\n", "Red,,Ash,20,no,A\nBlue,,Elm,20,no,B\n", "", "name,owner\nD,Blue\n");
    for (const std::string place : {"B", "C"}) {
        text("do order unit=Ash to=" + place);
        text("do execute");
        text("do result winner=Red");
        text("do end-turn");
    }
    EXPECT_EQ(whereIs("Elm"), "D");
}

TEST_F(WarContacts, OnlyThoseWhoWereThereLearnTheStrengths) {
    meetAtB("Red,North,Ash,31,no,A\nRed,South,Fir,9,no,A\nRed,East,Yew,9,no,D\nBlue,,Elm,20,no,B\n");
    EXPECT_EQ(occurrences(text("do quick --dice 3,4,3,4"), " makes "), 2U);
    for (const std::string reader : {"North", "South", "Blue"}) {
        EXPECT_EQ(occurrences(text("log --as " + reader), " makes "), 2U) << reader;
    }
    EXPECT_THAT(text("log --as East"), Not(HasSubstr(" makes ")));
    EXPECT_THAT(json("display").at("score"), ::testing::SizeIs(2));
    text("do end-turn");
    EXPECT_THAT(json("display").at("score"), IsEmpty());
    EXPECT_THAT(text("display"), AllOf(HasSubstr("Turn 2"), HasSubstr("Blue: 0 points.")));
}

TEST_F(WarContacts, WithoutSiegesNobodyIsOfferedAStormAndOneThatIsWrittenIsAnAttack) {
    makeWar("A,B,3\n", "Red,North,Ash,20,no,A\nBlue,,Elm,20,no,B\n");
    EXPECT_THAT(refusal("do order unit=Ash to=B stance=storm"),
                AllOf(HasSubstr("attack"), HasSubstr("evade")));
    text("orders --as North " + save("reply.txt", "Ash storms B"));
    EXPECT_EQ(war().at("orders")[0].at("stance"), "attack");
}

TEST_F(WarContacts, TheUmpireIsToldIfThePlacesAreWorthTooLittleToWin) {
    for (const int points : {6, 7}) {
        makeWar("A,B,3\n", "Red,,Ash,20,no,A\nBlue,,Elm,20,no,B\n",
                "[war.victory]\npoints = " + std::to_string(points), "name,points\nA,2\nB,4\n");
        EXPECT_EQ(occurrences(text("show"), "It takes 7 points to win, but all the places are worth 6."),
                  points - 6);
    }
    EXPECT_THAT(text("show --as Red"), Not(HasSubstr("points to win")));
}

TEST_F(WarContacts, TroopsWithNoPlaceStartInATownOfTheirOwn) {
    makeWar("A,B,3\nB,C,3\n", "Red,,Ash,20,no,\n", "[war.victory]\npoints = 9\n",
            "name,owner,points\nA,Red,1\nB,Blue,2\nC,South,3\n");
    const std::string list = "import --default type=troops --side Blue ";
    EXPECT_THAT(run(list + save("one.csv", "player,name\nNorth,Elm\n")).err,
                HasSubstr("the troops of North start at B."));
    run(list + save("two.csv", "player,name\nSouth,Oak\n"));
    EXPECT_EQ(whereIs("Ash") + whereIs("Elm") + whereIs("Oak"), "ABC");
    EXPECT_THAT(text("print packet --as North"),
                AllOf(HasSubstr("Blue: 5 points (South 3, North 0, 2 in common)."),
                      HasSubstr("A side with 9 points wins at once.")));
}

TEST_F(WarContacts, TheChartOfADicedBattleEndsAtItsToll) {
    meetAtB("Red,,Ash,40,no,A\nBlue,,Elm,20,no,B\n");
    text("do quick place=B --dice 3,4,3,4");
    const Session session(file);
    const Snapshot snapshot{.view = viewOf(session.state(), std::nullopt)};
    const BattleView chart =
        playersViewOf(session, snapshot, tableInPlay(snapshot.view)).spectacle.ended.value();
    EXPECT_EQ(chart.sides.at(0).strengthByBound.back(), 4);
    EXPECT_EQ(chart.sides.at(1).strengthByBound.back(), 5);
}

TEST_F(WarContacts, ATieOnARoadIsADrawAndBothGoBack) {
    makeWar("A,B,4\n", "Red,,Ash,20,no,A\nBlue,,Elm,20,no,B\n");
    text("do order unit=Ash to=B");
    text("do order unit=Elm to=A");
    text("do execute");
    EXPECT_THAT(text("do quick contact=1 --dice 3,3,3,3"), HasSubstr("Neither has won"));
    EXPECT_EQ(whereIs("Ash") + whereIs("Elm"), "AB");
    EXPECT_EQ(strengthOf("Ash"), 18);
    text("do end-turn");
    EXPECT_TRUE(place("A").at("owner").is_null());
    EXPECT_EQ(json("show").at("roads").size(), 1U);
    text("check");
}

TEST_F(WarContacts, TheOddsOfQuickEqualACountOfEveryThrow) {
    meetAtB("Red,,Ash,31,no,A\nBlue,,Elm,22,no,B\n");
    int wins = 0;
    for (int roll = 0; roll < 1296; ++roll) {
        wins += 31 * ((roll % 6) + (roll / 6 % 6) + 2) > 22 * ((roll / 36 % 6) + (roll / 216) + 2) ? 1 : 0;
    }
    const Json odds = json("odds quick place=B");
    EXPECT_TRUE(odds.at("exact"));
    EXPECT_NEAR(odds.at("winner").at("Red").get<double>(), wins / 1296.0, 1e-12);
}

TEST_F(WarContacts, ThreeResultsInATurnMoveNoDateAndPayIsTakenOnce) {
    makeWar("A,B,3\nA,C,3\nA,D,3\nB,E,9\nC,E,9\nD,E,9\n",
            "Red,,R1,9,no,A\nRed,,R2,9,no,A\nRed,,R3,9,no,A\nBlue,,Yew,9,no,B\nBlue,,Elm,9,no,C\nBlue,,Oak,9,"
            "no,D\n",
            "start = '1643-03-06'\n[war.money]\nstart = 10");
    for (const std::string order : {"R1 to=B", "R2 to=C", "R3 to=D"}) {
        text("do order unit=" + order);
    }
    text("do execute");
    EXPECT_THAT(refusal("do end-turn"),
                HasSubstr("Contacts are still unsettled: 1 (at B), 2 (at C) and 3 (at D)"));
    text("do result place=B winner=Red loss=Yew@2 to=E");
    text("do result contact=2 winner=Blue bounds=9");
    text("do result place=D winner=draw");
    EXPECT_EQ(whereIs("Yew") + whereIs("R2") + whereIs("R3"), "EAA");
    EXPECT_EQ(war().at("date"), "1643-03-06");
    EXPECT_EQ(purseOf("Red"), 10);
    text("do end-turn");
    EXPECT_EQ(purseOf("Red"), 7);
    EXPECT_EQ(war().at("date"), "1643-03-13");
}

TEST_F(WarContacts, ALoserWithNowhereToGoSurrenders) {
    makeWar("A,B,3\n", "Red,,Ash,20,no,A\nRed,,Rear,20,no,A\nBlue,,Elm,20,no,B\n");
    text("do order unit=Ash to=B");
    text("do execute");
    EXPECT_THAT(refusal("do withdraw side=Blue to=A"), HasSubstr("There is none"));
    EXPECT_THAT(text("do withdraw side=Blue"), HasSubstr("surrender"));
    EXPECT_EQ(strengthOf("Elm"), 0);
}

TEST_F(WarContacts, OneThatIsCarriedPinsItsForcesAndUpToDicesOnlyTheSmall) {
    meetAtB("Red,,Ash,20,no,A\nRed,,Fir,20,no,A\nBlue,,Elm,20,no,B\n");
    EXPECT_THAT(refusal("do quick up-to=2"), HasSubstr("No contact is as small"));
    text("do end-turn carry=yes");
    text("do order unit=Elm to=C stance=evade");
    EXPECT_THAT(text("do execute"), HasSubstr("Elm is held by the enemy"));
    text("do quick up-to=3");
    EXPECT_THAT(war().at("contacts"), IsEmpty());
}

TEST_F(WarContacts, AtTheTableAFriendWhoComesLaterIsOfferedWithHisEdge) {
    makeWar("A,B,2\nB,C,5\nB,D,9\n", "Red,,Ash,20,no,A\nRed,,Late,20,no,C\nBlue,,Elm,20,no,B\n");
    text("do order side=Red to=B");
    text("do execute");
    EXPECT_THAT(text("do begin"), HasSubstr("Late comes up later in the turn, by the C road"));
    EXPECT_TRUE(unit("Late").at("place").is_null());
    text("do next");
    text("do reinforce unit=Late");
    EXPECT_EQ(unit("Late").at("place"), "B");
    text("do end winner=Blue");
    EXPECT_EQ(whereIs("Ash") + whereIs("Late"), "AA") << "They have joined, and retreat as one force.";
    EXPECT_EQ(war().at("turn"), 1);
    text("check");
}

TEST_F(WarContacts, AGarrisonWithTwoStoresSurrendersAtTheEndOfTurnTwo) {
    besiegeB("1,2");
    text("do end-turn");
    EXPECT_EQ(place("B").at("stores"), 1);
    EXPECT_TRUE(place("B", "--as Red").at("stores").is_null());
    EXPECT_TRUE(place("B", "--as Red").at("besieged"));
    EXPECT_EQ(purseOf("Blue"), 0);
    playTurn();
    EXPECT_EQ(strengthOf("Elm"), 0);
    EXPECT_EQ(place("B").at("owner"), "Red");
    EXPECT_FALSE(place("B").at("besieged"));
}

TEST_F(WarContacts, InAStormWallsCountByTheHalfAndABeatenGarrisonIsLost) {
    besiegeB("3,9");
    text("do storm place=B");
    EXPECT_THAT(text("do quick --dice 3,3,3,3"), HasSubstr("counting as 25 behind walls of 3"));
    EXPECT_EQ(strengthOf("Elm"), 0);

    besiegeB("3,9");
    text("do end-turn");
    text("do order unit=Ash stance=storm --as Red");
    text("do execute");
    EXPECT_EQ(war().at("contacts")[0].at("kind"), "storm");
    text("do quick --dice 1,1,6,6");
    EXPECT_EQ(whereIs("Ash"), "A");
    EXPECT_FALSE(place("B").at("besieged"));
}

TEST_F(WarContacts, ASallyIsAContactAndASiegeEndsWhenTheBesiegersGo) {
    besiegeB("3,9");
    text("do end-turn");
    EXPECT_THAT(text("do order unit=Elm to=D"), HasSubstr("this is a sally"));
    text("do execute");
    EXPECT_EQ(war().at("contacts")[0].at("kind"), "sally");
    text("do quick --dice 6,6,4,4");
    EXPECT_TRUE(place("B").at("besieged"));
    text("do end-turn");
    text("do order unit=Relief to=B");
    text("do execute");
    text("do withdraw side=Red");
    EXPECT_FALSE(place("B").at("besieged"));
    EXPECT_EQ(whereIs("Elm"), "B");
}

TEST_F(WarContacts, EachGunTakesOneFromTheWallsOnTheBreachOrMore) {
    text("new --rules " + save("war.toml", "game = 'simon-ecw'\n[war]\n[war.sieges]\n"));
    text("import --places " + save("towns.csv", "name,owner,walls,stores\nHull,Blue,3,9\n"));
    text("import " + save("units.csv",
                          "side,name,type,place\nRed,Saker,artillery,Hull\nRed,Culverin,artillery,Hull\nRed,"
                          "Pikes,pike,Hull\nBlue,Guard,pike,Hull\n"));
    text("do besiege");
    text("do end-turn --dice 4,5");
    EXPECT_EQ(place("Hull").at("walls"), 2);
}

}  // namespace
}  // namespace adjutant::testing
