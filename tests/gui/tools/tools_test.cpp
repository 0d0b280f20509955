#include <fstream>

#include <wx/filepicker.h>
#include <wx/textctrl.h>

#include "gui/widgets/look.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Tools : public WindowTest {
protected:
    /// For signs that the simulator cannot type on every keyboard.
    void fill(const std::string& name, const std::string& text) const {
        dynamic_cast<wxTextCtrl&>(named(name)).SetValue(gui::wx(text));
    }

    [[nodiscard]] bool has(const char* name) const {
        return wxWindow::FindWindowByName(name, frame) != nullptr;
    }
};

TEST_F(Tools, TheTrayChartsItsDiceRollsOnATableAndKeepsAHistoryInTheLog) {
    openOnCard("Rally");
    inDialog([this] { press(WXK_F7); },
             [this] {
                 type("3d");
                 EXPECT_TRUE(shows("Throw", "give the number of faces"));
                 type("6");
                 EXPECT_TRUE(shows("Throw", "runs from 3 to 18, and averages 10.50"));
                 fill("Table", "3-9 Rain");
                 EXPECT_TRUE(shows("Throw", "no row for 10-18"));
                 press(WXK_RETURN);
                 fill("Table", "3-18 Rain");
                 press(WXK_RETURN);
                 EXPECT_TRUE(shows("Throw", ": Rain (3-18)."));
                 press(WXK_ESCAPE);
             });
    EXPECT_THAT(actionsTaken(), ElementsAre("begin", "draw", "throw"));
    EXPECT_TRUE(shows("Log", "3d6: rolled"));
    inDialog([this] { press(WXK_F7); },
             [this] {
                 EXPECT_TRUE(shows("History of throws", "Rain"));
                 press(WXK_ESCAPE);
             });
}

TEST_F(Tools, TheTrayNeedsNoCampaign) {
    openWindow(false);
    inDialog([this] { press(WXK_F7); },
             [this] {
                 enter("4d1");
                 EXPECT_TRUE(shows("History of throws", "4d1 = 4."));
                 press(WXK_ESCAPE);
             });
}

TEST_F(Tools, ARuleIsFoundChangedRefusedResetAndUsedByTheNextVolley) {
    openOnCard("Royalist Fire");
    inDialog([this] { press(WXK_F8); },
             [this] {
                 enter("target cover");
                 EXPECT_TRUE(shows("Meaning", "fire.cover"));
                 enter("300");
                 EXPECT_TRUE(shows("Message", "from 0 to 100"));
                 enter("45");
                 EXPECT_TRUE(shows("Message", "is now 45 (it was 20)"));
                 clickButton("Reset");
                 EXPECT_TRUE(shows("Message", "is now 20 (it was 45)"));
                 press('u', wxMOD_ALT);
                 EXPECT_TRUE(shows("Value", "45"));
                 press(WXK_ESCAPE);
             });
    enter("r6 p9 8 cover");
    EXPECT_TRUE(shows("Log", "-45 cover"));
}

TEST_F(Tools, ACampaignStartsFromARuleFile) {
    const std::filesystem::path rules = folder.path() / "club.toml";
    std::ofstream(rules) << "game = \"simon-ecw\"\nfire.cover = 33\n";
    openWindow(false);
    inDialog(
        [this] { press('n', wxMOD_CONTROL); },
        [&] {
            dynamic_cast<wxFilePickerCtrl&>(named("Or a rule file")).GetTextCtrl()->SetValue(rules.string());
            clickButton("OK");
        });
    const std::filesystem::path made = folder.path() / "My campaign.adjutant";
    ASSERT_TRUE(eventually([&] { return frame->GetTitle().StartsWith("My campaign"); }));
    EXPECT_EQ(Session(made).rules()->book.find("fire.cover")->value, RuleValue(33));
}

TEST_F(Tools, TheBattleGoesOnUnderAForecastWhichClosesWithItsCampaign) {
    openWindow();
    press(WXK_F8, wxMOD_SHIFT);
    ASSERT_TRUE(eventually([this] { return has("Forecast chart"); }));
    EXPECT_TRUE(shows("Forecast chart", " wins "));
    act("begin");
    EXPECT_TRUE(shows("Card in play", "Battle begins"));
    frame->showStartPage();
    EXPECT_TRUE(eventually([this] { return !has("Forecast chart"); }));
}

TEST_F(Tools, TheAuditGivesItsVerdictAndAChart) {
    act("throw", {{"dice", "7d6"}, {"side", "Royalist"}}, {.dice = {"1", "1", "1", "1", "1", "1", "1"}});
    openWindow();
    inDialog([this] { press(WXK_F7, wxMOD_SHIFT); },
             [this] {
                 EXPECT_TRUE(shows("Verdict", "hard to put down to luck"));
                 EXPECT_TRUE(shows("Faces", "Royalist, real d6"));
                 press(WXK_ESCAPE);
             });
}

TEST_F(Tools, ThePlayersDisplayFollowsPlayAndUndoAndKeepsTheRefereesSecrets) {
    openOnCard("Royalist Fire");
    press(WXK_F12);
    ASSERT_TRUE(eventually([this] { return has("Players' display"); }));
    act("fire", {{"unit", "r6"}, {"target", "p9"}, {"range", "8"}}, {.dice = {"1", "2", "3", "4"}});
    act("note", {{"text", "An ambush waits"}});
    ASSERT_TRUE(shows("Log", "An ambush waits"));
    EXPECT_THAT(textOf("Players' display"),
                ::testing::AllOf(HasSubstr("Royalist Fire"), HasSubstr("Rolled 1, 2, 3"),
                                 Not(::testing::ContainsRegex("ambush|needs"))));
    outside->undo();
    outside->undo();
    EXPECT_TRUE(
        eventually([this] { return textOf("Players' display").find("Rolled") == std::string::npos; }));
    frame->showStartPage();
    EXPECT_TRUE(shows("Players' display", "Adjutant"));
}

}  // namespace
}  // namespace adjutant::testing
