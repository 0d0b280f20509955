#include "gui/battle/choices_panel.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <wx/wx.h>

#include "base/text.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {

ChoicesPanel::ChoicesPanel(wxWindow* parent, std::function<void(const std::string&)> answer)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Choices"),
      answer_(std::move(answer)) {
    SetScrollRate(0, 10);
}

void ChoicesPanel::show(const Prompt& question) {
    if (std::exchange(question_, question.id) == question.id) {
        return;
    }
    DestroyChildren();
    choices_.clear();
    SetBackgroundColour(colourOf(palette().paper));
    const int width = std::max(FromDIP(240), GetParent()->GetClientSize().x - FromDIP(24));
    const auto textOf = [&](const std::string& words, const wxFont& font, int room) {
        auto* text = new wxStaticText(this, wxID_ANY, literal(words));
        text->SetFont(font);
        text->Wrap(room);
        return text;
    };
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(textOf(question.heading, fontAt(1.15).Bold(), width), spaced());
    auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(8, 10)));
    for (const Prompt& choice : question.together) {
        grid->Add(textOf(std::to_string(choices_.size() + 1), fontAt(1.25).Bold(), -1),
                  wxSizerFlags().CenterVertical());
        wxControl* control = nullptr;
        if (choice.kind == Prompt::Kind::Number) {
            control = new wxTextCtrl(this, wxID_ANY, wx(choice.usual), wxDefaultPosition, {FromDIP(46), -1});
        } else {
            control = new wxCheckBox(this, wxID_ANY, "");
        }
        control->SetName(wx(choice.text));
        grid->Add(control, wxSizerFlags().Center());
        const std::string limits =
            choice.kind == Prompt::Kind::Number ? fmt::format(" ({} to {})", choice.least, choice.most) : "";
        wxStaticText* words = textOf(choice.text + limits, fontAt(1), width - FromDIP(84));
        if (auto* box = dynamic_cast<wxCheckBox*>(control)) {
            words->Bind(wxEVT_LEFT_DOWN, [box](wxMouseEvent&) { box->SetValue(!box->GetValue()); });
        }
        grid->Add(words, wxSizerFlags().CenterVertical());
        choices_.emplace_back(choice.key, control);
    }
    auto* confirm = new wxButton(this, wxID_ANY, "That is all (Enter)");
    confirm->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { CallAfter([this] { answer_(reply()); }); });
    column->Add(grid, spaced());
    column->Add(confirm, wxSizerFlags().Border());
    SetSizer(column);
    FitInside();
    Layout();
}

std::string ChoicesPanel::reply() const {
    std::vector<std::string> pairs;
    for (const auto& [key, control] : choices_) {
        if (const auto* box = dynamic_cast<const wxCheckBox*>(control)) {
            pairs.push_back(key + (box->GetValue() ? "=yes" : "=no"));
        } else if (const std::string typed = tidy(utf8(dynamic_cast<const wxTextCtrl&>(*control).GetValue()));
                   !typed.empty()) {
            pairs.push_back(join({key, typed}, "="));
        }
    }
    return join(pairs, " ");
}

bool ChoicesPanel::takeKey(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && !event.ControlDown()) {
        answer_(reply());
        return true;
    }
    const bool typing = IsDescendant(FindFocus()) && dynamic_cast<wxTextCtrl*>(FindFocus()) != nullptr;
    const auto index = static_cast<std::size_t>(key >= WXK_NUMPAD1 ? key - WXK_NUMPAD1 : key - '1');
    if (typing || event.HasModifiers() || index >= choices_.size()) {
        return false;
    }
    if (auto* box = dynamic_cast<wxCheckBox*>(choices_[index].second)) {
        box->SetValue(!box->GetValue());
    } else {
        choices_[index].second->SetFocus();
        dynamic_cast<wxTextCtrl&>(*choices_[index].second).SelectAll();
    }
    return true;
}

}  // namespace adjutant::gui
