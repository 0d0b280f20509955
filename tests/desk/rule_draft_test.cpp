#include "desk/rule_draft.h"

#include <gmock/gmock.h>

#include "exchange/rules/rule_file.h"
#include "exchange/rules/rule_text.h"
#include "rules/games.h"
#include "support/matchers.h"

namespace adjutant::testing {

namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

TEST(RuleText, OneRuleChangesAndTheRestOfTheTextStays) {
    const std::string text =
        "# Ours\n[types]\n\"caf\u00e9\" = { move = 6, range = { house = 8 } } # slow\n[ratings.fire]\nmost = "
        "3\n";
    EXPECT_THAT(withRule(text, "types.caf\u00e9.range", 9),
                HasSubstr("{ move = 6, range = { house = 9 } } # slow"));
    EXPECT_THAT(withRule(text, "types.caf\u00e9.move", std::nullopt),
                HasSubstr("{ range = { house = 8 } } # slow"));
    EXPECT_THAT(withRule(text, "types.horse.name", "Horse"),
                HasSubstr("# slow\nhorse = { name = \"Horse\" }\n[ratings"));
    EXPECT_THAT(withRule(text, "ratings.fire.least", 1), HasSubstr("most = 3\nleast = 1\n"));
    EXPECT_EQ(withRule(text, "ratings.fire", std::nullopt), text.substr(0, text.find("[ratings")));
}

TEST(RuleDraft, EveryCellOfEveryStarterCanBeBlankedAndTypedBack) {
    for (const std::string& starter : starterIds()) {
        RuleDraft draft(copyOfStarter(starter, "Ours"));
        for (const std::string name : {"types", "weapons", "traits"}) {
            const Figures before = draft.grid(name);
            for (std::size_t column = 1; before.rows.size() > 1 && column < before.headings.size();
                 ++column) {
                const std::string& cell = before.rows.front().cells[column];
                draft.setCell(name, 0, column, cell.empty() ? "1" : "");
                draft.setCell(name, 0, column, cell);
            }
            EXPECT_EQ(draft.grid(name), before) << starter << " " << name;
        }
        EXPECT_THAT(draft.mistakes(), IsEmpty()) << starter;
    }
}

TEST(RuleDraft, ANewRowAndATablesCellReachTheOdds) {
    RuleDraft draft(copyOfStarter("squads", "Ours"));
    const auto lines = [&] { return describe(draft.oddsOf("shoot", 0, 0, "range=12")(nullptr)).front(); };
    EXPECT_THAT(lines(), HasSubstr("loses 3.3 on average"));
    draft.setCell("tables.wounding", 0, 1, "1");
    EXPECT_THAT(lines(), HasSubstr("loses 6.6 on average"));
    draft.setCell("weapons", draft.grid("weapons").rows.size() - 1, 0, "Long bow");
    draft.addTable("Weather", "dry, wet");
    EXPECT_THAT(draft.text(), HasSubstr("\nlong-bow = { name = \"Long bow\" }\n"));
    EXPECT_THAT(draft.grid("tables.weather").rows.front().cells, ElementsAre("the rest", "0", "0"));
    EXPECT_THAT(draft.mistakes(), IsEmpty());
}

TEST(RuleDraft, AMistakeHasItsLineAndTheLastSoundRulesStayOnShow) {
    RuleDraft draft("game = 'ours'\ntitle = 'Ours'\n");
    for (const char* line : {"sheet.boxs = 3", "sheet.boxes = = 3"}) {
        draft.setText(std::string("game = 'ours'\ntitle = 'Ours'\n\n") + line);
        ASSERT_EQ(draft.mistakes().size(), 1);
        EXPECT_EQ(draft.mistakes().front().line, 4);
        EXPECT_NE(draft.trial(), nullptr);
    }
}

}  // namespace

}  // namespace adjutant::testing
