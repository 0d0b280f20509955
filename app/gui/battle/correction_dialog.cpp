#include "gui/battle/correction_dialog.h"

#include <algorithm>

#include <fmt/format.h>
#include <wx/wx.h>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tool_dialog.h"
#include "model/parameters.h"
#include "session/queries/log.h"

namespace adjutant::gui {
namespace {

class CorrectionDialog : public ToolDialog {
public:
    CorrectionDialog(wxWindow* parent, Controller& controller, int number, bool strike)
        : ToolDialog(parent, "Correct an action"), controller_(controller) {
        addLabel(*column, "&Action");
        actions_ = new wxChoice(this, wxID_ANY);
        actions_->SetName("Action");
        auto* every = new wxCheckBox(this, wxID_ANY, "List &every step");
        every->SetName("List every step");
        every->SetToolTip("Also those that only moved play on, such as drawing a card");
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(actions_, spaced(wxALL, 1));
        top->Add(every, wxSizerFlags().CenterVertical().Border());
        column->Add(top, wxSizerFlags().Expand());
        fields_ = new wxScrolledWindow(this);
        fields_->SetScrollRate(0, 10);
        column->Add(fields_, spaced(wxALL, 5));
        strike_ = new wxCheckBox(this, wxID_ANY, "&Strike it out");
        force_ = new wxCheckBox(this, wxID_ANY, "&Overrule any rule that is in the way");
        auto* ticks = new wxBoxSizer(wxHORIZONTAL);
        ticks->Add(strike_, spaced());
        ticks->Add(force_, spaced());
        column->Add(ticks);
        preview_ = addEntry(*column, "What would change", wxTE_MULTILINE | wxTE_READONLY, spaced(wxALL, 2));
        confirm_ = addButton(*buttons, "Correct it", [this] { submit(); });
        confirm_->SetDefault();
        finish({640, 660});
        listActions(number, false);
        every->Bind(wxEVT_CHECKBOX, [this](const wxCommandEvent& event) {
            listActions(chosen() != nullptr ? chosen()->first : wanted_, event.IsChecked());
            showAction(false);
        });
        actions_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { showAction(false); });
        for (const auto& type : {wxEVT_CHOICE, wxEVT_CHECKBOX, wxEVT_TEXT}) {
            Bind(type, [this](const wxCommandEvent& event) {
                if (event.GetEventObject() != preview_) {
                    preview();
                }
            });
        }
        showAction(strike);
    }

private:
    using Past = std::pair<int, PastRequest>;

    struct Field {
        Parameter parameter;
        wxControl* control = nullptr;
        std::string before;
    };

    [[nodiscard]] bool onlyMovesOn(const PastRequest& past) const {
        const Action& action = controller_.rules().findAction(past.request.action);
        return !past.struck && (action.remit.role == Remit::Role::MovesOn || action.spec.parameters.empty());
    }

    void listActions(int wanted, bool everyStep) {
        constexpr int mostLookedAt = 120;
        const int newest = controller_.snapshot().undo.value_or(Landmark{}).number;
        const int top = wanted > 0 ? std::min(std::max(newest, wanted), wanted + (mostLookedAt / 2)) : newest;
        past_.clear();
        for (int number = top; number > std::max(0, top - mostLookedAt); --number) {
            if (std::optional<PastRequest> past = pastRequest(controller_.session(), number)) {
                past_.emplace_back(number, std::move(*past));
            }
        }
        const auto isPadding = [&](const Past& each) {
            return each.first != wanted && onlyMovesOn(each.second);
        };
        if (!everyStep && !std::ranges::all_of(past_, isPadding)) {
            std::erase_if(past_, isPadding);
        }
        actions_->Clear();
        for (const auto& [number, past] : past_) {
            actions_->Append(
                wx(fmt::format("{}.  {}{}", number, past.summary, past.struck ? " (struck out)" : "")));
        }
        const auto found = wanted > 0 ? std::ranges::find(past_, wanted, &Past::first) : past_.begin();
        if (found != past_.end()) {
            actions_->SetSelection(static_cast<int>(found - past_.begin()));
        } else {
            wanted_ = wanted;
        }
    }

    wxControl* controlFor(const Parameter& parameter, const std::string& value) {
        if (parameter.kind == Parameter::Kind::YesNo && parameter.need != Parameter::Need::Choice) {
            auto* box = new wxCheckBox(fields_, wxID_ANY, "");
            box->SetValue(value == "yes");
            return box;
        }
        const wxSize size(FromDIP(230), -1);
        if (parameter.kind == Parameter::Kind::YesNo) {
            auto* answers = new wxChoice(fields_, wxID_ANY, wxDefaultPosition, size);
            answers->Append(std::vector<wxString>{" as it was answered", "yes", "no"});
            answers->SetSelection(std::max(0, answers->FindString(wx(value))));
            return answers;
        }
        if (parameter.kind != Parameter::Kind::Unit || parameter.repeatable || parameter.columns > 0 ||
            parameter.need != Parameter::Need::Required) {
            return new wxTextCtrl(fields_, wxID_ANY, wx(value), wxDefaultPosition, size);
        }
        auto* units = new wxChoice(fields_, wxID_ANY, wxDefaultPosition, size);
        for (const UnitView& unit : controller_.view().units) {
            if (const std::string& tag = unit.record.value().tag;
                unit.place == controller_.table() || tag == value) {
                const int line = units->Append(wx(tag + "  " + unit.name));
                units->SetSelection(tag == value ? line : units->GetSelection());
            }
        }
        return units;
    }

    static std::string valueOf(const Field& field) {
        if (const auto* box = dynamic_cast<const wxCheckBox*>(field.control)) {
            return box->GetValue() ? "yes" : "";
        }
        if (const auto* units = dynamic_cast<const wxChoice*>(field.control)) {
            return utf8(units->GetStringSelection().BeforeFirst(' '));
        }
        return tidy(utf8(dynamic_cast<const wxTextCtrl&>(*field.control).GetValue()));
    }

    void addField(wxSizer& grid, const Parameter& parameter, const std::string& value) {
        grid.Add(new wxStaticText(fields_, wxID_ANY, wx(labelFor(parameter.name))),
                 wxSizerFlags().Right().CenterVertical());
        Field& field = shown_.emplace_back(Field{parameter, controlFor(parameter, value)});
        field.before = valueOf(field);
        field.control->SetName(wx(labelFor(parameter.name)));
        grid.Add(field.control);
        auto* help = new wxStaticText(fields_, wxID_ANY, literal(parameter.help));
        help->SetForegroundColour(colourOf(palette().faint()));
        help->Wrap(FromDIP(240));
        grid.Add(help, wxSizerFlags().CenterVertical());
    }

    void showAction(bool strike) {
        shown_.clear();
        fields_->DestroyChildren();
        auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(10, 4)));
        if (const Past* past = chosen()) {
            for (const Parameter& parameter :
                 controller_.rules().findAction(past->second.request.action).spec.parameters) {
                std::vector<std::string> values;
                for (const auto& [name, value] : past->second.request.arguments) {
                    if (name == parameter.name) {
                        values.push_back(value);
                    }
                }
                if (!parameter.isTable) {
                    addField(*grid, parameter, join(values, " "));
                }
            }
            addField(*grid, {.name = "real-dice", .help = "If they were mistyped: the faces, in order"}, "");
            strike_->SetValue(strike || past->second.struck);
        }
        fields_->SetSizer(grid);
        fields_->FitInside();
        Layout();
        const auto typed = std::ranges::find_if(
            shown_, [](const Field& field) { return dynamic_cast<wxTextCtrl*>(field.control) != nullptr; });
        if (typed != shown_.end() && !IsShown()) {
            typed->control->SetFocus();
            dynamic_cast<wxTextCtrl&>(*typed->control).SelectAll();
        }
        preview();
    }

    [[nodiscard]] const Past* chosen() const {
        return actions_->GetSelection() == wxNOT_FOUND
                   ? nullptr
                   : &past_.at(static_cast<std::size_t>(actions_->GetSelection()));
    }

    [[nodiscard]] Correction correction(bool dryRun) const {
        if (chosen() == nullptr && wanted_ == 0) {
            throw Refusal("Nothing has been done yet that could be corrected.");
        }
        Correction made{.number = chosen() != nullptr ? chosen()->first : wanted_,
                        .strike = strike_->GetValue(),
                        .force = force_->GetValue(),
                        .dryRun = dryRun};
        for (const Field& field : shown_) {
            const std::string value = valueOf(field);
            if (&field == &shown_.back()) {
                made.given.dice = split(value, ", ");
            } else if (value != field.before) {
                for (const std::string& each :
                     field.parameter.repeatable && !value.empty() ? split(value, ", ") : std::vector{value}) {
                    made.arguments.emplace_back(field.parameter.name, each);
                }
            }
        }
        return made;
    }

    bool attempt(bool dryRun) {
        try {
            std::vector<std::string> texts;
            for (const Line& line : controller_.correct(correction(dryRun))) {
                texts.push_back((line.tone == Tone::Order ? "\u25b6 " : "") + line.text);
            }
            preview_->ChangeValue(wx(join(texts, "\n")));
            return true;
        } catch (const Refusal& refusal) {
            preview_->ChangeValue(wx(refusal.what()));
            return false;
        }
    }

    void preview() {
        fields_->Enable(!strike_->GetValue());
        const bool untouched =
            chosen() != nullptr && strike_->GetValue() == chosen()->second.struck &&
            std::ranges::all_of(shown_, [](const Field& field) { return valueOf(field) == field.before; });
        confirm_->Enable(!untouched && attempt(true));
        if (untouched) {
            preview_->ChangeValue(
                "Change what was wrong, or tick the box to strike the action out or put it back.");
        }
    }
    void submit() {
        if (attempt(false)) {
            EndModal(wxID_OK);
        }
    }

    Controller& controller_;
    std::vector<Past> past_;
    /// One that was asked for and is not among them, so that the refusal can say why.
    int wanted_ = 0;
    std::vector<Field> shown_;
    wxChoice* actions_ = nullptr;
    wxScrolledWindow* fields_ = nullptr;
    wxCheckBox* strike_ = nullptr;
    wxCheckBox* force_ = nullptr;
    wxTextCtrl* preview_ = nullptr;
    wxButton* confirm_ = nullptr;
};

}  // namespace

void askForCorrection(wxWindow* parent, Controller& controller, int number, bool strike) {
    controller.attempt(
        [&] { CorrectionDialog(wxGetTopLevelParent(parent), controller, number, strike).ShowModal(); });
}

}  // namespace adjutant::gui
