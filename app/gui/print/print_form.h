#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/panel.h>
#include <wx/sizer.h>

namespace adjutant::gui {

/// A column of labelled choices, which the panels of the print window are made of.
class PrintForm : public wxPanel {
public:
    explicit PrintForm(wxWindow* parent);

protected:
    wxChoice* addChoice(const wxString& label, const std::vector<std::string>& options);
    wxCheckBox* addCheck(const wxString& label);
    /// With its label.
    static void showRow(wxWindow* control, bool shown);
    /// Keeps the selection, if it is still among them.
    static void refill(wxChoice* choice, const std::vector<std::string>& options);
    static std::size_t chosen(const wxChoice* choice) {
        return static_cast<std::size_t>(choice->GetSelection());
    }
    /// Sets it as it was last left, and keeps what it is changed to.
    static void remember(wxChoice* choice, const std::string& key, int usual);
    static void remember(wxCheckBox* check, const std::string& key);

private:
    wxFlexGridSizer* grid_;
};

}  // namespace adjutant::gui
