#include "campaign/battle/dice_tray.h"

#include "session/command_bar.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/own_games.h"

namespace adjutant::testing {
namespace {

using DiceTray = CampaignTest;

Json rolled(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"roll", "--json"});
    const Reply reply = runCommand(arguments);
    EXPECT_EQ(reply.status, 0) << reply.err;
    return Json::parse(reply.out);
}

std::string tableAsRead(const std::string& dice, const std::string& rows) {
    return Tray(dice, rows).table.onOneLine();
}

TEST(RollCommand, ASeedRepeatsAThrowWhoseTotalIsItsWorking) {
    const Json first = rolled({"4d6kh3", "+", "2", "--seed", "7"});
    EXPECT_EQ(rolled({"4d6kh3+2", "--seed", "7"}), first);
    auto faces = first.at("terms").at(0).at("rolled").get<std::vector<int>>();
    std::ranges::sort(faces);
    EXPECT_EQ(first.at("total"), faces.at(1) + faces.at(2) + faces.at(3) + 2);
    EXPECT_NE(rolled({"50d100", "--seed", "7"}), rolled({"50d100", "--seed", "8"}));
}

TEST(RollCommand, OddsAreGivenInFullAndSayWhetherTheyAreExact) {
    const Json odds = rolled({"3d6", "--odds"});
    EXPECT_EQ(odds.at("exact"), true);
    EXPECT_EQ(odds.at("values").size(), 16);
    EXPECT_DOUBLE_EQ(odds.at("values").at("4").get<double>(), 3.0 / 216);
    EXPECT_EQ(rolled({"3d6!", "--odds"}).at("exact"), false);
    EXPECT_THAT(runCommand({"roll", "3d6!", "--odds"}).out, Not(HasSubstr("exact")));
    EXPECT_THAT(runCommand({"roll", "2d6", "--odds"}).out, HasMatch("7 +16.7% +58.3% +58.3%"));
}

TEST(RollCommand, DiceThatNeverEndAreRefused) {
    for (const char* dice : {"d1!", "999999999d6", "d0"}) {
        const Reply reply = runCommand({"roll", dice});
        EXPECT_EQ(reply.status, 1) << dice;
        EXPECT_THAT(reply.err, HasSubstr("cannot be rolled"));
    }
}

TEST(RollTables, RowsAreReadAsPeopleWriteThem) {
    EXPECT_EQ(tableAsRead("2d6",
                          "# Weather\r\n10+ Fog; thick\r\n\r\nUp to 3: Snow\r\n4\u20135,Rain\r\n6 - 9\tFair"),
              "up to 3: Snow; 4-5: Rain; 6-9: Fair; 10+: Fog, thick");
    EXPECT_EQ(tableAsRead("d%", "01-95 Holds; 96-00 2 units run"), "1-95: Holds; 96-100: 2 units run");
    EXPECT_EQ(tableAsRead("d6-4", "-3 to -1 Back; 0 Halt; 1 or more On"), "-3 to -1: Back; 0: Halt; 1+: On");
    EXPECT_EQ(tableAsRead("d2", "1 ,Near,,\n,,\n\"2\";\"Far\";"), "1: Near; 2: Far");
    EXPECT_EQ(tableAsRead("d2x10", "10 Near; 20 Far"), "10: Near; 20: Far");
    EXPECT_EQ(tableAsRead("d6-4", "-3 to -1: Back; 0+: On"), "-3 to -1: Back; 0+: On");
}

TEST(RollTables, AGapAnOverlapOrABadRowIsNamed) {
    const auto fault = [](const char* dice, const char* rows) {
        return refusalOf([&] { tableAsRead(dice, rows); });
    };
    EXPECT_THAT(fault("2d6", "2-5 Rain; 8-12 Fog"), HasSubstr("no row for 6-7"));
    EXPECT_THAT(fault("2d6", "4-12 Fog"), HasSubstr("no row for 2-3"));
    EXPECT_THAT(fault("2d6", "2-10 Fog"), HasSubstr("no row for 11-12"));
    EXPECT_THAT(fault("d6!", "1-500 Fog"), HasSubstr("no row for 501+"));
    EXPECT_THAT(fault("2d6", "2-7 Rain; 7+ Fog"), HasSubstr("'2-7 Rain' and '7+ Fog' overlap"));
    EXPECT_THAT(fault("2d6", "12-2 Rain"), HasSubstr("runs backwards"));
    EXPECT_THAT(fault("2d6", "Rain"), HasSubstr("'Rain' cannot be read"));
    EXPECT_THAT(fault("2d6", "2-12"), HasSubstr("cannot be read"));
}

TEST_F(DiceTray, ATableInAFileGivesEachRowsChance) {
    writeFile(folder.path() / "weather.txt", "2-5 Rain\n6-12 Fair\n");
    const Json rows =
        rolled({"2d6", "--odds", "--table", (folder.path() / "weather.txt").string()}).at("table");
    EXPECT_EQ(rows.at(0).at("result"), "Rain");
    EXPECT_NEAR(rows.at(0).at("chance").get<double>(), 10.0 / 36, 1e-15);
    EXPECT_THAT(runCommand({"roll", "2d6", "--table", "missing.txt"}).err, HasSubstr("no file"));
    EXPECT_THAT(runCommand({"roll", "2d6", "--table", "# none"}).err, HasSubstr("has no rows"));
}

TEST_F(DiceTray, AThrowIsLoggedWithItsWorkingAndUndoIsNoWayToFishForABetter) {
    createOnCard("Rally");
    EXPECT_THAT(text("do throw dice=3d6!kh2+1 'table=up to 9 Rain; 10+ Fog' --dice 6,2,4,3"),
                AllOf(HasSubstr("3d6!kh2+1 = 14: Fog (10+)."),
                      HasSubstr("rolled 6, 2, 4, 3, making 9, 2, 4; kept 9, 4")));
    const std::string first = text("do roll dice=20d100<=50");
    text("undo");
    EXPECT_EQ(text("do roll dice=20d100<=50"), first);
    EXPECT_THAT(refusal("do throw dice=d1!"), HasSubstr("for ever"));
}

TEST_F(DiceTray, AHiddenThrowIsTheRefereesAlone) {
    createOnCard("Rally");
    text("do throw dice=d7");
    text("do throw dice=d13 hidden=yes");
    EXPECT_THAT(text("log"), HasSubstr("d13"));
    for (const char* command : {"log --as Royalist", "audit --as Royalist", "display"}) {
        EXPECT_THAT(text(command), AllOf(HasSubstr("d7"), Not(HasSubstr("d13")))) << command;
    }
}

TEST_F(DiceTray, InTheCommandBarAFinalMarkExplodesTheDice) {
    create();
    const Session session(file);
    const View view = viewOf(session.state(), std::nullopt);
    const Command command = CommandReader(*session.rules(), view, std::nullopt).read("roll 2d6 + d6!");
    EXPECT_EQ(command.argument("dice"), "2d6 + d6!");
    EXPECT_FALSE(command.request.force);
}

TEST(DiceChart, ItsBarsAreFewAndHoldAllButTheInvisible) {
    for (const char* dice : {"2d6", "100d100", "d6x100", "3d6!", "d1", "5d6>6"}) {
        const Distribution odds = distributionOf(readDiceExpression(dice));
        const BarChart chart = chartOf(odds, 40, odds.least);
        double sum = 0;
        for (const BarChart::Bar& bar : chart.bars) {
            sum += bar.height;
        }
        EXPECT_LE(chart.bars.size(), 40) << dice;
        EXPECT_NEAR(sum, 1, 0.001) << dice;
        EXPECT_TRUE(chart.bars.front().marked) << dice;
    }
}

std::string rowsRead(const std::string& dice, const std::string& table) {
    return Tray(dice, table).table.onOneLine();
}

TEST(RollTables, AreReadAsRuleBooksPrintThem) {
    EXPECT_EQ(rowsRead("d6", "Roll,Result\n1-3,Rain\n4-6,Fair"), "1-3: Rain; 4-6: Fair");
    EXPECT_EQ(rowsRead("2d6", "2d6 Weather\n2-6 Rain\n7+ Fair"), "2-6: Rain; 7+: Fair");
    EXPECT_EQ(rowsRead("d6", "1,2 Rain; 3, 4 or 5 Fair; 6 Fog"), "1-2: Rain; 3-5: Fair; 6: Fog");
    EXPECT_EQ(rowsRead("d4", "1,3 Odd; 2/4 Even"), "1: Odd; 2: Even; 3: Odd; 4: Even");
    EXPECT_EQ(rowsRead("d2", "1,2 boxes lost\n2,3 boxes lost"), "1: 2 boxes lost; 2: 3 boxes lost");
    EXPECT_EQ(rowsRead("d10", "1-5 Miss; 6-0 Hit"), "1-5: Miss; 6-10: Hit");
    EXPECT_EQ(rowsRead("d10", "1-8 Miss; 9,0 Hit"), "1-8: Miss; 9-10: Hit");
    EXPECT_EQ(rowsRead("d6x10+d6", "11-36 Rain; 41-66 Fair"), "11-36: Rain; 41-66: Fair");
    EXPECT_THAT(refusalOf([] { rowsRead("d6", "1,2 Rain; 3,4 Fair; 6 Fog"); }), HasSubstr("no row for 5"));
}

using DiceInACampaign = CampaignTest;

TEST_F(DiceInACampaign, RealDiceWithMarksAreTypedAsTheyShowAndAreNotAudited) {
    create();
    EXPECT_THAT(text("do throw dice=2dAv --dice 5,3"), HasSubstr("2dAv = 8.\n  2dAv: rolled 5, 3."));
    EXPECT_THAT(refusal("do throw dice=dAv --dice 6"), HasSubstr("Its faces are 2, 3, 3, 4, 4, 5"));
    EXPECT_THAT(json("audit").at("groups"), IsEmpty());
}

TEST_F(DiceInACampaign, ADoubtfulSpellingIsWarnedOfWhereverItIsThrown) {
    create();
    EXPECT_THAT(text("do throw dice=d66"), HasSubstr("write d6x10+d6"));
    EXPECT_THAT(runCommand({"roll", "2d6>=7"}).out, HasSubstr("write (2d6)>=7"));
    EXPECT_THAT(runCommand({"roll", "10d6!>=5", "--odds"}).out, HasSubstr("write 10d6>=5!"));
    EXPECT_EQ(Json::parse(runCommand({"roll", "d66", "--json"}).out).at("warnings").size(), 1);
}

TEST_F(DiceInACampaign, ARuleFileHasTheNewNotationAndKeepsItsOldMeanings) {
    create(twoSides, save("ours.toml", std::string(newGame) + R"toml(
[actions.omen]
dice = "d6x10+d6"
results = { bad = "11 to 36", good = "41 to 66" }
[actions.many]
dice = "2*3d6"
[actions.charge]
dice = "(dAv+1)*2"
)toml"));
    EXPECT_THAT(text("do omen --force --dice 4,1"), HasSubstr("41 or more"));
    EXPECT_THAT(text("do many --force"), HasSubstr("6d6"));
    EXPECT_THAT(text("do charge --force --dice 5"), HasSubstr("Rolled 5. Total 12"));
    const std::string shifted = std::string(newGame) +
                                "[actions.omen]\ndice = \"d6x10\"\nmodifiers.luck = \"1\"\nresults = { bad = "
                                "\"10 to 30\", good = \"40 to 60\" }\n";
    writeFile(folder.path() / "shifted.toml", shifted);
    EXPECT_THAT(runCommand({"check", (folder.path() / "shifted.toml").string()}).err,
                HasSubstr("no row has 31 to 39"));
}

TEST_F(DiceInACampaign, OddsOwnUpToTheCapAndStopAfterSoManyDice) {
    create(twoSides, save("ours.toml", std::string(newGame) + R"(
[actions.storm]
arguments.unit = "unit"
dice = "unit.boxes * 120 d6"
hit-on = "6 or more"
effects = "cross off hits from unit"
[actions.deluge]
arguments.unit = "unit"
dice = "100d100kh50"
effects = ["go to drop", "go to drop", "go to drop", "go to drop", "go to drop"]
[actions.drop]
runs = "when called"
arguments.unit = "unit"
dice = "100d100kh50"
results = { high = "3700 or more: cross off 1 from unit", low = "3699 or less" }
)"));
    EXPECT_THAT(text("odds storm unit=Ash"), HasSubstr("No more than 100 dice"));
    EXPECT_LE(json("odds deluge unit=Ash").at("trials"), (8'000'000 / 600) + 1);
}

TEST_F(DiceInACampaign, ShowGivesEveryCounterOfABattleAndARefusalNamesTheChoice) {
    create(twoSides, save("ours.toml", std::string(newGame) + R"(
[counters]
orders = { on = "side in a battle", start = 3 }
fate = { on = "side in a battle", start = 2 }
[actions.ransom]
runs = "after a battle"
for-each = "side"
arguments.pay = "ask tick box: Pay the ransom?"
says = "{side} is asked."
)"));
    text("do begin");
    EXPECT_THAT(text("show"), AllOf(HasSubstr("Orders: Red 3, Blue 3."), HasSubstr("Fate: Red 2, Blue 2.")));
    EXPECT_THAT(refusal("do end winner=Red"), AllOf(HasSubstr("for 'pay'"), Not(HasSubstr("own-choice"))));
}

}  // namespace
}  // namespace adjutant::testing
