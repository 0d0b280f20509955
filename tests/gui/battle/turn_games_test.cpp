#include "gui/battle/hand_panel.h"
#include "gui/battle/sheets_panel.h"
#include "session/new_campaign.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class TurnGameScreen : public WindowTest {
protected:
    void useSample(const std::string& name) {
        file = folder.path() / (name + ".adjutant");
        createSample(file, sampleNamed(name), 1);
        outside = std::make_unique<Session>(file);
    }

    void goOnTo(const std::string& phase) {
        for (int presses = 0; presses < 10 && textOf("Card in play") != phase; ++presses) {
            const std::string before = textOf("Card in play");
            press(WXK_SPACE);
            ASSERT_TRUE(eventually([&] { return textOf("Card in play") != before; }));
        }
    }

    [[nodiscard]] bool coverIsLifted() const {
        return dynamic_cast<gui::HandPanel&>(named("Secret hand")).revealed();
    }

    [[nodiscard]] bool hasASheet(const std::string& tag) const {
        return dynamic_cast<gui::SheetsPanel&>(named("Data sheets")).whereIs(tag).has_value();
    }
};

TEST_F(TurnGameScreen, EitherSideMayMakeItsSecretChoiceFirst) {
    useSample("brown-farm");
    openWindow();
    EXPECT_THAT(named("Card in play").GetToolTipText().utf8_string(), ::testing::HasSubstr("levels first"));
    enter("levels");
    ASSERT_TRUE(shows("Headline", "Union has a secret choice"));
    clickButton("Confederate first");
    ASSERT_TRUE(shows("Headline", "Confederate has a secret choice"));
    press(WXK_SPACE);
    ASSERT_TRUE(eventually([&] { return coverIsLifted(); }));
    enter("60");
    ASSERT_TRUE(shows("Headline", "Union has a secret choice"));
    EXPECT_FALSE(coverIsLifted());
}

TEST_F(TurnGameScreen, AQuestionHoldsUpOnlyItsOwnTableAndUndoStaysAtTheTableOnShow) {
    useSample("three-tables");
    act("begin", {{"place", "Selby"}});
    act("begin", {{"place", "Tadcaster"}});
    act("begin", {{"place", "Marston"}});
    act("damage", {{"unit", "p10"}, {"amount", "3"}});
    openWindow();
    type("melee r4 p1");
    press(WXK_RETURN, wxMOD_CONTROL);
    ASSERT_TRUE(eventually([&] { return !pendingKey().empty(); }));
    press('T', wxMOD_CONTROL);
    ASSERT_TRUE(shows("Detail", "awaited at Marston"));
    enter("damage p6 2");
    ASSERT_TRUE(eventually([&] { return unit("p6").strength == 15; }));
    press('T', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([&] { return hasASheet("p10"); }));
    press('Z', wxMOD_CONTROL);
    EXPECT_TRUE(eventually([&] { return unit("p10").strength == 18; }));
    EXPECT_EQ(unit("p6").strength, 15);
    press('T', wxMOD_CONTROL);
    EXPECT_TRUE(shows("Detail", "Escape cancels"));
}

TEST_F(TurnGameScreen, TheDesignersMeleeIsPickedByClicksAndThePlayersEnterOnlyTheirHits) {
    useSample("three-wings");
    act("set", {{"field", "dice"}, {"value", "players"}});
    openWindow();
    goOnTo("Seleucid Melee");
    clickUnit("s1");
    clickUnit("p1");
    for (const auto& [support, distance] : {std::pair{"s2", "2"}, {"s3", "4"}, {"p2", "3"}}) {
        clickUnit(support);
        type(distance);
    }
    EXPECT_TRUE(shows("Outlook", "Median Horse, 81%, 2 x 4, , +1, 9\nSeleucid, , , , , 38"));
    EXPECT_TRUE(shows("Outlook", "Ptolemaic, , , , , 17"));
    press(WXK_RETURN);
    for (const char* face : {"2", "83", "81", "1", "82"}) {
        enter(face);
    }
    ASSERT_TRUE(shows("Headline", "throw 38 dice"));
    enter("12");
    ASSERT_TRUE(shows("Headline", "throw 17 dice"));
    enter("4");
    for (const char* reaction : {"90", "90", "90", "5", "90"}) {
        enter(reaction);
    }
    EXPECT_TRUE(shows("Headline", "Move Libyan Horse back 20"));
    EXPECT_TRUE(shows("Detail", "Companions wins the melee."));
    EXPECT_EQ(unit("s1").strength, 10);
    EXPECT_EQ(unit("p1").strength, 4);
    EXPECT_EQ(unit("p2").strength, 6);
}

TEST_F(TurnGameScreen, LevelsAreChosenBehindTheCoverAndAMarkerLastsUntilTheLossTest) {
    useSample("brown-farm");
    openWindow();
    press(WXK_SPACE);
    for (const char* control : {"85", "55"}) {
        ASSERT_TRUE(shows("Headline", "has a secret choice"));
        EXPECT_FALSE(coverIsLifted());
        press(WXK_SPACE);
        ASSERT_TRUE(coverIsLifted());
        enter(control);
    }
    ASSERT_TRUE(shows("Log", "Confederate has chosen its levels."));
    EXPECT_THAT(textOf("Log"), Not(::testing::ContainsRegex("85|55")));

    goOnTo("Union Move");
    EXPECT_TRUE(shows("Detail", "A full move: infantry 10\", cavalry 15\"."));
    goOnTo("Confederate Defensive Fire");
    type("c1 u1 8");
    EXPECT_TRUE(shows("Detail", "left unloaded 45%"));
    press(WXK_RETURN);
    ASSERT_TRUE(shows("Headline", " figure by 2nd Wisconsin."));
    EXPECT_EQ(unit("u1").sheet.markers.size(), 1);

    goOnTo("Union Loss Test");
    EXPECT_TRUE(shows("Headline", " figure from 2nd Wisconsin."));
    EXPECT_TRUE(unit("u1").sheet.markers.empty());
}

TEST_F(TurnGameScreen, GapsComeFromAFormOrFromBehindTheCoverAndOnlyThoseWhoHaveEnteredAreShown) {
    useSample("gap-game");
    act("levels", {{"side", "Union"}, {"control", "80"}});
    openWindow();
    enter("allocate c9 c8 c7 c6 c5 c4 c3 c2 c1 2");
    ASSERT_TRUE(shows("Log", "Confederate has given units their gaps."));
    press(WXK_SPACE);
    ASSERT_TRUE(shows("Headline", "Union has a secret choice"));
    press(WXK_SPACE);
    EXPECT_TRUE(shows("Headline", "23rd Ohio (infantry) enter? Unit 1 of 9."));
    type("311111111");
    ASSERT_TRUE(shows("Headline", "goes first through gap 1"));
    type("2");
    press(WXK_RETURN, wxMOD_CONTROL);
    ASSERT_TRUE(shows("Card in play", "Battle begins"));

    goOnTo("Confederate Move");
    EXPECT_TRUE(shows("Headline", "Bring on 1st Carolina Cavalry (cavalry) at Confederate gap 2."));
    EXPECT_THAT(textOf("Log"), HasSubstr("6th New York Cavalry (cavalry) at Union gap 1"));
    EXPECT_THAT(textOf("Log"), Not(::testing::ContainsRegex("Alabama|Vermont|Battery")));
    EXPECT_TRUE(eventually([&] { return hasASheet("u1") && hasASheet("u7") && hasASheet("c7"); }));
    EXPECT_FALSE(hasASheet("u6") || hasASheet("c1"));

    for (const auto& [slip, answer] :
         {std::pair{"f u1 c99 8", "There is no unit 'c99'."}, {"f u1 c1 8", "c1 has not entered"}}) {
        type(slip);
        EXPECT_TRUE(shows("Detail", answer));
        EXPECT_THAT(textOf("Headline") + textOf("Detail"),
                    Not(::testing::ContainsRegex("Alabama|Vermont|Battery")));
        press(WXK_ESCAPE);
    }
}

}  // namespace
}  // namespace adjutant::testing
