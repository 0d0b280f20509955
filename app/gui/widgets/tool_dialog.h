#pragma once

#include <functional>
#include <optional>
#include <string>

#include <wx/dialog.h>
#include <wx/sizer.h>

class wxButton;
class wxTextCtrl;

namespace adjutant::gui {

/// What the dialogs of the Tools menu share: a column of controls, over a row of buttons that ends in Close.
class ToolDialog : public wxDialog {
protected:
    ToolDialog(wxWindow* parent, const wxString& title);

    /// Its label comes first, so that a screen reader and the label's shortcut both find it.
    wxTextCtrl* addEntry(wxSizer& sizer, const wxString& label, long style, const wxSizerFlags& flags);
    void addLabel(wxSizer& sizer, const wxString& label);
    wxButton* addButton(wxSizer& sizer, const std::string& label, const std::function<void()>& press,
                        long style = 0);
    /// Lays it out, no larger than the screen.
    void finish(wxSize size);

    wxBoxSizer* column = new wxBoxSizer(wxVERTICAL);
    wxBoxSizer* buttons = new wxBoxSizer(wxHORIZONTAL);
};

}  // namespace adjutant::gui
