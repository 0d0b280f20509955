#include "gui/widgets/tool_dialog.h"

#include <wx/button.h>
#include <wx/display.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {

ToolDialog::ToolDialog(wxWindow* parent, const wxString& title)
    : wxDialog(parent, wxID_ANY, title, wxDefaultPosition, wxDefaultSize,
               wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER, title) {}

void ToolDialog::addLabel(wxSizer& sizer, const wxString& label) {
    const auto* box = dynamic_cast<wxBoxSizer*>(&sizer);
    const bool above = box != nullptr && box->GetOrientation() == wxVERTICAL;
    sizer.Add(new wxStaticText(this, wxID_ANY, label),
              above ? wxSizerFlags().Border(wxLEFT | wxTOP) : wxSizerFlags().CenterVertical().Border(wxLEFT));
}

wxTextCtrl* ToolDialog::addEntry(wxSizer& sizer, const wxString& label, long style,
                                 const wxSizerFlags& flags) {
    addLabel(sizer, label);
    auto* entry = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, style,
                                 wxDefaultValidator, wxControl::RemoveMnemonics(label));
    sizer.Add(entry, flags);
    return entry;
}

wxButton* ToolDialog::addButton(wxSizer& sizer, const std::string& label, const std::function<void()>& press,
                                long style) {
    auto* button = new wxButton(this, wxID_ANY, wx(label), wxDefaultPosition, wxDefaultSize, style,
                                wxDefaultValidator, wxControl::RemoveMnemonics(wx(label)));
    button->Bind(wxEVT_BUTTON, [press](wxCommandEvent&) { press(); });
    sizer.Add(button, wxSizerFlags().CenterVertical().Border(wxRIGHT));
    return button;
}

void ToolDialog::finish(wxSize size) {
    buttons->AddStretchSpacer();
    buttons->Add(new wxButton(this, wxID_CANCEL, "Close"));
    column->Add(buttons, spaced());
    SetSizer(column);
    size = FromDIP(size);
    size.DecTo(wxDisplay(GetParent()).GetClientArea().GetSize());
    SetMinSize(size * 3 / 4);
    SetSize(size);
    CentreOnParent();
}

}  // namespace adjutant::gui
