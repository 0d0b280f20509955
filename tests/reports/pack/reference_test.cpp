#include <algorithm>

#include "base/text.h"
#include "exchange/rules/rule_file.h"
#include "model/kit.h"
#include "rules/games.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

using QuickReference = PrintTest;

/// All that a game's reference and cards say.
std::string kitText(const RuleBook& book) {
    const Kit kit = makeGame(book)->kit({{book, {}}, {SideId{1}, SideId{2}}});
    std::string text;
    for (const Topic& topic : kit.reference) {
        text += join(topic.table.headings) + topic.table.note + join(topic.lines);
        for (const Figures::Row& row : topic.table.rows) {
            text += "\n" + join(row.cells);
        }
    }
    for (const PrintedDeck& deck : kit.decks) {
        for (const CardFace& face : deck.faces) {
            text += std::to_string(face.copies);
        }
    }
    return text;
}

/// Those that make up armies and sheets, move marches or steer a battle that plays itself, are not needed at
/// the table.
bool isUsedInPlay(const std::string& key) {
    const auto begins = [&](const char* start) { return key.starts_with(start); };
    const auto ends = [&](const char* end) { return key.ends_with(end); };
    return std::ranges::none_of(
               std::array{".share", ".in-army", ".figures", ".least", ".most", ".row", ".often"}, ends) &&
           std::ranges::none_of(std::array{"sheet.", "brigade.", "army.", "board.", "campaign.", "gaps.",
                                           "generated.", "battle.longest", "officers.good", "levels.usual"},
                                begins);
}

TEST(Kit, EveryNumberThatIsUsedInPlayChangesThePrint) {
    for (const std::string& game : gameIds()) {
        const RuleBook book = builtInRules(game);
        const std::string usual = kitText(book);
        for (Rule rule : book.rules) {
            int* number = std::get_if<int>(&rule.value);
            if (number == nullptr || !isUsedInPlay(rule.key)) {
                continue;
            }
            RuleBook changed = book;
            *number += *number > 1 ? -1 : 1;
            changed.put(rule);  // with its old mark, so that only the figure can make a difference
            try {
                EXPECT_NE(kitText(changed), usual) << game << ": " << rule.key;
            } catch (const BadRules&) {
                continue;  // it is at a limit that another rule sets
            }
        }
    }
}

TEST(Kit, TheRangeTableIsThatOfTheRules) {
    EXPECT_THAT(kitText(builtInRules("simon-ecw")),
                AllOf(HasSubstr("Chance, 80, 75, 70, 65, 60, 50, 40, 30, 20, 10"),
                      HasSubstr(R"(Muskets, 6", 7", 8", 9", 10", 11", 12", 13", 14", 15")"),
                      HasSubstr(R"(Guns, 16", 17", 18", 19", 20", 21", 22", 23", 24", 25")")));
}

TEST_F(QuickReference, IsOneOrTwoPagesForEveryGame) {
    for (const std::string& game : gameIds()) {
        std::filesystem::remove(file);
        create("", game);
        EXPECT_EQ(print("reference --paper a4"), 1) << game;
        EXPECT_LE(print("reference --paper letter --large-print"), 2) << game;
        EXPECT_LE(print("reference --paper letter --margin 25 --style plain"), 2) << game;
        EXPECT_THAT(pagesThatStray(70), IsEmpty()) << game;
    }
}

TEST_F(QuickReference, MarksHouseRulingsAndTheRefereesChanges) {
    text("new --rules " +
         save("house.toml", "game = 'simon-ecw'\n[morale]\nfall-back = 13\n[sheet.gun]\ndrop = 9\n"));
    print("reference");
    std::string printed = words();
    std::erase(printed, ' ');
    EXPECT_THAT(printed, AllOf(HasSubstr("fallsback13\"*"), HasSubstr("20§forcover"), HasSubstr("upto80%;"),
                               HasSubstr("Sheet,gun,drop:9*"), HasSubstr("§Ahouseruling")));
}

TEST_F(QuickReference, IsInTheRefereesOwnMeasure) {
    create();
    text("do set field=scale value=2");
    print("reference");
    EXPECT_THAT(words(), AllOf(HasSubstr("falls back 16 cm"), Not(HasSubstr("\"")), Not(HasSubstr("inch"))));
}

}  // namespace
}  // namespace adjutant::testing
