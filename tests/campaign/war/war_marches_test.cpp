#include "support/war_test.h"

namespace adjutant::testing {
namespace {

using WarMarches = WarTest;

TEST_F(WarMarches, EnemiesOrderedAtEachOtherMeetHalfWayWhicheverOrderCameFirst) {
    for (const bool redFirst : {true, false}) {
        makeWar("A,B,2\nA,C,9\nC,B,9\n", "Red,,Ash,10,no,A\nBlue,,Elm,10,no,B\n");
        const std::string blueSaw = text("show --as Blue --json");
        const std::string redSaw = text("show --as Red --json");
        text(redFirst ? "do order unit=Ash to=B" : "do order unit=Elm to=A");
        EXPECT_EQ(text(redFirst ? "show --as Blue --json" : "show --as Red --json"),
                  redFirst ? blueSaw : redSaw);
        text(redFirst ? "do order unit=Elm to=A" : "do order unit=Ash to=B");
        text("do execute");
        ASSERT_EQ(war().at("contacts").size(), 1U);
        EXPECT_TRUE(war().at("contacts")[0].at("place").is_null());
        EXPECT_EQ(whereIs("Ash"), "A-B 1");
        EXPECT_EQ(whereIs("Elm"), "A-B 1");
        EXPECT_EQ(war().at("orders").size(), 2U);
    }
}

TEST_F(WarMarches, OnARoadOfNineHorseArrivesInTurnOneAndAnyForceWithFootInTurnTwo) {
    makeWar("A,B,9\n", "Red,,Horse,10,yes,A\nRed,,Foot,10,no,A\nRed,,Escort,10,yes,A\nRed,,Train,10,no,A\n");
    text("do order unit=Horse to=B");
    text("do order unit=Foot to=B");
    text("do order unit=Escort unit=Train to=B");
    playTurn();
    EXPECT_EQ(whereIs("Horse"), "B");
    EXPECT_EQ(whereIs("Foot"), "A-B 6");
    EXPECT_EQ(whereIs("Escort"), "A-B 6");
    playTurn();
    EXPECT_EQ(whereIs("Escort"), "B");
    EXPECT_THAT(war().at("orders"), IsEmpty());
    EXPECT_EQ(war().at("forces").size(), 1U);
}

TEST_F(WarMarches, EachSpreadsItsMovementEvenlyAndAMeetingIsAtTheNearestWholePhase) {
    for (const auto& [length, where] : {std::pair{9, "A-B 3"}, {10, "A-B 3"}, {11, "A-B 4"}, {18, "A-B 6"}}) {
        makeWar("A,B," + std::to_string(length) + "\n", "Red,,Foot,10,no,A\nBlue,,Horse,10,yes,B\n");
        text("do order unit=Foot to=B");
        text("do order unit=Horse to=A");
        text("do execute");
        EXPECT_EQ(whereIs("Horse"), where) << length;
        EXPECT_EQ(whereIs("Foot"), where) << length;
    }
}

TEST_F(WarMarches, HorseCatchesFootFromBehindButFootDoesNot) {
    for (const std::string mounted : {"yes", "no"}) {
        makeWar("A,B,2\nB,C,20\n", "Red,,Hunter,10," + mounted + ",A\nBlue,,Quarry,10,no,B\n");
        text("do order unit=Hunter to=C");
        text("do order unit=Quarry to=C");
        text("do execute");
        EXPECT_EQ(whereIs("Hunter"), mounted == "yes" ? "B-C 2" : "B-C 4");
        EXPECT_EQ(whereIs("Quarry"), mounted == "yes" ? "B-C 2" : "B-C 6");
    }
}

TEST_F(WarMarches, AlliesAndSidesAtTruceMakeNoContactAndTakeNothing) {
    makeWar("A,B,3\nB,C,3\n", "Red,Ann,Ash,10,no,A\nRed,Bob,Beech,20,no,B\nBlue,,Elm,10,no,C\n", "",
            "name,owner\nA,Ann\nB,Ann\nC,Blue\n");
    text("do truce side=Red with=Blue");
    text("do order unit=Ash to=B");
    text("do order unit=Elm to=A");
    EXPECT_THAT(playTurn(), HasSubstr("No enemies are in contact"));
    EXPECT_EQ(whereIs("Elm"), "A");
    EXPECT_EQ(place("A").at("owner"), "Red");
    EXPECT_EQ(place("B").at("player"), "Ann");
    text("do truce side=Blue with=Red end=yes");
    playTurn();
    EXPECT_EQ(place("A", "--as Red").at("owner"), "Blue");
}

TEST_F(WarMarches, ALaterOrderReplacesAnEarlierAndACourierHoldsOneBack) {
    makeWar("A,B,3\nA,C,3\nB,C,1\n", "Red,,Ash,10,no,A\nRed,,Fir,10,no,A\n");
    text("do order side=Red to=B");
    text("do order unit=Ash to=C via=B delay=1");
    EXPECT_EQ(war().at("orders")[0].at("via"), Json({"B"}));
    playTurn();
    EXPECT_EQ(whereIs("Ash"), "A");
    EXPECT_EQ(whereIs("Fir"), "B");
    text("do order unit=Fir to=A");
    text("do cancel-order unit=Fir");
    playTurn();
    EXPECT_EQ(whereIs("Ash"), "C");
    EXPECT_EQ(whereIs("Fir"), "B");
}

TEST_F(WarMarches, ARouteGoesRoundOnlyAnEnemyThatIsKnown) {
    for (const auto& [distance, where] : {std::pair{"2", "A-D 6"}, {"3", "B"}}) {
        makeWar(std::string("A,B,") + distance + "\nB,C,2\nA,D,8\nD,C,8\n",
                "Red,,Ash,10,no,A\nBlue,,Elm,10,no,B\n");
        text("do order unit=Ash to=C");
        text("do execute");
        EXPECT_EQ(whereIs("Ash"), where);
    }
}

TEST_F(WarMarches, AnEvaderEscapesASlowerEnemyAndOneAsQuickOnAFour) {
    struct Case {
        std::string evader;
        std::string enemy;
        std::string die;
        std::string where;
    };
    for (const Case& each : {Case{"yes", "no", "1", "A"}, Case{"no", "no", "4", "A"},
                             Case{"no", "no", "3", "B"}, Case{"no", "yes", "6", "B"}}) {
        makeWar("A,B,5\nB,C,5\n", "Red,,Ash,10," + each.evader + ",A\nBlue,,Elm,10," + each.enemy + ",B\n");
        text("do order unit=Ash to=C stance=evade");
        text("do execute --dice " + each.die);
        EXPECT_EQ(whereIs("Ash"), each.where) << each.evader << each.enemy << each.die;
        EXPECT_EQ(war().at("contacts").empty(), each.where == "A");
    }
}

TEST_F(WarMarches, OneThatStandsToEvadeFallsBackTowardsItsOwnPlaces) {
    makeWar("A,B,5\nB,C,5\nB,D,5\nD,E,1\n", "Red,,Ash,10,no,A\nBlue,,Elm,10,yes,B\n", "",
            "name,owner\nE,Blue\n");
    text("do order unit=Elm stance=evade");
    text("do order unit=Ash to=B");
    playTurn();
    EXPECT_EQ(whereIs("Elm"), "D");
    EXPECT_EQ(place("B").at("owner"), "Red");
}

TEST_F(WarMarches, ASightingIsDroppedOnceItIsSeenToBeGoneOrAfterTwoTurns) {
    makeWar("A,B,2\nA,C,6\nB,D,6\n", "Red,,Ash,10,no,A\nBlue,,Elm,10,no,B\n");
    const auto sightings = [&] { return json("show --as Red").at("sightings").size(); };
    EXPECT_EQ(sightings(), 1U);
    text("do order unit=Elm to=D");
    playTurn();
    EXPECT_EQ(sightings(), 0U);

    makeWar("A,B,2\nA,C,6\n", "Red,,Ash,10,no,A\nBlue,,Elm,10,no,B\n");
    text("do order unit=Ash to=C");
    for (const std::size_t left : {1U, 1U, 0U}) {
        playTurn();
        EXPECT_EQ(sightings(), left);
    }
}

TEST_F(WarMarches, AlliesShareWhatTheySeeUnlessKnowledgeIsByPlayer) {
    for (const std::string knowledge : {"side", "player"}) {
        makeWar("A,B,2\nA,C,20\n", "Red,Ann,Ash,10,no,A\nRed,Bob,Fir,10,no,C\nBlue,,Elm,10,no,B\n",
                "knowledge = '" + knowledge + "'");
        EXPECT_EQ(json("show --as Ann").at("sightings").size(), 1U);
        EXPECT_EQ(json("show --as Bob").at("sightings").empty(), knowledge == "player");
    }
}

TEST_F(WarMarches, APlayerOrdersOnlyHisOwnAndLearnsNoEnemysNameByTrying) {
    makeWar("A,B,9\n", "Red,Ann,Ash,10,no,A\nRed,Bob,Fir,10,no,A\nBlue,Cy,Elm,10,no,B\n");
    EXPECT_THAT(refusal("do order unit=Fir to=B --as Ann"), HasSubstr("takes its orders from Bob"));
    EXPECT_THAT(refusal("do order force=Fir player=Bob to=B --as Ann"), HasSubstr("cannot act for Bob"));
    for (const std::string seat : {"Ann", "Red"}) {
        EXPECT_THAT(refusal("do order force=El to=B --as " + seat), Not(HasSubstr("Elm")));
    }
    EXPECT_THAT(refusal("do execute --as Ann"), HasSubstr("for the referee"));
    text("do order side=Red to=B --as Ann");
    EXPECT_EQ(war("--as Ann").at("orders")[0].at("units"), Json({"Ash"}));
    EXPECT_THAT(war("--as Bob").at("orders"), IsEmpty());
    EXPECT_THAT(text("log --as Bob"), Not(HasSubstr("ordered")));
    EXPECT_TRUE(itemNamed(war("--as Bob").at("players"), "Ann").at("purse").is_null());
}

TEST_F(WarMarches, AUnitThatArrivesLaterIsOffTheMapAndSecretUntilThen) {
    makeWar("A,B,2\n", "Red,Ann,Ash,10,no,A\n", "start = 1643-03-06");
    text("import " + save("late.csv",
                          "side,player,name,type,place,arrives\nRed,Leven,Scots,foot,B,1643-03-15\nBlue,,"
                          "Irish,foot,B,9\n"));
    EXPECT_THAT(refusal("do order unit=Scots to=A"), HasSubstr("not on the map"));
    EXPECT_THAT(refusal("do set unit=Scots field=arrives value=soon"), HasSubstr("no turn or date"));
    playTurn();
    EXPECT_THAT(text("show --as Red --json"), AllOf(Not(HasSubstr("Scots")), Not(HasSubstr("Leven"))));
    EXPECT_THAT(playTurn(), HasSubstr("Scots enters the war at B"));
    EXPECT_EQ(unit("Scots").at("place"), "B");
    EXPECT_THAT(war().at("contacts"), IsEmpty());
    text("check");
}

TEST_F(WarMarches, APlayerChangesSidesWithHisUnitsAndPlaces) {
    makeWar("A,B,9\n", "Red,Ann,Ash,10,no,A\nRed,Bob,Fir,10,no,A\nRed,Bob,Oak,10,no,A\nBlue,Cy,Elm,10,no,B\n",
            "", "name,owner\nA,Bob\n");
    text("do hand-over unit=Oak to=Ann");
    text("do change-sides player=Bob side=Blue");
    EXPECT_EQ(unit("Fir").at("side"), "Blue");
    EXPECT_EQ(unit("Oak").at("side"), "Red");
    EXPECT_EQ(place("A").at("owner"), "Blue");
    EXPECT_EQ(war().at("contacts").size(), 1U);
    text("check");
}

TEST_F(WarMarches, TheMapCannotBeTakenFromUnderAForce) {
    makeWar("A,B,9\nB,C,1\n", "Red,,Ash,10,no,A\n");
    text("do order unit=Ash to=C");
    playTurn();
    EXPECT_THAT(refusal("do remove-road from=A to=B"), HasSubstr("Ash would have nowhere to be"));
    EXPECT_THAT(refusal("rules --reset war"), HasSubstr("at no place"));
    text("do remove place=C");
    EXPECT_THAT(war().at("orders"), IsEmpty());
    text("do edit-road from=A to=B phases=4");
    EXPECT_EQ(unit("Ash").at("place"), "B");
    text("rules --reset war");
    EXPECT_TRUE(war().is_null());
    text("check");
}

}  // namespace
}  // namespace adjutant::testing
