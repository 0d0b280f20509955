#include <thread>

#include <wx/choice.h>

#include "base/files.h"
#include "gui/print/print_worker.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "session/queries/contents.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

class PrintWindow : public WindowTest {
protected:
    void inPrintWindow(const std::function<void()>& steps) {
        inDialog([this] { press('p', wxMOD_CONTROL); },
                 [&] {
                     steps();
                     press(WXK_ESCAPE);
                 });
    }

    /// Other pages of the window have controls of the same names.
    [[nodiscard]] wxWindow& control(const std::string& name) const {
        return *wxGetTopLevelParent(&named("Pages"))->FindWindow(gui::wx(name));
    }

    void choose(const std::string& name, const std::string& label) {
        auto& list = dynamic_cast<wxChoice&>(control(name));
        ASSERT_TRUE(list.SetStringSelection(gui::wx(label))) << label;
        wxCommandEvent event(wxEVT_CHOICE, list.GetId());
        event.SetEventObject(&list);
        list.ProcessWindowEvent(event);
    }

    [[nodiscard]] bool canPrint() const {
        return wxGetTopLevelParent(&named("Pages"))->FindWindow(wxID_PRINT)->IsEnabled();
    }
};

TEST_F(PrintWindow, ThePagesFollowEachChoiceAndTheLookIsRemembered) {
    openWindow();
    inPrintWindow([this] {
        choose("What", "Cards and tokens");
        EXPECT_TRUE(shows("Pages", "16 pages, to print on both sides."));
        EXPECT_FALSE(control("Size").IsShown());
        choose("Deck", "Melee");
        EXPECT_TRUE(shows("Pages", "4 pages"));
        choose("What", "Data sheets");
        choose("Size", "A full page");
        EXPECT_TRUE(shows("Pages", "10 pages."));
        choose("Units", "Rupert's Wing (Royalist)");
        EXPECT_TRUE(shows("Pages", "1 page."));
        choose("For", "Parliament");
        EXPECT_TRUE(shows("Pages", "5 pages."));
        EXPECT_EQ(dynamic_cast<wxChoice&>(control("Units")).FindString("Rupert's Wing (Royalist)"),
                  wxNOT_FOUND);
    });
    inPrintWindow([this] {
        EXPECT_EQ(dynamic_cast<wxChoice&>(control("Size")).GetStringSelection(), "A full page");
        choose("Size", "As many as fit on a page");
    });
}

TEST_F(PrintWindow, ASidesColourAndFlagAreKeptInTheCampaign) {
    openWindow();
    inPrintWindow([this] {
        choose("What", "Base labels");
        choose("Side", "Parliament");
        choose("Colour", "Tawny");
        choose("Flag", "Saltire");
        EXPECT_TRUE(shows("Pages", "1 page."));
    });
    const Livery livery = viewOf(outside->state(), std::nullopt).sides.at(1).livery;
    EXPECT_EQ(livery.colour + " " + livery.flag, "tawny saltire");
}

TEST_F(PrintWindow, AMistakeInAStyleIsShownUntilItsFileIsMended) {
    const std::filesystem::path style = folder.path() / "mine.toml";
    writeWholeFile(style, "[sizes]\ntitle = 400\n");
    gui::preferences::setText("print/style", style.string());
    gui::preferences::setText("print/own-style", style.string());
    openWindow();
    inPrintWindow([&] {
        choose("What", "Quick reference");
        EXPECT_TRUE(shows("Pages", "Line 2, sizes.title"));
        EXPECT_FALSE(canPrint());
        writeWholeFile(style, "[fonts]\nheadings = 'Caslon Imaginary'\n");
        EXPECT_TRUE(shows("Pages", "1 page.\nThe font 'Caslon Imaginary' is not installed"));
        EXPECT_TRUE(canPrint());
        choose("Style", "Period");
    });
}

TEST_F(PrintWindow, AJobShowsItsProgressAndStopsWhenCancelled) {
    std::string failure;
    gui::PrintWorker worker([&](const std::string& reason) { failure = reason; });
    worker.start([](const reports::Progress& progress) -> std::function<void()> {
        while (true) {
            progress(1, 4);
            std::this_thread::yield();
        }
    });
    EXPECT_TRUE(eventually([&] { return worker.percent() == 25; }));
    EXPECT_TRUE(worker.abandon());
    EXPECT_EQ(worker.percent(), std::nullopt);
    worker.start(
        [](const reports::Progress&) -> std::function<void()> { throw Refusal("The disk is full."); });
    EXPECT_TRUE(eventually([&] { return failure == "The disk is full."; }));
}

}  // namespace
}  // namespace adjutant::testing
