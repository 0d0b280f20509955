#include <gmock/gmock.h>
#include <wx/grid.h>
#include <wx/listbox.h>

#include "base/files.h"
#include "gui/widgets/preferences.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {

namespace {

using WorkshopWindow = WindowTest;

TEST_F(WorkshopWindow, AStarterIsCopiedChangedInItsGridAndPlayed) {
    gui::preferences::setCampaignFolder(folder.path());
    openWindow(false);
    inDialogs(
        [&] { press('G', wxMOD_CONTROL | wxMOD_SHIFT); },
        {[&] { enter("Hoplites"); },
         [&] {
             const auto& mistakes = dynamic_cast<wxListBox&>(named("Mistakes"));
             dynamic_cast<wxGrid&>(named("Cells")).SetGridCursor(0, 5);
             enter("many");
             EXPECT_TRUE(eventually([&] {
                 return mistakes.GetString(0).Contains("types.spears.against-foot: Give a whole number");
             }));
             press(WXK_UP);
             enter("9");
             EXPECT_TRUE(eventually([&] { return mistakes.GetString(0).StartsWith("No mistakes"); }));
             press('P', wxMOD_ALT);
         }});
    EXPECT_THAT(readWholeFile(folder.path() / "Hoplites.toml"),
                ::testing::HasSubstr("spears = { against-foot = 9,"));
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "Hoplites.adjutant"); }));
}

}  // namespace

}  // namespace adjutant::testing
