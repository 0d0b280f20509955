#include "gui/widgets/button_row.h"

#include <wx/button.h>
#include <wx/checkbox.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {

ButtonRow::ButtonRow(wxWindow* parent) : wxPanel(parent) {
    SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) {
        if (arrange()) {
            CallAfter([this] { GetGrandParent()->Layout(); });
        }
    });
}

void ButtonRow::press(const wxControl* control) {
    // Later, since pressing a button usually replaces it.
    CallAfter([this, control, generation = generation_] {
        const auto place = std::ranges::find(controls_, control);
        if (generation == generation_ && place != controls_.end()) {
            const std::function<void()> action =
                buttons_.at(static_cast<std::size_t>(place - controls_.begin())).press;
            action();
        }
    });
}

wxControl* ButtonRow::controlFor(const Button& button) {
    const auto [first, last] = made_.equal_range({button.label, button.ticked.has_value()});
    const auto spare = std::find_if(
        first, last, [this](const auto& made) { return std::ranges::count(controls_, made.second) == 0; });
    if (spare != last) {
        return spare->second;
    }
    wxControl* control = nullptr;
    if (button.ticked) {
        control = new wxCheckBox(this, wxID_ANY, literal(button.label));
    } else {
        control = new wxButton(this, wxID_ANY, literal(button.label), wxDefaultPosition, wxDefaultSize,
                               wxBU_EXACTFIT);
    }
    control->Bind(button.ticked ? wxEVT_CHECKBOX : wxEVT_BUTTON,
                  [this, control](wxCommandEvent&) { press(control); });
    made_.emplace(std::pair(button.label, button.ticked.has_value()), control);
    return control;
}

bool ButtonRow::show(std::vector<Button> buttons) {
    const bool same = std::ranges::equal(buttons, buttons_, [](const Button& one, const Button& other) {
        return one.label == other.label && one.ticked.has_value() == other.ticked.has_value();
    });
    buttons_ = std::move(buttons);
    if (!same) {
        replaceControls();
    }
    for (std::size_t index = 0; const Button& button : buttons_) {
        wxControl* control = controls_[index++];
        if (control->GetToolTipText() != wx(button.tip)) {
            control->SetToolTip(wx(button.tip));
        }
        if (auto* box = dynamic_cast<wxCheckBox*>(control)) {
            box->SetValue(button.ticked.value_or(false));
        }
    }
    return !same && arrange();
}

void ButtonRow::replaceControls() {
    ++generation_;
    if (constexpr std::size_t mostKept = 100; made_.size() > mostKept) {
        DestroyChildren();
        made_.clear();
    }
    controls_.clear();
    for (const Button& button : buttons_) {
        wxControl* control = controlFor(button);
        if (!controls_.empty()) {
            control->MoveAfterInTabOrder(controls_.back());
        }
        controls_.push_back(control);
    }
    for (const auto& [key, control] : made_) {
        control->Show(std::ranges::count(controls_, control) > 0);
    }
}

// By hand, because wxWrapSizer learns its height a layout too late.
bool ButtonRow::arrange() {
    const int gap = FromDIP(5);
    const int height = wxButton::GetDefaultSize(this).y;
    wxPoint next;
    for (wxControl* control : controls_) {
        const int width = control->GetBestSize().x + FromDIP(12);
        if (next.x > 0 && next.x + width > GetClientSize().x && GetClientSize().x > FromDIP(100)) {
            next = {0, next.y + height + gap};
        }
        control->SetSize(next.x, next.y, width, height);
        next.x += width + gap;
    }
    const bool changed = GetMinHeight() != next.y + height;
    SetMinSize({0, next.y + height});
    return changed;
}

}  // namespace adjutant::gui
