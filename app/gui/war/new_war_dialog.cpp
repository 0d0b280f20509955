#include "gui/war/new_war_dialog.h"

#include <wx/checkbox.h>
#include <wx/dialog.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/text.h"
#include "exchange/rules/rule_file.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

class NewWarDialog : public wxDialog {
public:
    NewWarDialog(wxWindow* parent, Controller& controller)
        : wxDialog(parent, wxID_ANY, "A war by turns"), controller_(controller) {
        auto* grid = new wxFlexGridSizer(3, FromDIP(wxSize(10, 6)));
        addQuestion(*grid, "war.start", "On what date does it begin?", "",
                    "Such as 6 March 1643. Leave it empty for numbered turns.");
        addQuestion(*grid, "war.days", "How many days are in a turn?", "7", "");
        addQuestion(*grid, "war.foot", "How far do foot march in a turn?", "6",
                    "In the measure of your roads' lengths");
        addQuestion(*grid, "war.mounted", "How far does horse?", "12", "");
        addQuestion(*grid, "war.victory.last-turn", "When does it end?", "",
                    "A turn or a date. The side with most points wins.");
        addQuestion(*grid, "war.victory.points", "How many points win at once?", "",
                    "Each town is worth some. Leave it empty for no limit.");
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(grid, spaced().DoubleBorder());
        const auto addTick = [&](const wxString& label) {
            auto* box = new wxCheckBox(this, wxID_ANY, label);
            box->SetName(label.BeforeFirst(':'));
            column->Add(box, wxSizerFlags().DoubleBorder(wxLEFT | wxRIGHT));
            return box;
        };
        options_ = {{"war.sieges", addTick("Sieges: a garrison can hold out behind walls")},
                    {"war.supply", addTick("Supply: troops far from a depot waste away")},
                    {"war.money", addTick("Money: towns pay, and troops must be paid")},
                    {"war.weather", addTick("Weather: rain and snow slow the marches")}};
        apart_ = addTick("Rival allies: they do not share what they see");
        problem_ =
            new wxStaticText(this, wxID_ANY, "Every figure can be changed later, among the house rules.",
                             wxDefaultPosition, wxDefaultSize, 0, "Problem");
        column->Add(problem_, spaced().DoubleBorder());
        column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), spaced());
        SetSizerAndFit(column);
        CentreOnParent();
        answers_.front().control->SetFocus();
        Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { submit(); }, wxID_OK);
    }

private:
    struct Entry {
        std::string key;
        std::string question;
        wxTextCtrl* control = nullptr;
    };

    void addQuestion(wxSizer& grid, const std::string& key, const std::string& question,
                     const wxString& usual, const wxString& help) {
        grid.Add(new wxStaticText(this, wxID_ANY, wx(question)), wxSizerFlags().Right().CenterVertical());
        auto* entry = new wxTextCtrl(this, wxID_ANY, usual, wxDefaultPosition, {FromDIP(170), -1}, 0,
                                     wxDefaultValidator, wx(question));
        grid.Add(entry);
        auto* note = new wxStaticText(this, wxID_ANY, help);
        note->SetForegroundColour(colourOf(palette().faint()));
        grid.Add(note, wxSizerFlags().CenterVertical());
        answers_.push_back({key, question, entry});
    }

    void submit() {
        std::vector<RuleEdit> edits{{"war.knowledge", apart_->GetValue() ? "player" : "side"}};
        for (const Entry& answer : answers_) {
            if (const std::string typed = tidy(utf8(answer.control->GetValue())); !typed.empty()) {
                edits.push_back({answer.key, typed});
            }
        }
        for (const auto& [table, box] : options_) {
            for (const Rule& rule : box->GetValue() ? usualRulesOfWar(table) : std::vector<Rule>{}) {
                edits.push_back({rule.key, ruleText(rule.value)});
            }
        }
        try {
            controller_.changeRules(edits);
            EndModal(wxID_OK);
            controller_.say("The campaign is now a war by turns.");
        } catch (const Refusal& refusal) {
            wxString message = wx(refusal.what());
            for (const Entry& answer : answers_) {
                message.Replace(wx(answer.key + ":"), wx(answer.question));
            }
            problem_->SetForegroundColour(colourOf(palette().alarm));
            problem_->SetLabelText(message);
            problem_->Wrap(GetClientSize().x - FromDIP(30));
            GetSizer()->SetSizeHints(this);
        }
    }

    Controller& controller_;
    std::vector<Entry> answers_;
    std::vector<std::pair<std::string, wxCheckBox*>> options_;
    wxCheckBox* apart_ = nullptr;
    wxStaticText* problem_ = nullptr;
};

}  // namespace

void askToMakeWar(wxWindow* parent, Controller& controller) {
    NewWarDialog(parent, controller).ShowModal();
}

}  // namespace adjutant::gui
