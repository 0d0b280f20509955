// The window for someone who has no mouse, or cannot see it.
#include <atk/atk.h>
#include <wx/bookctrl.h>
#include <wx/choice.h>
#include <wx/grid.h>
#include <wx/pickerbase.h>

#include "gui/widgets/look.h"
#include "gui/widgets/spoken_names.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

/// The outermost only, as the parts of a control are its own affair.
void findControls(wxWindow& parent, std::vector<wxWindow*>& found) {
    for (wxWindow* child : parent.GetChildren()) {
        if (!child->IsShown() || !child->IsEnabled() || child->IsTopLevel()) {
            continue;
        }
        const bool holdsOthers =
            dynamic_cast<wxBookCtrlBase*>(child) != nullptr || dynamic_cast<wxPickerBase*>(child) != nullptr;
        if (dynamic_cast<wxGrid*>(child) != nullptr || (dynamic_cast<wxControl*>(child) != nullptr &&
                                                        !holdsOthers && child->AcceptsFocusRecursively())) {
            found.push_back(child);
        } else {
            findControls(*child, found);
        }
    }
}

class Access : public WindowTest {
protected:
    void expectOpenToAll(wxWindow& window) {
        std::vector<wxWindow*> controls;
        findControls(window, controls);
        ASSERT_GT(controls.size(), 1);
        for (const wxWindow* control : controls) {
            EXPECT_NE(gui::utf8(gui::spokenNameOf(*control)), "")
                << gui::utf8(control->GetClassInfo()->GetClassName());
        }
        // A table's headings are a stop of their own, so there may be more stops than controls.
        std::size_t presses = 3 * controls.size();
        // wxWidgets cannot tell that a drop-down list has the focus.
        std::erase_if(controls,
                      [](const wxWindow* each) { return dynamic_cast<const wxChoice*>(each) != nullptr; });
        for (; presses > 0 && !controls.empty(); --presses) {
            press(WXK_TAB);
            std::erase_if(controls,
                          [](const wxWindow* each) { return each->IsDescendant(wxWindow::FindFocus()); });
        }
        for (const wxWindow* missed : controls) {
            ADD_FAILURE() << "Tab never comes to " << gui::utf8(gui::spokenNameOf(*missed));
        }
    }
};

TEST_F(Access, TabReachesEveryControlOfEveryPageAndEachHasAName) {
    openWindow(false);
    expectOpenToAll(*frame);
    frame->open(file);
    for (const char page : {'1', '2', '3', '4'}) {
        SCOPED_TRACE(page);
        press(page, wxMOD_CONTROL);
        expectOpenToAll(*frame);
    }
}

TEST_F(Access, TabReachesEveryControlOfTheDialogsAndEachHasAName) {
    openOnCard("royalist-fire");
    for (const auto& keys : std::vector<std::pair<int, int>>{{WXK_F7, wxMOD_NONE},
                                                             {WXK_F7, wxMOD_SHIFT},
                                                             {WXK_F8, wxMOD_NONE},
                                                             {WXK_F1, wxMOD_NONE},
                                                             {'n', wxMOD_CONTROL},
                                                             {'n', wxMOD_CONTROL | wxMOD_SHIFT},
                                                             {'k', wxMOD_CONTROL},
                                                             {'p', wxMOD_CONTROL},
                                                             {'e', wxMOD_CONTROL},
                                                             {'b', wxMOD_CONTROL | wxMOD_SHIFT}}) {
        inDialog([&] { press(keys.first, keys.second); },
                 [this] {
                     wxWindow& dialog = *wxGetTopLevelParent(wxWindow::FindFocus());
                     SCOPED_TRACE(gui::utf8(dialog.GetLabel()));
                     const wxWindow* printing = dialog.FindWindow(wxID_PRINT);
                     EXPECT_TRUE(eventually([&] { return printing == nullptr || printing->IsEnabled(); }));
                     expectOpenToAll(dialog);
                     press(WXK_ESCAPE);
                 });
    }
}

TEST_F(Access, AScreenReaderIsToldTheNameOfAControlThatHasNoLabel) {
    openWindow();
    AtkObject* log =
        atk_implementor_ref_accessible(reinterpret_cast<AtkImplementor*>(named("Log").GetConnectWidget()));
    EXPECT_STREQ(atk_object_get_name(log), "Log");
    g_object_unref(log);
}

}  // namespace
}  // namespace adjutant::testing
