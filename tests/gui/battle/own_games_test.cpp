#include "session/new_campaign.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

class OwnGameScreen : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        file = folder.path() / "bridges.adjutant";
        createSample(file, sampleNamed("two-bridges"), 2);
        outside = std::make_unique<Session>(file);
    }

    void take(const std::function<void()>& action) {
        const std::size_t before = actionsTaken().size();
        action();
        ASSERT_TRUE(eventually([&] { return actionsTaken().size() == before + 1; }));
    }

    void passPhases(int phases) {
        for (int phase = 0; phase < phases; ++phase) {
            take([this] { press(WXK_SPACE); });
        }
    }
};

TEST_F(OwnGameScreen, ACampaignOfTwoTablesIsFoughtFromARuleFileAlone) {
    act("set", {{"field", "bounds-a-day"}, {"value", "1"}});
    act("set", {{"field", "dice"}, {"value", "players"}});
    act("begin", {{"place", "Altbruck"}});
    openWindow();
    passPhases(4);
    ASSERT_TRUE(shows("Card in play", "Electorate Fire"));
    clickUnit("e2");
    clickUnit("d1");
    enter("4");
    enter("6 5 1 1");
    enter("6 6");
    ASSERT_TRUE(shows("Log", "Needs 5 -1 close range = 4 or more. Rolled 6, 5, 1, 1. 2 hits."));
    EXPECT_TRUE(shows("Log", "Mark Red Fusiliers as shaken."));
    EXPECT_EQ(unit("d1").strength, 5);

    passPhases(1);
    enter("c e3 d2");
    enter("no");
    enter("1 2");
    enter("1 1");
    ASSERT_TRUE(shows("Log", "Is repulsed"));
    enter("end electorate");
    enter("4 4");
    enter("1 1 1 5");
    ASSERT_TRUE(shows("Result", "Altbruck: Electorate wins"));
    EXPECT_EQ(unit("e3").strength, 6);
    EXPECT_EQ(unit("d1").strength, 6);
    EXPECT_EQ(unit("e3").ratings.get(Key<int>{"experience"}), 1);

    act("set", {{"field", "dice"}, {"value", "program"}});
    act("march", {{"unit", "e3"}, {"to", "Neubruck"}});
    act("begin", {{"place", "Neubruck"}});
    closeWindow();
    openWindow();
    ASSERT_TRUE(shows("Log", "The battle at Neubruck begins."));
    passPhases(13);
    ASSERT_TRUE(shows("Log", "Blue Dragoons: arrived at the battle at Neubruck"));
    EXPECT_TRUE(shows("Log", "Altbruck: stores from 8 to 4."));
    passPhases(2);
    take([this] { enter("c e3 d6 flank"); });
    enter("end electorate");
    ASSERT_TRUE(shows("Result", "Neubruck: Electorate wins"));
    EXPECT_EQ(unit("e3").sheet.rows.front().label, "10");
    press('3', wxMOD_CONTROL);
    EXPECT_TRUE(shows("Dispatches", "Kornhaus: stores"));
}

}  // namespace
}  // namespace adjutant::testing
