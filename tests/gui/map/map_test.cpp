#include <wx/choice.h>
#include <wx/slider.h>

#include "campaign/state/names.h"
#include "gui/map/map_canvas.h"
#include "gui/map/map_page.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "session/queries/trials.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using ::testing::Contains;

/// Where everything is and what it has left, in a form that two views can be compared by.
std::vector<std::string> stateOf(const View& view) {
    std::vector<std::string> facts{view.time};
    for (const UnitView& unit : view.units) {
        facts.push_back(unit.name + (unit.place ? view.nameOf(*unit.place) : "road") +
                        std::to_string(unit.record->strength));
    }
    for (const MarchView& march : view.marches) {
        facts.push_back(march.names + march.progress);
    }
    for (const BattleView& battle : view.battles) {
        facts.push_back(view.nameOf(battle.place) + battle.card.value_or(""));
    }
    return facts;
}

class MapScreen : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        file = folder.path() / "tables.adjutant";
        createSample(file, sampleNamed("three-tables"), 5);
        outside = std::make_unique<Session>(file);
    }

    [[nodiscard]] gui::MapCanvas& map() const { return dynamic_cast<gui::MapCanvas&>(named("Map")); }
    [[nodiscard]] const View& shown() const {
        return dynamic_cast<gui::MapPage&>(*map().GetParent()).shownView();
    }
    View now() { return viewOf(outside->state(), std::nullopt); }

    [[nodiscard]] wxPoint middleOf(const reports::Box& box) const {
        return map().toPanel({box.x + (box.width / 2), box.y + (box.height / 2)});
    }

    wxPoint place(const std::string& name) {
        EXPECT_TRUE(eventually([this] { return !map().marks().places.empty(); }));
        const auto& places = map().marks().places;
        return middleOf(std::ranges::find(places, findPlace(outside->state().campaign, name),
                                          &std::pair<PlaceId, reports::Box>::first)
                            ->second);
    }

    wxPoint force(const std::string& side, const std::string& at) {
        place(at);
        for (const reports::ForceMark& mark : map().marks().forces) {
            if (mark.side == findSide(outside->state().campaign, side) &&
                mark.spot.place == findPlace(outside->state().campaign, at)) {
                return middleOf(mark.box);
            }
        }
        throw std::logic_error("no such force is drawn");
    }

    bool isAt(const std::string& unitName, const std::string& placeName) {
        const View view = now();
        return std::ranges::find(view.units, unitName, &UnitView::name)->place ==
               findPlace(outside->state().campaign, placeName);
    }

    /// Does something that is one action, and keeps the state after it.
    void step(const std::function<void()>& action) {
        const std::size_t before = actionsTaken().size();
        action();
        ASSERT_TRUE(eventually([&] { return actionsTaken().size() == before + 1; }));
        states.push_back(stateOf(now()));
    }

    std::vector<std::vector<std::string>> states;
};

TEST_F(MapScreen, TheTutorialFightsAtOneTableAndBringsTheBatteredHorseOnToTheNext) {
    openWindow();
    click(map(), force("Parliament", "Selby"));
    clickButton("Begin a battle");
    ASSERT_TRUE(shows("Log", "The battle at Selby begins."));
    enter("settle p8 r8 7 10");
    enter("end parliament");
    ASSERT_TRUE(shows("Result", "Selby: Parliament wins"));
    EXPECT_TRUE(shows("News", "Royalist must leave Selby."));

    press('3', wxMOD_CONTROL);
    drag(map(), force("Royalist", "Selby"), place("Tadcaster"));
    EXPECT_TRUE(shows("Dispatches", "a start of 2 phases"));
    drag(map(), force("Parliament", "Selby"), place("Marston"));
    EXPECT_TRUE(shows("Dispatches", "5 phases, 2 bounds at the pace of horse, to arrive by the east edge"));
    EXPECT_TRUE(shows("Dispatches", "5 phases, 3 bounds at the pace of foot"));

    click(map(), force("Parliament", "Marston"));
    clickButton("Begin a battle");
    EXPECT_TRUE(shows("On the road", "Parliament horse, 5 phases from Marston, by the east edge"));
    for (int card = 0; card < 24 && !isAt("Fairfax's Horse", "Marston"); ++card) {
        step([this] { press(WXK_SPACE); });
    }
    EXPECT_TRUE(shows("Log",
                      "Fairfax's Horse and Lambert's Horse: arrived at the battle at Marston, to come on by "
                      "the east edge."));
    EXPECT_EQ(now().battles.front().bound, 2);
    EXPECT_EQ(unit("p8").strength, 11);
    EXPECT_FALSE(isAt("Meldrum's Foot", "Marston"));
}

TEST_F(MapScreen, TwoBattlesAndAMarchAreInterleavedAThirdIsEnteredAndTheHistoryReplaysThem) {
    states.push_back(stateOf(now()));
    step([this] { act("begin", {{"place", "Marston"}}); });
    step([this] { act("march", {{"unit", "p12"}, {"to", "Selby"}}); });
    step([this] { act("begin", {{"place", "Selby"}}); });
    openWindow();
    for (int round = 0; round < 3; ++round) {
        const std::string waiting = now().marches.at(0).progress;
        step([this] { press(WXK_SPACE); });
        EXPECT_EQ(now().marches.at(0).progress, waiting) << "only the oldest battle keeps the clock";
        press('t', wxMOD_CONTROL);
        press('t', wxMOD_CONTROL);
        step([this] { press(WXK_SPACE); });
        step([this] { enter("x r1 2"); });
        press('t', wxMOD_CONTROL);
    }
    step([this] {
        inDialog([this] { press('r', wxMOD_CONTROL); },
                 [this] {
                     for (const char* entry : {"roy", "3", "4", "5"}) {
                         enter(entry);
                     }
                     press(WXK_RETURN, wxMOD_CONTROL);
                 });
    });
    EXPECT_TRUE(shows("Result", "Tadcaster: Royalist wins after 3 bounds"));
    EXPECT_EQ(unit("r10").strength, 14);
    EXPECT_EQ(unit("r11").strength, 11);

    press('3', wxMOD_CONTROL);
    auto& slider = dynamic_cast<wxSlider&>(named("History"));
    slider.SetFocus();
    ASSERT_EQ(slider.GetValue() + 1, std::ssize(states));
    for (auto state = states.rbegin(); state != states.rend(); ++state) {
        ASSERT_TRUE(eventually([&] { return slider.GetValue() + 1 == states.rend() - state; }));
        EXPECT_EQ(stateOf(shown()), *state) << "after action " << slider.GetValue();
        press(WXK_LEFT);
    }
    EXPECT_EQ(stateOf(now()), states.back());
}

TEST_F(MapScreen, APlaceIsDraggedAndARoadIsDrawnToANewOne) {
    act("add-place", {{"name", "York"}, {"x", "700"}, {"y", "150"}});
    openWindow();
    const wxPoint from = place("York");
    drag(map(), from, from + wxPoint(40, 0));
    EXPECT_TRUE(eventually([this] { return now().places.back().position->x > 710; }));

    clickButton("Draw roads");
    inDialog([this] { drag(map(), place("Marston"), place("York")); }, [this] { enter("2"); });
    EXPECT_EQ(routeBetween(outside->state().campaign, "Selby", "York").phases, 7);
}

TEST_F(MapScreen, AForceCanBeDraggedStraightAfterAClickOnIt) {
    openWindow();
    const wxPoint from = force("Parliament", "Selby");
    click(map(), from);
    drag(map(), from, place("Marston"));
    EXPECT_TRUE(shows("Dispatches", "ordered from Selby to Marston"));
    EXPECT_THAT(actionsTaken(), Contains("march"));
}

TEST_F(MapScreen, PassingOverTheBriefingLeavesTheNextReportTheReferees) {
    openWindow();
    inDialog([this] { press('p', wxMOD_CONTROL); },
             [this] {
                 const auto& reader = dynamic_cast<wxChoice&>(named("For"));
                 named("What").SetFocus();
                 const auto& what = dynamic_cast<wxItemContainerImmutable&>(named("What"));
                 for (int row = 1; !what.GetStringSelection().Lower().Contains("briefing") && row < 30;
                      ++row) {
                     press(WXK_DOWN);
                     ASSERT_TRUE(eventually([&] { return what.GetSelection() == row; }));
                 }
                 EXPECT_TRUE(eventually([&] { return reader.GetSelection() == 1; }));
                 press(WXK_DOWN);
                 EXPECT_TRUE(eventually([&] { return reader.GetSelection() == 0; }));
                 press(WXK_ESCAPE);
             });
}

TEST_F(MapScreen, AMergerIsOfferedANeighbourAndARuleAgainstItCanBeOverruled) {
    act("result",
        {{"place", "Selby"}, {"winner", "draw"}, {"bounds", "1"}, {"loss", "r6@12"}, {"loss", "r7@9"}});
    openWindow();
    press('4', wxMOD_CONTROL);
    inDialog([this] { clickButton("Merge into"); },
             [this] {
                 clickButton("OK");
                 EXPECT_TRUE(shows("Problem", "are of different types"));
                 clickButton("Overrule");
             });
    EXPECT_EQ(unit("r6").strength, 0);
    EXPECT_EQ(unit("r7").strength, 11);
}

TEST_F(MapScreen, ASidesViewShowsItsOwnUnitsAndOnlySightingsOfTheEnemy) {
    openWindow();
    named("View as").SetFocus();
    press(WXK_DOWN);
    EXPECT_TRUE(shows("Dispatches", "Parliament force at Marston"));
    ASSERT_EQ(shown().viewer, findSide(outside->state().campaign, "Royalist"));
    EXPECT_EQ(shown().units.size(), 13U);
}

TEST_F(MapScreen, TroopsAreSharedOutBehindTheHandOverScreenAndMoveOnlyAtTheEnd) {
    outside->act({"share-out"});
    openWindow();
    press(WXK_SPACE);
    type("2");
    EXPECT_TRUE(shows("Headline", "Byron's Wing"));
    EXPECT_TRUE(isAt("Lambton's Foot", "Marston"));
    press(WXK_RETURN, wxMOD_CONTROL);
    EXPECT_TRUE(eventually([this] { return isAt("Lambton's Foot", "Selby"); }));
    EXPECT_THAT(actionsTaken(), Contains("share-out"));
}

}  // namespace
}  // namespace adjutant::testing
