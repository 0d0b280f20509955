#include <atomic>
#include <cstdlib>
#include <thread>

#include "session/queries/contents.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

class SafeWindow : public WindowTest {
protected:
    void restoreWhen(const std::function<void()>& offered, const std::string& message) {
        inDialog(offered, [&] {
            EXPECT_TRUE(shows("Message", message));
            press('R', wxMOD_ALT);
        });
        EXPECT_TRUE(shows("Headline", "Restored"));
        outside = std::make_unique<Session>(file);
    }
};

TEST_F(SafeWindow, ABookmarkIsMadeAndGoneBackTo) {
    openOnCard("royalist-fire");
    inDialog([&] { press('B', wxMOD_CONTROL); }, [&] { enter("supper"); });
    EXPECT_TRUE(shows("Headline", "Bookmarked: supper."));
    press(WXK_SPACE);
    ASSERT_TRUE(eventually([&] { return actionsTaken().size() == 3; }));
    restoreWhen([&] { press('B', wxMOD_CONTROL | wxMOD_SHIFT); }, "nothing is lost");
    EXPECT_THAT(actionsTaken(), ::testing::ElementsAre("begin", "draw"));
}

TEST_F(SafeWindow, AFileThatIsRemovedIsOfferedBackWithItsLastMove) {
    openOnCard("royalist-fire");
    restoreWhen([&] { fs::remove(file); }, "removed or replaced");
    press(WXK_SPACE);
    EXPECT_TRUE(eventually([&] { return actionsTaken().size() == 3; }));
}

TEST_F(SafeWindow, ADamagedFileOffersItsBackupsAsItIsOpened) {
    act("begin");
    fs::resize_file(file, fs::file_size(file) / 2);
    openWindow(false);
    restoreWhen([&] { frame->open(file); }, "cut short");
    EXPECT_THAT(actionsTaken(), ::testing::ElementsAre("begin"));
}

TEST_F(SafeWindow, ItAndTheCommandLineAtOnceLoseNothing) {
    openOnCard("royalist-fire");
    constexpr int each = 20;
    std::atomic<int> notes = 0;
    std::thread terminal([&] {
        const std::string command =
            "'" ADJUTANT_PROGRAM "' do '" + file.string() + "' note text=aside >/dev/null";
        for (int note = 0; note < each; ++note) {
            // NOLINTNEXTLINE(bugprone-command-processor): the test writes the whole command
            notes += std::system(command.c_str()) == 0 ? 1 : 0;
        }
    });
    for (int card = 0; card < each; ++card) {
        press(WXK_SPACE);
    }
    terminal.join();
    EXPECT_TRUE(eventually([&] { return std::ranges::count(actionsTaken(), "draw") == 1 + each; }));
    EXPECT_EQ(notes, each);
    EXPECT_EQ(std::ranges::count(actionsTaken(), "note"), each);
    EXPECT_THAT(faultsIn(*outside), ::testing::IsEmpty());
}

}  // namespace
}  // namespace adjutant::testing
