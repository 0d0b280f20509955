#include "support/war_test.h"

namespace adjutant::testing {
namespace {

using WarTurns = WarTest;

TEST_F(WarTurns, FourOfSevenDaysFromTheSixthOfMarchBringTheThirdOfApril) {
    makeWar("A,B,1\n", "Red,,Ash,10,no,A\n", "start = 1643-03-06");
    for (int turn = 0; turn < 4; ++turn) {
        playTurn();
    }
    EXPECT_EQ(war().at("turn"), 5);
    EXPECT_EQ(war().at("date"), "1643-04-03");
    EXPECT_EQ(war().at("step"), "orders");
    EXPECT_TRUE(place("Table A").is_null());
}

TEST_F(WarTurns, OrdersAreCarriedOutOnceAndBeforeTheEnd) {
    makeWar("A,B,1\n", "Red,,Ash,10,no,A\n");
    text("do order unit=Ash to=B");
    EXPECT_THAT(refusal("do end-turn"), HasSubstr("Use 'execute' first"));
    text("do execute");
    EXPECT_THAT(refusal("do execute"), HasSubstr("have been made"));
    EXPECT_TRUE(war().at("date").is_null());
}

TEST_F(WarTurns, EighteenBoxesBeyondSupplyLoseTwoATurn) {
    makeWar("Depot,Edge,8\nDepot,Far,9\nDepot,Foe,2\nFoe,Cut,2\nFort,Far,30\n",
            "Red,,Near,18,no,Edge\nRed,,Distant,18,no,Far\nRed,,Parted,18,no,Cut\nRed,,Walled,18,no,"
            "Fort\nBlue,,Elm,9,no,Away\n",
            "[war.supply]", "name,owner,depot,walls,stores\nDepot,Red,yes,,\nFoe,Blue,,,\nFort,Red,,1,1\n");
    playTurn();
    playTurn();
    for (const auto& [name, left] :
         {std::pair{"Near", 18}, {"Distant", 14}, {"Parted", 14}, {"Walled", 18}}) {
        EXPECT_EQ(strengthOf(name), left) << name;
        EXPECT_EQ(unit(name).at("supplied"), left == 18) << name;
    }
    EXPECT_THAT(text("do order unit=Near to=Far"), HasSubstr("beyond the reach of supply"));
}

TEST_F(WarTurns, PlacesPayAndThoseUnpaidDesertInOneLedger) {
    makeWar("A,B,1\n", "Red,Ann,Ash,20,no,A\nRed,Ann,Fir,20,no,A\nRed,Ann,Oak,20,no,A\n",
            "[war.money]\npay = 2", "name,owner,income\nA,Ann,5\n");
    EXPECT_THAT(playTurn(), HasSubstr("The purse of Ann: 0 +5 income -4 pay = 1. 1 unit is unpaid."));
    EXPECT_EQ(strengthOf("Fir"), 20);
    EXPECT_EQ(strengthOf("Oak"), 18);
}

TEST_F(WarTurns, MoneyBuysUnitsAndBoxesOnlyAtAFriendlyPlaceAndGoesOnlyToAnAlly) {
    makeWar("A,B,9\n", "Red,Ann,Ash,20,no,A\nRed,Bob,Fir,20,no,A\nBlue,Cy,Elm,20,no,B\n",
            "[war.money]\nstart = 30\n[war.money.types]\nhorse = { unit = 40 }", "name,owner\nA,Ann\nB,Cy\n");
    EXPECT_THAT(refusal("do recruit place=B type=foot --as Ann"), HasSubstr("a place that Red owns"));
    EXPECT_THAT(refusal("do recruit place=A type=horse --as Ann"),
                HasSubstr("That costs 40, and Ann has 30"));
    EXPECT_THAT(refusal("do transfer to=Cy amount=5 --as Ann"), HasSubstr("no player 'Cy'"));
    EXPECT_THAT(refusal("do transfer from=Bob to=Ann amount=5 --as Ann"), HasSubstr("cannot act for Bob"));
    text("do transfer to=Ann amount=15 --as Bob");
    text("do recruit place=A type=horse name=Levy --as Ann");
    text("do damage unit=Ash amount=7");
    text("do replace unit=Ash amount=4 --as Ann");
    EXPECT_EQ(unit("Levy").at("player"), "Ann");
    EXPECT_EQ(strengthOf("Ash"), 17);
    EXPECT_EQ(std::pair(purseOf("Ann"), purseOf("Bob")), std::pair(1, 15));
}

TEST_F(WarTurns, WeatherIsRolledByMonthOrSeasonSlowsTheMarchAndWearsThoseOutside) {
    makeWar("A,B,40\n", "Red,,Ash,20,no,A\nRed,,Fir,20,no,A\n",
            "start = 1643-01-20\n[war.weather]\nfebruary = 'fair, fair, fair, fair, fair, rain'");
    text("do end-turn --dice 6");
    EXPECT_EQ(war().at("weather"), "snow");
    text("do order unit=Ash to=B");
    text("do execute");
    text("do end-turn --dice 6");
    EXPECT_EQ(whereIs("Ash"), "A-B 3");
    EXPECT_EQ(std::pair(strengthOf("Ash"), strengthOf("Fir")), std::pair(19, 20));
    EXPECT_EQ(war().at("weather"), "rain");
}

TEST_F(WarTurns, AWarEndsAtItsLastTurnOnPointsOrOnAFormula) {
    for (const auto& [victory, turns] : {std::pair{"last-turn = 3", 3},
                                         {"last-turn = 1643-03-15", 2},
                                         {"points = 5", 2},
                                         {"wins-if = 'side.places >= 2 and war.day = 13'", 2}}) {
        makeWar("A,B,9\nB,C,9\n", "Red,,Ash,20,no,A\nBlue,,Elm,20,no,C\n",
                std::string("start = 1643-03-06\n[war.victory]\n") + victory,
                "name,points,owner\nA,2,Red\nB,3,\nC,4,\n");
        text("do order unit=Ash to=B");
        for (int turn = 0; turn < turns; ++turn) {
            EXPECT_EQ(war().at("step"), "orders") << victory;
            playTurn();
        }
        EXPECT_EQ(war().at("winner"), "Red") << victory;
        EXPECT_THAT(refusal("do execute"), HasSubstr("The war is over"));
    }
}

TEST_F(WarTurns, AClubsRulesReadTheMapAndRaiseUnitsAndCloseRoads) {
    makeWar("A,B,3\n", "Red,Ann,Ash,20,no,A\n", R"(
[war.money]
pay = 0
[war.places]
home = "A"
ford = "B"
[counters.unrest]
on = "war"
[actions.grumble]
runs = "each war turn"
for-each = "place"
effects = "if place.units > 0: add 2 to war.unrest; if place.owner: add 3 to place.owner.purse"
[actions.rising]
runs = "on a date"
date = 3
effects = "raise militia at war.ford for war.home.owner; announce Unrest stands at {war.unrest}."
[actions.flood]
runs = "on an event card"
only-if = "war.turn = 2"
effects = "close road from war.home to war.ford for 1 turn"
)");
    EXPECT_THAT(playTurn(), HasSubstr("The road from A to B is closed for 1 turn"));
    EXPECT_THAT(refusal("do order unit=Ash to=B"), HasSubstr("closed"));
    EXPECT_THAT(playTurn(), HasSubstr("Unrest stands at 4."));
    EXPECT_EQ(unit("B militia").at("player"), "Ann");
    EXPECT_EQ(purseOf("Ann"), 6);
    text("do order unit=Ash to=B");
    EXPECT_THAT(text("print gazette"), HasSubstr("Unrest stands at 4."));
}

TEST_F(WarTurns, ARuleFilesOwnNamesWinOverThoseOfAWar) {
    makeWar("A,B,3\n", "Red,,Ash,20,no,A\n",
            "[counters.stores]\non = 'place'\nstart = 7\n[actions.news]\neffects = 'say The club has its "
            "own.'\n");
    EXPECT_THAT(text("do news"), HasSubstr("The club has its own."));
    text("do set place=A field=stores value=3");
    EXPECT_EQ(json("show").at("counters").at("places").at("A").at("stores"), 3);
}

TEST_F(WarTurns, EachMistakeInTheTableIsGivenWithItsLine) {
    const std::string rules =
        "game = 'plain'\n[war]\nstart = '30 February 1643'\nfoto = 3\n[war.weather]\nwinter = 'snow, "
        "hail'\n[war.victory]\nwins-if = 'side.ponts > 3'\n";
    save("bad.toml", rules);
    EXPECT_THAT(runCommand({"check", (folder.path() / "bad.toml").string()}).err,
                AllOf(HasSubstr("Line 3, war.start"), HasSubstr("Did you mean war.foot?"),
                      HasSubstr("Line 6, war.weather.winter"), HasSubstr("Did you mean points?")));
}

TEST_F(WarTurns, LinkedTablesBecomeAWarWithTheirColumnsWhereTheyWere) {
    create("side,name,type,place\nRed,Ash,pike,A\n");
    text("import --roads " + save("roads.csv", "from,to,phases\nA,B,30\n"));
    text("do march unit=Ash to=B");
    text("do advance bounds=1");
    const Json along = json("show").at("marches")[0].at("road").at("along");
    text("rules war.days=7");
    EXPECT_EQ(whereIs("Ash"), "A-B " + along.dump());
    text("check");
}

TEST_F(WarTurns, TheSamplePlaysItselfToAWinner) {
    text("new --sample england-1643 --seed 1");
    EXPECT_EQ(war().at("players").size(), 6U);
    const Json end = json("play --auto");
    EXPECT_EQ(end.at("step"), "over");
    EXPECT_THAT(end.at("winner"), ::testing::AnyOf("Royalist", "Parliament"));
    text("check");
}

}  // namespace
}  // namespace adjutant::testing
