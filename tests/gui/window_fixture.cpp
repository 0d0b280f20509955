#include "tests/gui/window_fixture.h"

#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/fileconf.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include "gui/battle/sheets_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "session/queries/log.h"

namespace adjutant::testing {
namespace {

wxWindow* findShown(wxWindow& parent, const std::function<bool(const wxWindow&)>& wanted) {
    for (wxWindow* child : parent.GetChildren()) {
        if (child->IsShown()) {
            if (wxWindow* found = wanted(*child) ? child : findShown(*child, wanted)) {
                return found;
            }
        }
    }
    return nullptr;
}

wxDialog* modalDialog() {
    for (wxWindow* window : wxTopLevelWindows) {
        if (auto* dialog = dynamic_cast<wxDialog*>(window); dialog != nullptr && dialog->IsModal()) {
            return dialog;
        }
    }
    return nullptr;
}

}  // namespace

void WindowTest::SetUp() {
    // Preferences stay in memory, and new campaigns in the test's folder.
    delete wxConfigBase::Set(new wxFileConfig("", "", "", "", 0));
    gui::preferences::setCampaignFolder(folder.path());
    createSample(file, sampleNamed("edgehill"), 5);
    outside = std::make_unique<Session>(file);
}

void WindowTest::TearDown() {
    closeWindow();
}

bool WindowTest::eventually(const std::function<bool()>& condition) {
    // Generous, as it is reached only when a test fails.
    constexpr int mostTurns = 4000;
    for (int turn = 0; turn < mostTurns; ++turn) {
        wxYield();
        wxTheApp->ProcessPendingEvents();
        wxTheApp->ProcessIdle();
        if (condition()) {
            return true;
        }
        wxMilliSleep(5);
    }
    return false;
}

void WindowTest::settle() {
    int turns = 0;
    eventually([&] { return ++turns > 6; });
}

void WindowTest::openWindow(bool withCampaign) {
    frame = new gui::MainFrame(withCampaign ? file : std::filesystem::path());
    frame->Show();
    // With no window manager, keys go to the window under the pointer.
    simulator_.MouseMove(700, 60);
    ASSERT_TRUE(eventually([this] {
        frame->Raise();
        return frame->IsActive() && wxWindow::FindFocus() != nullptr;
    }));
    settle();
}

void WindowTest::closeWindow() {
    if (frame != nullptr) {
        std::exchange(frame, nullptr)->Close();
        EXPECT_TRUE(eventually([] { return wxTopLevelWindows.empty(); }));
    }
}

void WindowTest::press(int key, int modifiers) {
    simulator_.Char(key, modifiers);
    settle();
}

void WindowTest::type(const std::string& text) {
    for (const char letter : text) {
        press(letter, letter >= 'A' && letter <= 'Z' ? wxMOD_SHIFT : wxMOD_NONE);
    }
}

void WindowTest::enter(const std::string& text) {
    type(text);
    press(WXK_RETURN);
}

void WindowTest::click(const wxWindow& window, wxPoint at) {
    simulator_.MouseMove(window.ClientToScreen(at));
    settle();
    simulator_.MouseClick();
    settle();
}

void WindowTest::drag(const wxWindow& window, wxPoint from, wxPoint to) {
    simulator_.MouseMove(window.ClientToScreen(from));
    settle();
    simulator_.MouseDown();
    for (const wxPoint at : {(from + to) / 2, to}) {
        settle();
        simulator_.MouseMove(window.ClientToScreen(at));
    }
    settle();
    simulator_.MouseUp();
    settle();
}

void WindowTest::clickUnit(const std::string& tag) {
    const auto& sheets = dynamic_cast<gui::SheetsPanel&>(named("Data sheets"));
    ASSERT_TRUE(eventually([&] { return sheets.whereIs(tag).has_value(); })) << tag;
    click(sheets, *sheets.whereIs(tag));
}

void WindowTest::clickButton(const std::string& label) {
    const wxWindow* button = nullptr;
    ASSERT_TRUE(eventually([&] {
        button = findShown(*frame, [&](const wxWindow& each) {
            return each.AcceptsFocus() &&
                   wxControl::RemoveMnemonics(each.GetLabel()).StartsWith(gui::wx(label));
        });
        return button != nullptr;
    })) << label;
    settle();
    click(*button, {10, button->GetSize().y / 2});
}

void WindowTest::inDialog(const std::function<void()>& open, const std::function<void()>& steps) {
    inDialogs(open, {steps});
}

void WindowTest::inDialogs(const std::function<void()>& open,
                           const std::vector<std::function<void()>>& steps) {
    // A modal dialog runs its own loop, so the steps are taken from a timer inside it.
    std::size_t taken = 0;
    bool busy = false;
    wxTimer timer;
    timer.Bind(wxEVT_TIMER, [&](wxTimerEvent&) {
        wxDialog* dialog = modalDialog();
        if (dialog == nullptr || taken == steps.size() || std::exchange(busy, true)) {
            return;
        }
        simulator_.MouseMove(dialog->ClientToScreen(wxPoint(3, 3)));
        EXPECT_TRUE(eventually([&] {
            dialog->Raise();
            return dialog->IsActive();
        }));
        steps[taken++]();
        if (!eventually([&] { return !dialog->IsModal(); })) {
            ADD_FAILURE() << "The dialog is still open.";
            dialog->EndModal(wxID_CANCEL);
        }
        busy = false;
    });
    timer.Start(50);
    open();
    EXPECT_TRUE(eventually([&] { return taken == steps.size() && modalDialog() == nullptr; }));
    EXPECT_TRUE(eventually([this] {
        frame->Raise();
        return frame->IsActive();
    }));
}

wxWindow& WindowTest::named(const std::string& name) const {
    wxWindow* found = wxWindow::FindWindowByName(gui::wx(name), frame);
    if (found == nullptr) {
        throw std::logic_error("the window has no " + name);
    }
    return *found;
}

std::string WindowTest::textOf(const std::string& name) const {
    const wxWindow& window = named(name);
    const auto* entry = dynamic_cast<const wxTextCtrl*>(&window);
    return gui::utf8(entry != nullptr ? entry->GetValue() : window.GetLabel());
}

::testing::AssertionResult WindowTest::shows(const std::string& name, const std::string& text) const {
    if (eventually([&] { return textOf(name).find(text) != std::string::npos; })) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << name << " shows: " << textOf(name);
}

void WindowTest::act(const std::string& action,
                     const std::vector<std::pair<std::string, std::string>>& arguments, const Given& given) {
    outside->act({action, arguments, false, given, Unanswered::Default});
}

void WindowTest::openOnCard(const std::string& card) {
    act("begin");
    act("draw", {}, {.cards = {card}});
    openWindow();
}

UnitRecord WindowTest::unit(const std::string& tag) {
    for (const UnitView& each : viewOf(outside->state(), std::nullopt).units) {
        if (each.record->tag == tag) {
            return *each.record;
        }
    }
    throw std::logic_error("there is no unit " + tag);
}

std::string WindowTest::pendingKey() {
    const std::optional<Pending> pending = outside->look().pending;
    return pending ? pending->question.value().key : "";
}

std::vector<std::string> WindowTest::actionsTaken() {
    std::vector<std::string> actions;
    readLog(*outside, {}, std::nullopt, [&](const LogEntry& entry) { actions.push_back(entry.action); });
    return actions;
}

}  // namespace adjutant::testing

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    wxApp::SetInstance(new wxApp);
    if (!wxEntryStart(argc, argv)) {
        return 1;
    }
    wxTheApp->SetExitOnFrameDelete(false);
    wxSetAssertHandler([](const wxString& file, int line, const wxString&, const wxString& condition,
                          const wxString& message) {
        ADD_FAILURE_AT(file.utf8_str(), line) << condition.utf8_string() << ": " << message.utf8_string();
    });
    const int result = RUN_ALL_TESTS();
    wxEntryCleanup();
    return result;
}
