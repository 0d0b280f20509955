#include "gui/widgets/spoken_names.h"

#include <wx/anybutton.h>
#include <wx/checkbox.h>
#include <wx/stattext.h>
#include <wx/toplevel.h>

#include "gui/platform/platform.h"

namespace adjutant::gui {
namespace {

bool speaksForItself(const wxWindow& control) {
    return (dynamic_cast<const wxAnyButton*>(&control) != nullptr ||
            dynamic_cast<const wxCheckBox*>(&control) != nullptr) &&
           !control.GetLabel().empty() && control.GetLabel() != "...";
}

}  // namespace

wxString spokenNameOf(const wxWindow& control) {
    if (speaksForItself(control)) {
        return wxControl::RemoveMnemonics(control.GetLabel());
    }
    // The names that wxWidgets gives are one word that begins in lower case, or begin with its own classes'.
    const wxString name = control.GetName();
    const bool given = !name.empty() && (name.Contains(" ") || name.Left(1) != name.Left(1).Lower());
    if (given && !name.StartsWith("Grid")) {
        return name;
    }
    const wxWindow* parent = control.GetParent();
    if (parent == nullptr) {
        return {};
    }
    // Not GetPrevSibling, which fails for a menu bar and for the parts of some controls.
    const wxStaticText* before = nullptr;
    for (const wxWindow* sibling : parent->GetChildren()) {
        if (sibling == &control && before != nullptr) {
            return before->GetLabelText();
        }
        before = dynamic_cast<const wxStaticText*>(sibling);
    }
    return parent->IsTopLevel() ? wxString() : spokenNameOf(*parent);
}

int SpokenNames::FilterEvent(wxEvent& event) {
    auto* control =
        event.GetEventType() == wxEVT_CREATE ? dynamic_cast<wxWindow*>(event.GetEventObject()) : nullptr;
    if (control != nullptr && !control->IsTopLevel()) {
        // Later, since a control is often named just after it is made.
        control->CallAfter([control] {
            if (control->AcceptsFocus() && !speaksForItself(*control)) {
                announce(*control, spokenNameOf(*control));
            }
        });
    }
    return Event_Skip;
}

}  // namespace adjutant::gui
