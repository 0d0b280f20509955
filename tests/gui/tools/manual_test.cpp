#include <regex>

#include <wx/html/htmlwin.h>

#include "gui/tools/manual_pages.h"
#include "gui/tools/manual_window.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

using ManualWindow = WindowTest;

TEST_F(ManualWindow, OpensFromTheKeyboardAndFollowsALink) {
    openWindow();
    press(WXK_F1, wxMOD_SHIFT);
    ASSERT_TRUE(eventually([this] { return wxWindow::FindWindowByName("Manual", frame) != nullptr; }));
    auto& page = dynamic_cast<wxHtmlWindow&>(named("Page"));
    EXPECT_TRUE(page.ToText().Contains("The referee's assistant"));
    page.OnLinkClicked(wxHtmlLinkInfo("docs/rosters.md#the-library"));
    EXPECT_TRUE(eventually(
        [&] { return page.ToText().Contains("Armies and rosters") && page.GetViewStart().y > 0; }));
}

TEST_F(ManualWindow, OpensAtTheGuideToRuleFilesForAGameWithNoPage) {
    openWindow();
    gui::showManual(frame, "horse-and-musket");
    EXPECT_TRUE(dynamic_cast<wxHtmlWindow&>(named("Page"))
                    .ToText()
                    .Strip(wxString::leading)
                    .StartsWith("Write your own game"));
}

TEST(Manual, EveryLinkLeadsToAHeadingOrAFileAndEveryPageIsInTheReadme) {
    const std::vector<gui::ManualPage> pages = gui::manualPages();
    const std::regex link(R"(\]\(([^)#]*)#?([^)]*)\))");
    for (const gui::ManualPage& page : pages) {
        EXPECT_TRUE(&page == pages.data() || pages.front().markdown.find(page.path) != std::string::npos)
            << page.path;
        const std::string text(page.markdown);
        for (std::sregex_iterator each(text.begin(), text.end(), link); each != std::sregex_iterator();
             ++each) {
            const std::string path = gui::pathOfLink(page, each->str(1));
            const auto target = std::ranges::find(pages, path, &gui::ManualPage::path);
            const bool found =
                target != pages.end() && each->length(2) > 0
                    ? gui::htmlOf(*target).find("name=\"" + each->str(2) + "\"") != std::string::npos
                    : std::filesystem::exists(std::filesystem::path(ADJUTANT_SOURCE_FOLDER) / path);
            EXPECT_TRUE(found || each->str(1).starts_with("https:")) << page.path << ": " << each->str();
        }
    }
}

}  // namespace
}  // namespace adjutant::testing
