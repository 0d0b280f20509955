#include <wx/image.h>

#include "gui/widgets/preferences.h"
#include "session/queries/contents.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using CampaignWindow = WindowTest;

TEST_F(CampaignWindow, TheStartPageOpensASampleAndThenOffersItAsARecentFile) {
    openWindow(false);
    press(WXK_RETURN);
    const std::filesystem::path made = folder.path() / "Edgehill, 1642.adjutant";
    ASSERT_TRUE(eventually([&] { return gui::preferences::recentFiles() == std::vector{made}; }));
    press(WXK_SPACE);
    EXPECT_TRUE(shows("Log", "The battle at Edgehill begins."));

    closeWindow();
    openWindow(false);
    press(WXK_RETURN);
    ASSERT_TRUE(eventually([this] { return frame->GetTitle().StartsWith("Edgehill, 1642.adjutant"); }));
    EXPECT_TRUE(shows("Log", "The battle at Edgehill begins."));
}

TEST_F(CampaignWindow, ASideABrigadeAnOfficerAndAUnitAreAddedEachBesideTheLast) {
    openWindow();
    press('2', wxMOD_CONTROL);
    inDialog([this] { clickButton("Add a side"); }, [this] { enter("Scots"); });
    inDialog([this] { clickButton("Add a brigade"); }, [this] { enter("Van"); });
    inDialog([this] { clickButton("Add an officer"); }, [this] { enter("Leslie"); });
    inDialog([this] { clickButton("Add a unit"); }, [this] { enter("Foot"); });

    const View view = viewOf(outside->state(), std::nullopt);
    ASSERT_EQ(view.units.back().name, "Foot");
    EXPECT_EQ(view.nameOf(view.units.back().side), "Scots");
    EXPECT_EQ(view.nameOf(unit("s1").formation.value()), "Van");
    EXPECT_EQ(view.officers.back().name, "Leslie");
    EXPECT_EQ(view.officers.back().formation, unit("s1").formation);
}

TEST_F(CampaignWindow, AFormShowsARefusalAndKeepsWhatWasTyped) {
    openWindow();
    press('2', wxMOD_CONTROL);
    inDialog([this] { clickButton("Change"); },
             [this] {
                 type("Lifeguard");
                 named("Morale").SetFocus();
                 press('a', wxMOD_CONTROL);
                 enter("850");
                 EXPECT_TRUE(shows("Problem", "'850' will not do for morale"));
                 press(WXK_BACK);
                 press(WXK_RETURN);
             });
    EXPECT_EQ(viewOf(outside->state(), std::nullopt).units.front().name, "Lifeguard");
    EXPECT_EQ(unit("r1").sheet.morale, 85);
    EXPECT_EQ(actionsTaken().size(), 1U);
}

TEST_F(CampaignWindow, ThePrintPreviewOpensFromTheListOfArmiesToo) {
    openWindow();
    press('2', wxMOD_CONTROL);
    inDialog([this] { press('p', wxMOD_CONTROL); },
             [this] {
                 EXPECT_TRUE(shows("Pages", "4 pages."));
                 press(WXK_ESCAPE);
             });
}

}  // namespace
}  // namespace adjutant::testing
