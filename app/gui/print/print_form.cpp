#include "gui/print/print_form.h"

#include <algorithm>

#include <wx/stattext.h>

#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {

PrintForm::PrintForm(wxWindow* parent)
    : wxPanel(parent), grid_(new wxFlexGridSizer(2, FromDIP(wxSize(8, 3)))) {
    grid_->AddGrowableCol(1);
    SetSizer(grid_);
}

wxChoice* PrintForm::addChoice(const wxString& label, const std::vector<std::string>& options) {
    grid_->Add(new wxStaticText(this, wxID_ANY, label, wxDefaultPosition, {FromDIP(76), -1}),
               wxSizerFlags().CentreVertical());
    auto* choice = new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(270), -1});
    choice->SetName(wxControl::RemoveMnemonics(label));
    refill(choice, options);
    grid_->Add(choice, wxSizerFlags().Expand());
    return choice;
}

wxCheckBox* PrintForm::addCheck(const wxString& label) {
    grid_->Add(new wxStaticText(this, wxID_ANY, ""));
    auto* check = new wxCheckBox(this, wxID_ANY, label);
    check->SetName(wxControl::RemoveMnemonics(label));
    grid_->Add(check);
    return check;
}

void PrintForm::showRow(wxWindow* control, bool shown) {
    control->Show(shown);
    control->GetPrevSibling()->Show(shown);
}

void PrintForm::refill(wxChoice* choice, const std::vector<std::string>& options) {
    wxArrayString labels;
    for (const std::string& option : options) {
        labels.push_back(wx(option));
    }
    if (labels != choice->GetStrings()) {
        const wxString before = choice->GetStringSelection();
        choice->Set(labels);
        choice->SetSelection(labels.empty() ? wxNOT_FOUND : std::max(0, labels.Index(before)));
    }
}

void PrintForm::remember(wxChoice* choice, const std::string& key, int usual) {
    choice->SetSelection(
        std::clamp(preferences::number(key, usual), 0, static_cast<int>(choice->GetCount()) - 1));
    choice->Bind(wxEVT_CHOICE, [choice, key](wxCommandEvent& event) {
        preferences::setNumber(key, choice->GetSelection());
        event.Skip();
    });
}

void PrintForm::remember(wxCheckBox* check, const std::string& key) {
    check->SetValue(preferences::number(key, 0) != 0);
    check->Bind(wxEVT_CHECKBOX, [check, key](wxCommandEvent& event) {
        preferences::setNumber(key, check->GetValue() ? 1 : 0);
        event.Skip();
    });
}

}  // namespace adjutant::gui
