#include "gui/battle/board_panel.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

class BoardScreen : public WindowTest {
protected:
    void useSample(const std::string& name) {
        file = folder.path() / (name + ".adjutant");
        createSample(file, sampleNamed(name), 5);
        outside = std::make_unique<Session>(file);
    }

    void skipPhases(const std::string& firstSide, int phases) {
        act("begin");
        act("next", {{"side", firstSide}});
        for (int phase = 0; phase < phases; ++phase) {
            act("next");
        }
    }

    [[nodiscard]] gui::BoardPanel& board() const { return dynamic_cast<gui::BoardPanel&>(named("Board")); }

    wxPoint at(const char* square) {
        EXPECT_TRUE(eventually([&] { return board().whereIs(squareNamed(square).value()).has_value(); }));
        return board().whereIs(squareNamed(square).value()).value_or(wxPoint());
    }

    bool standsOn(const std::string& tag, const std::string& square) {
        return eventually([&] { return unit(tag).ratings.get(Key<std::string>{"square"}) == square; });
    }
};

TEST_F(BoardScreen, UnitsAreDeployedAndTerrainIsPaintedByDragging) {
    useSample("rome-carthage");
    openWindow();
    drag(board(), at("d3"), at("b5"));
    EXPECT_TRUE(standsOn("ro14", "b5"));
    drag(board(), at("f3"), at("g3"));
    EXPECT_TRUE(shows("Detail", "one unit to a square"));
    EXPECT_TRUE(standsOn("ro10", "f3"));
    press(WXK_ESCAPE);

    clickButton("Terrain");
    clickButton("Protected");
    drag(board(), at("p8"), at("s8"));
    EXPECT_TRUE(shows("Log", "Now protected: p8-s8."));
    click(board(), at("a1"));
    EXPECT_TRUE(shows("Log", "Now protected: a1."));
}

TEST_F(BoardScreen, ABoxPicksALineThatOneDragMovesAndOneUndoTakesBack) {
    useSample("rome-carthage");
    skipPhases("Rome", 2);
    openWindow();
    drag(board(), at("i3"), at("p3"));
    EXPECT_TRUE(shows("Board", "These 6 units can move"));
    drag(board(), at("k3"), at("k5"));
    EXPECT_TRUE(standsOn("ro6", "o5"));
    EXPECT_TRUE(standsOn("ro17", "l5"));
    press('z', wxMOD_CONTROL);
    EXPECT_TRUE(standsOn("ro1", "j3"));
    EXPECT_TRUE(standsOn("ro6", "o3"));
}

TEST_F(BoardScreen, TheCursorAndTheBarMoveUnitsWithNoMouse) {
    useSample("rome-carthage");
    skipPhases("Rome", 2);
    openWindow();
    press(WXK_UP, wxMOD_CONTROL);
    EXPECT_TRUE(shows("Board", "j3: ro1 First Hastati"));
    press(WXK_RETURN);
    press(WXK_UP, wxMOD_CONTROL);
    press(WXK_LEFT, wxMOD_CONTROL);
    press(WXK_RETURN);
    EXPECT_TRUE(standsOn("ro1", "i4"));
    enter("ro12 r7 line");
    EXPECT_TRUE(standsOn("ro13", "s7"));
}

TEST_F(BoardScreen, AChargeIsFoughtThroughTheHandOverScreen) {
    useSample("rome-carthage");
    act("deploy", {{"unit", "ca15"}, {"to", "r5"}});
    skipPhases("Rome", 2);
    openWindow();
    click(board(), at("r3"));
    click(board(), at("r5"));
    ASSERT_TRUE(standsOn("ro12", "r5"));
    press(WXK_SPACE);
    ASSERT_TRUE(shows("Card in play", "Rome Melee"));
    settle();
    click(board(), board().whereIs("ro12").value());
    press(WXK_RETURN);
    for (const auto& [question, key] :
         {std::pair{"attacker-deployment", "1"}, {"defender-deployment", "2"}}) {
        ASSERT_TRUE(eventually([&, wanted = question] { return pendingKey() == wanted; }));
        EXPECT_TRUE(shows("Headline", "has a secret choice"));
        press(WXK_SPACE);
        type(key);
    }
    EXPECT_TRUE(shows("Log", "Line is superior to column."));
    EXPECT_EQ(unit("ca15").strength, 0);
}

TEST_F(BoardScreen, TheOwnerClicksTheUnitThatTakesALossAndABrittlePointSaysWhoWouldRout) {
    useSample("battle-lines");
    act("damage", {{"unit", "sp1"}, {"amount", "1"}});
    act("deploy", {{"unit", "sp1"}, {"to", "c9"}});
    act("deploy", {{"unit", "sp4"}, {"to", "t2"}});
    skipPhases("Sparta", 2);
    openWindow();
    click(board(), at("c9"));
    press(WXK_ESCAPE);
    EXPECT_TRUE(
        shows("Board", "Skiritai 1 is one loss from elimination, and Skiritai 4 would rout with it."));

    enter("s th7");
    ASSERT_TRUE(eventually([&] { return pendingKey() == "absorb"; }));
    click(board(), at("m13"));
    EXPECT_EQ(pendingKey(), "absorb");
    click(board(), at("k13"));
    EXPECT_TRUE(shows("Headline", "Flip Theban Hoplites 8 on k13."));

    enter("s sp1");
    EXPECT_TRUE(shows("Log", "Skiritai 4 routs"));
    EXPECT_TRUE(eventually([&] { return board().whereIs("sp4").has_value(); }));
    press(WXK_SPACE);
    EXPECT_TRUE(eventually([&] { return !board().whereIs("sp4").has_value(); }));
}

TEST_F(BoardScreen, ALineIsPickedBeforeItsSquareIsNamed) {
    useSample("battle-lines");
    skipPhases("Sparta", 1);
    openWindow();
    type("move sp13 line ");
    EXPECT_TRUE(shows("Board", "These 8 units can move"));
}

TEST_F(BoardScreen, ATagAloneAttacksTheOnlyEnemyInReach) {
    useSample("rome-carthage");
    act("deploy", {{"unit", "ca15"}, {"to", "r5"}});
    skipPhases("Rome", 2);
    act("move", {{"unit", "ro12"}, {"to", "r5"}});
    act("next");
    openWindow();
    type("ro12");
    EXPECT_TRUE(shows("Detail", "Enter takes ca15"));
    press(WXK_RETURN);
    EXPECT_TRUE(eventually([&] { return pendingKey() == "attacker-deployment"; }));
}

TEST_F(BoardScreen, SpaceEndsABattleThatIsDecided) {
    useSample("battle-lines");
    skipPhases("Sparta", 1);
    for (int number = 1; viewOf(outside->state(), std::nullopt).battles.front().advice.empty(); ++number) {
        if (const UnitRecord next = unit("sp" + std::to_string(number)); next.strength > 0) {
            act("damage", {{"unit", next.tag}, {"amount", std::to_string(next.strength)}});
        }
    }
    openWindow();
    press(WXK_SPACE);
    EXPECT_TRUE(eventually([&] { return pendingKey() == "winner"; }));
}

}  // namespace
}  // namespace adjutant::testing
