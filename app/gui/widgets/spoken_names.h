#pragma once

#include <wx/event.h>
#include <wx/eventfilter.h>
#include <wx/string.h>

class wxWindow;

namespace adjutant::gui {

/// What a screen reader should call a control: its label, its own name, or the text before it.
wxString spokenNameOf(const wxWindow& control);

/// While it lives, it passes each new control's name on to the desktop, which wxWidgets does not do.
class SpokenNames : public wxEventFilter {
public:
    SpokenNames() { wxEvtHandler::AddFilter(this); }
    SpokenNames(const SpokenNames&) = delete;
    SpokenNames& operator=(const SpokenNames&) = delete;
    ~SpokenNames() override { wxEvtHandler::RemoveFilter(this); }

    int FilterEvent(wxEvent& event) override;
};

}  // namespace adjutant::gui
