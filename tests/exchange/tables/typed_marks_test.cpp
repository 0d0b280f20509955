// The marks that people type into lists, and the promise that none of them loses a unit in silence.
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "engine/dice.h"
#include "exchange/armies/roster.h"
#include "exchange/rules/rule_file.h"
#include "exchange/tables/table_file.h"
#include "rules/games.h"
#include "support/army_test.h"

namespace adjutant::testing {
namespace {

using TypedMarks = ArmyTest;

TEST_F(TypedMarks, ADittoMarkIsTheCellAbove) {
    const auto list = [](const std::string& side, const std::string& brigade) {
        return fmt::format(
            "side,brigade,name,type\nKing,Van,Ash,pike\n{0},{1},Birch,pike\n{0},{1},Cedar,pike\nKing,Rear,"
            "Elm,pike\n",
            side, brigade);
    };
    const std::string wanted = armyFrom(list("King", "Van"));
    for (const std::string mark : {R"(")", R"("""")", "''", "\u3003", "\u201d", "ditto"}) {
        EXPECT_EQ(armyFrom(list("King", mark)), wanted) << mark;
        EXPECT_EQ(armyFrom(list(mark, mark)), wanted) << mark;
    }
    EXPECT_THAT(refusal(importing("side,name,type\n\",Oak,pike\n")),
                HasSubstr("ditto mark, with nothing above it"));
}

TEST_F(TypedMarks, ANicknameKeepsItsQuotesAndSwallowsNoRow) {
    text(importing(
        "side,brigade,officer,name,type,boxes,notes\nKing,Van,\"Black\" Tom,Ash,pike,18,\"Raw\" levies\n"
        "King,,,Birch,pike,\"17\"\nKing,,,12\" Mortar,artillery\nKing,,,\"The \"Old\" Guard\",pike\n"));
    EXPECT_EQ(json("show").at("units").size(), 4);
    EXPECT_EQ(unit("Ash").at("notes"), "\"Raw\" levies");
    EXPECT_EQ(unit("Birch").at("strength"), 17);
    EXPECT_FALSE(unit("12\" Mortar").is_null());
    EXPECT_FALSE(unit("The \"Old\" Guard").is_null());
    EXPECT_FALSE(itemNamed(json("show").at("officers"), "\"Black\" Tom").is_null());
}

TEST_F(TypedMarks, APercentageIsNoCount) {
    EXPECT_THAT(refusal(importing("side,name,type,boxes,losses\nKing,Ash,pike,20,10%\n")),
                HasSubstr("'10%' is a percentage, but 'losses' is a count"));
    text(importing("side,name,type,boxes,morale\nKing,Ash,pike,20,80%\n"));
    EXPECT_THAT(refusal("do damage unit=Ash amount=10%"), HasSubstr("is a percentage"));
}

TEST_F(TypedMarks, BrigadesOfOneNameInTwoDivisionsStayTwo) {
    text(
        importing("Side,Division,Brigade,Regiment,Type\nN,East,1st,Ash,pike\nN,East,1st,Birch,pike\nN,West,"
                  "1st,Cedar,pike\nN,West,2nd,Elm,pike\n"));
    EXPECT_EQ(unit("Birch").at("formation"), "1st, East");
    EXPECT_EQ(unit("Cedar").at("formation"), "1st, West");
    EXPECT_EQ(unit("Elm").at("formation"), "2nd");
    text(importing("Side,Corps,Brigade,Name,Type\nS,I,Van,Fir,pike\n,,,Gum,pike\n,II,Van,Oak,pike\n"));
    EXPECT_EQ(unit("Gum").at("formation"), "Van, I");
    EXPECT_EQ(unit("Oak").at("formation"), "Van, II");
}

TEST_F(TypedMarks, RepeatsTakeTheNextFreeNumber) {
    text(importing("side,name,type\nR,Tank,pike\nR,Tank,pike\nR,Tank (2),pike\nR,Foot (1643),pike\nR,Foot "
                   "(1643),pike\n") +
         " --number-repeats");
    EXPECT_FALSE(unit("Tank (3)").is_null());
    EXPECT_FALSE(unit("Foot (1643) (2)").is_null());
}

TEST_F(TypedMarks, AColumnThatMayBeTheStrengthIsOfferedForMapping) {
    EXPECT_THAT(run(importing("side,name,type,Strength\nR,Ash,pike,12\n")).err,
                HasSubstr("--map \"Strength=boxes\""));
    EXPECT_THAT(run(importing("side,name,type,Casualties\nR,Elm,pike,2\n")).err,
                HasSubstr("--map \"Casualties=losses\""));
}

TEST_F(TypedMarks, ANameVeryLikeOneInTheCampaignIsPointedOut) {
    text(importing("side,brigade,name,type\nR,Holles's,Ash,pike\n"));
    EXPECT_THAT(run(importing("side,brigade,name,type\nR,Holless,Elm,pike\n")).err,
                HasSubstr("'Holless' is very like 'Holles's'"));
}

TEST_F(TypedMarks, TheLibraryListsNumbersInOrder) {
    text(importing("side,name,type\nR,Ash,pike\n"));
    for (const std::string name : {"10", "2", "1", "'Legio 12'", "'Legio 3'"}) {
        text("save-army R --name " + name);
    }
    std::vector<std::string> names;
    for (const std::string& line : split(runCommand({"armies"}).out, "\n")) {
        names.push_back(line.substr(0, line.find(" (")));
    }
    EXPECT_THAT(names, ElementsAre("1", "2", "10", "Legio 3", "Legio 12"));
}

TEST(Import, NeverGivesFewerUnitsThanTheFileHasRowsOfTroopsWithoutSayingSo) {
    const TableShape shape = rosterShape(makeGame(builtInRules("simon-ecw"))->spec());
    const std::vector<std::string> marks{"",     "",         "",     "",  "",        "",     "\"",
                                         "\"\"", "\"Old\" ", " 6\"", "'", "\"a,b\"", " \"x", "#"};
    Dice whims(1, "lists");
    int whole = 0;
    for (int list = 0; list < 3000; ++list) {
        const auto separator = whims.pick<std::string>({",", ";", "\t"});
        const auto marked = [&](const std::string& cell) {
            const int way = whims.roll(12);
            const std::string& mark = whims.pick(marks);
            const std::array ways{mark + cell, cell + mark, "\"" + cell + "\""};
            return way <= 3 ? ways.at(static_cast<std::size_t>(way - 1)) : cell;
        };
        const int rows = whims.between(2, 6);
        std::string bytes = join({"side", "brigade", "name", "type", "notes"}, separator);
        for (int row = 0; row < rows; ++row) {
            bytes += whims.pick<std::string>({"\n", "\r\n"});
            bytes += join({row > 0 ? whims.pick<std::string>({"Red", "\"", ""}) : "Red", marked("Van"),
                           marked(fmt::format("Unit {}", row)), marked("pike"), marked("")},
                          separator);
        }
        try {
            const TableFile table = readTable({"list.csv", bytes}, shape, {});
            const auto saysRowsAreLost = [](const std::string& warning) {
                return warning.find("several lines") != std::string::npos ||
                       warning.find("left out") != std::string::npos ||
                       warning.find("is taken for the") != std::string::npos;
            };
            whole += std::ssize(table.rows) == rows ? 1 : 0;
            ASSERT_TRUE(std::ssize(table.rows) == rows || !table.problems.empty() ||
                        std::ranges::any_of(table.warnings, saysRowsAreLost))
                << bytes;
        } catch (const Refusal&) {
            continue;
        }
    }
    EXPECT_GT(whole, 2000);
}

}  // namespace
}  // namespace adjutant::testing
