#include "campaign/battle/dice_tray.h"

#include "session/command_bar.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"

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
    EXPECT_THAT(runCommand({"roll", "2d6", "--odds"}).out,
                ::testing::ContainsRegex("7 +16.7% +58.3% +58.3%"));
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
    Session session(file);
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

}  // namespace
}  // namespace adjutant::testing
