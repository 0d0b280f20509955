#include "gui/battle/hand_panel.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class BattleScreen : public WindowTest {
protected:
    [[nodiscard]] const gui::HandPanel& hand() const {
        return dynamic_cast<gui::HandPanel&>(named("Secret hand"));
    }

    bool asks(const std::string& key) {
        return eventually([&] { return pendingKey() == key; });
    }

    bool hasTaken(std::size_t actions) {
        return eventually([&] { return actionsTaken().size() == actions; });
    }

    /// Charges with pike on pike, and declines every offer until the cards are dealt.
    void reachTheDuel() {
        enter("r4 p1");
        for (const char* offer : {"defensive-fire", "countercharge", "attacker-aid", "defender-aid"}) {
            ASSERT_TRUE(asks(offer)) << pendingKey();
            type("n");
        }
        ASSERT_TRUE(asks("impact-card"));
    }
};

TEST_F(BattleScreen, ACardAVolleyAnImpactMeleeAndAnUndoSurviveClosingAndReopening) {
    openWindow();
    press(WXK_SPACE);
    ASSERT_TRUE(hasTaken(1));
    press(WXK_SPACE);
    ASSERT_TRUE(shows("Card in play", "Royalist Fire"));

    clickUnit("r6");
    clickUnit("p9");
    type("8");
    EXPECT_TRUE(shows(
        "Detail",
        "Holles's Foot loses 2.3 on average (0: 3%, 1: 15%, 2: 39%, 3: 35%, 4: 9%). These odds are exact."));
    press(WXK_RETURN);
    ASSERT_TRUE(asks("aid"));
    press(WXK_RETURN);
    ASSERT_TRUE(hasTaken(3));
    EXPECT_TRUE(shows("Log", "3 stands at 8\": 60 +10 range = 70%. Rolled "));
    const int afterVolley = unit("p9").strength;
    EXPECT_LT(afterVolley, 18);

    act("draw", {}, {.cards = {"royalist-move"}});
    ASSERT_TRUE(shows("Card in play", "Royalist Move"));
    reachTheDuel();
    press(WXK_SPACE);
    ASSERT_TRUE(hand().revealed());
    type("1");
    ASSERT_TRUE(shows("Log", "Gerard's Foot plays "));
    const std::string halfAMelee = textOf("Log");

    closeWindow();
    openWindow();
    EXPECT_EQ(textOf("Log"), halfAMelee);
    EXPECT_FALSE(hand().revealed());
    for (int turn = 0; turn < 10 && !pendingKey().empty(); ++turn) {
        press(WXK_SPACE);
        press(WXK_RETURN);
    }
    ASSERT_TRUE(hasTaken(5));
    EXPECT_LT(unit("p1").strength, 19);

    press('z', wxMOD_CONTROL);
    ASSERT_TRUE(hasTaken(4));
    EXPECT_EQ(unit("p1").strength, 19);
    EXPECT_EQ(unit("p9").strength, afterVolley);
    EXPECT_THAT(textOf("Log"), Not(HasSubstr("charges")));

    closeWindow();
    openWindow();
    press('y', wxMOD_CONTROL);
    EXPECT_TRUE(shows("Log", "Gerard's Foot charges Robartes's Foot."));
    EXPECT_THAT(actionsTaken(), ElementsAre("begin", "draw", "fire", "draw", "melee"));
}

TEST_F(BattleScreen, AChargedUnitMakesAllItsChoicesInOnePanel) {
    openOnCard("royalist-move");
    enter("r4 p1");
    ASSERT_TRUE(shows("Headline", "Parliament: what will Robartes's Foot do?"));
    type("2");
    press(WXK_RETURN);
    EXPECT_TRUE(shows("Log", "Robartes's Foot countercharges."));
    EXPECT_THAT(textOf("Log"), Not(HasSubstr("fires first")));
}

TEST_F(BattleScreen, AMistakeIsCorrectedInPlaceAndAForgottenMeleeIsOneClickAway) {
    openOnCard("royalist-fire");
    act("fire", {{"unit", "r6"}, {"target", "p9"}, {"range", "8"}}, {.dice = {"65", "65", "10", "1"}});
    act("draw", {}, {.cards = {"parliament-fire"}});
    ASSERT_TRUE(shows("Card in play", "Parliament Fire"));
    inDialog([this] { press('k', wxMOD_CONTROL); },
             [this] {
                 const auto& listed = dynamic_cast<wxChoice&>(named("Action"));
                 const unsigned worthCorrecting = listed.GetCount();
                 press('e', wxMOD_ALT);
                 EXPECT_TRUE(eventually([&] { return listed.GetCount() == worthCorrecting + 2; }));
                 press(WXK_ESCAPE);
             });
    inDialog([this] { press('k', wxMOD_CONTROL); }, [this] { enter("12"); });
    EXPECT_TRUE(shows("Headline", "Rub out 2 boxes on Holles's Foot."));
    EXPECT_TRUE(shows("Log", "Corrected (range 12"));

    clickButton("Late melee");
    enter("r4 p1");
    EXPECT_TRUE(shows("Log", "Gerard's Foot charges"));
}

TEST_F(BattleScreen, EveryPageIsOneClickAway) {
    openWindow();
    const auto& bar = dynamic_cast<gui::PageBar&>(named("Navigation"));
    ASSERT_TRUE(eventually([&] { return bar.whereIs("Armies").has_value(); }));
    click(bar, *bar.whereIs("Armies"));
    EXPECT_TRUE(eventually([&] { return !named("Card in play").IsShownOnScreen(); }));
    click(bar, bar.whereIs("Battle").value());
    EXPECT_TRUE(eventually([&] { return named("Card in play").IsShownOnScreen(); }));
}

TEST_F(BattleScreen, TheLongestVolleyTakesTwelveKeysWithItsCover) {
    openOnCard("royalist-fire");
    const std::string keys = "r13 p11 22c";
    ASSERT_EQ(keys.size() + 1, 12U);
    enter(keys);
    EXPECT_TRUE(shows("Log", "1 stand at 22\": 60 -20 range -20 cover = 20%."));
}

TEST_F(BattleScreen, AMeleeOnAFlankInCoverTakesFourteenKeysBeforeThePlayersChoose) {
    openOnCard("cavalry-move");
    enter("r10 p11 f cov");
    ASSERT_TRUE(eventually([this] { return !pendingKey().empty(); }));
    press(WXK_RETURN, wxMOD_CONTROL);
    EXPECT_TRUE(shows("Log", "Wilmot's Horse charges Stapleton's Horse"));
    EXPECT_THAT(textOf("Log"), AllOf(HasSubstr("flank"), HasSubstr("cover")));
}

TEST_F(BattleScreen, AHandIsCoveredAgainForTheOtherSideAndEnterDoesNotLiftTheCover) {
    openOnCard("royalist-move");
    reachTheDuel();
    EXPECT_FALSE(hand().revealed());
    press(WXK_SPACE);
    press(WXK_RETURN);
    ASSERT_TRUE(shows("Headline", "Parliament: which card"));
    const int answers = outside->look().pending->answersGiven;
    press(WXK_RETURN);
    type("1");
    EXPECT_FALSE(hand().revealed());
    EXPECT_EQ(outside->look().pending->answersGiven, answers);
    EXPECT_THAT(textOf("Log"), Not(HasSubstr("hand")));

    press(WXK_ESCAPE);
    ASSERT_TRUE(shows("Headline", "Royalist: which card"));
    EXPECT_FALSE(hand().revealed());
}

TEST_F(BattleScreen, BadInputIsNamedAndLeftInTheBarToBeMended) {
    openOnCard("royalist-fire");
    for (const auto& [command, cause] : {std::pair{"r6 p9 abc", "'abc' is not a distance"},
                                         {"r6 p9 -3", "'-3' is negative"},
                                         {"f r6 zzz 8", "There is no unit 'zzz'"},
                                         {"r6 r5 8", "on the same side"}}) {
        enter(command);
        EXPECT_TRUE(shows("Detail", cause));
        EXPECT_EQ(textOf("Command bar"), command);
        press(WXK_ESCAPE);
    }
    EXPECT_THAT(actionsTaken(), ElementsAre("begin", "draw"));
}

TEST_F(BattleScreen, AnActionOutOfTurnIsRefusedByItsRuleAndCanBeOverruled) {
    openOnCard("royalist-move");
    enter("f p9 r6 20");
    EXPECT_TRUE(shows("Detail", "(Rule: Sequence Deck.) Ctrl+Enter overrules it."));
    EXPECT_EQ(actionsTaken().size(), 2U);
    press(WXK_RETURN, wxMOD_CONTROL);
    EXPECT_TRUE(shows("Log", "Ruling: the referee overrules \"Sequence Deck\""));
}

TEST_F(BattleScreen, TabCompletesANameAndATickBoxAddsItsWord) {
    openOnCard("royalist-fire");
    type("fi");
    press(WXK_TAB);
    type("dut");
    press(WXK_TAB);
    type("holl");
    press(WXK_TAB);
    type("8");
    EXPECT_TRUE(shows("Command bar", "fire r6 p9 8"));
    clickButton("Cover");
    EXPECT_TRUE(shows("Command bar", "fire r6 p9 8 cover"));
}

TEST_F(BattleScreen, ThePlayersOwnDiceAndCardsAreAskedFor) {
    act("begin");
    act("set", {{"field", "dice"}, {"value", "players"}});
    act("set", {{"field", "sequence-cards"}, {"value", "printed"}});
    openWindow();
    press(WXK_SPACE);
    clickButton("2  Royalist Fire");
    ASSERT_TRUE(shows("Card in play", "Royalist Fire"));
    enter("r6 p9 8");
    ASSERT_TRUE(asks("hits"));
    enter("34 77 101");
    EXPECT_TRUE(shows("Detail", "A d100 cannot show '101'"));
    enter("34 77 5");
    ASSERT_TRUE(asks("aid"));
    press(WXK_RETURN);
    ASSERT_TRUE(asks("morale"));
    enter("00");
    EXPECT_TRUE(shows("Headline", "Move Holles's Foot back 8\"."));
    EXPECT_EQ(unit("p9").strength, 15);
}

TEST_F(BattleScreen, AWholeFireCardIsCheckedFirstAndThenResolvedWithOneKey) {
    act("set", {{"side", "Parliament"}, {"field", "morale-aid"}, {"value", "never"}});
    openOnCard("royalist-fire");
    press(WXK_F2);
    type("p1");
    press(WXK_TAB);
    type("6");
    press(WXK_DOWN);
    clickUnit("p2");
    press(WXK_RETURN);
    EXPECT_TRUE(shows("Detail", "Dyve's Foot: 'fire' needs its 'range'"));
    EXPECT_EQ(actionsTaken().size(), 3U);
    press(WXK_TAB);
    enter("12");
    ASSERT_TRUE(hasTaken(5));
    EXPECT_TRUE(shows("Log", "Gerard's Foot fires at Robartes's Foot."));
    EXPECT_TRUE(shows("Log", "2 stands at 12\""));
}

TEST_F(BattleScreen, TheWindowFollowsAnotherProgramOnTheSameFile) {
    openOnCard("rally");
    outside->act({"challenge", {{"unit", "p1"}}});
    ASSERT_TRUE(shows("Headline", "What will Sir John Meldrum"));
    enter("10");
    ASSERT_TRUE(hasTaken(3));
    outside->undo();
    EXPECT_TRUE(eventually([this] { return textOf("Log").find("challenged") == std::string::npos; }));
}

TEST_F(BattleScreen, TheEndLeadsToTheAftermathAndSpaceBeginsNoSecondBattle) {
    openOnCard("royalist-fire");
    enter("end winner=draw");
    ASSERT_TRUE(eventually([this] { return wxWindow::FindWindowByName("Result", frame) != nullptr; }));
    EXPECT_TRUE(shows("Result", "a draw after 1 bound"));
    clickButton("Back to the table");
    press(WXK_SPACE);
    EXPECT_TRUE(shows("Detail", "Ctrl+4 shows the losses"));
    EXPECT_EQ(actionsTaken().back(), "end");

    press('4', wxMOD_CONTROL);
    press('z', wxMOD_CONTROL);
    EXPECT_TRUE(shows("Card in play", "Royalist Fire"));
    EXPECT_TRUE(named("Card in play").IsShownOnScreen());
}

TEST_F(BattleScreen, TheGridOfAHugeArmyMakesItsRowsAsTheyAreWanted) {
    act("generate-army", {{"side", "Royalist"}, {"units", "300"}});
    openOnCard("royalist-fire");
    press(WXK_F2);
    const auto controls = [this] { return named("Whole card").GetChildren().size(); };
    ASSERT_TRUE(eventually([&] { return controls() > 100; }));
    const std::size_t first = controls();
    EXPECT_LT(first, 300U);
    for (int row = 0; row < 40; ++row) {
        press(WXK_DOWN);
    }
    EXPECT_TRUE(eventually([&] { return controls() > first; }));
}

}  // namespace
}  // namespace adjutant::testing
