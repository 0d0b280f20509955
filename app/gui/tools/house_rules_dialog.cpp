#include "gui/tools/house_rules_dialog.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/dataview.h>
#include <wx/listbox.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/paths.h"
#include "base/text.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "exchange/rules/rule_file_writer.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tables.h"
#include "gui/widgets/tool_dialog.h"
#include "session/amendments.h"

namespace adjutant::gui {
namespace {

constexpr const char* ruleFiles = "Rule files|*.toml";

std::string sectionOf(const std::string& key) {
    return key.substr(0, key.find('.'));
}

/// For rules that must change together, and for new cards and types.
class SeveralRulesDialog : public ToolDialog {
public:
    SeveralRulesDialog(wxWindow* parent, const std::string& lines,
                       const std::function<void(const std::string&)>& apply)
        : ToolDialog(parent, "Change several rules at once") {
        addLabel(
            *column,
            "All of these change together. To add a card or a type, copy the lines of one and rename them.");
        auto* text = addEntry(*column, "&Rules", wxTE_MULTILINE, spaced(wxALL, 3));
        auto* problem = addEntry(*column, "Problems", wxTE_MULTILINE | wxTE_READONLY, spaced(wxALL, 1));
        addButton(*buttons, "&Change them", [=, this] {
            try {
                apply(utf8(text->GetValue()));
                EndModal(wxID_OK);
            } catch (const Refusal& refusal) {
                problem->ChangeValue(wx(refusal.what()));
            }
        });
        finish({760, 520});
        text->ChangeValue(wx(lines));
        text->SetInsertionPointEnd();
        text->SetFocus();
    }
};

class HouseRulesDialog : public ToolDialog {
public:
    HouseRulesDialog(wxWindow* parent, Controller& controller)
        : ToolDialog(parent, "House rules"),
          controller_(controller),
          base_(baseRulesOf(controller.session())) {
        addBrowser();
        addEditor();
        addButton(*buttons, "&Save as a rule file\u2026", [this] { attempt([this] { save(); }); });
        addButton(*buttons, "&Load a rule file\u2026", [this] { attempt([this] { load(); }); });
        addButton(*buttons, "Reset &all", [this] { attempt([this] { change({{}}); }); });
        undo_ = addButton(*buttons, "&Undo", [this] { attempt([this] { undo(); }); });
        finish({1180, 690});
        listSections();
        listRules();
        say(controller.rules().game->spec().credit +
                "\nA stated rule is the designer's, a house rule is Adjutant's where he gives none, and a "
                "changed rule is yours. A recalled rule is his as a player remembered it.",
            false);
        search_->SetFocus();
    }

private:
    [[nodiscard]] const RuleBook& book() const { return controller_.rules().book; }

    void addBrowser() {
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        search_ = addEntry(*top, "&Find", wxTE_PROCESS_ENTER, spaced(wxALL, 1));
        search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
            sections_->SetSelection(0);
            listRules();
        });
        search_->Bind(wxEVT_TEXT_ENTER, [this](wxCommandEvent&) { focusValue(); });
        search_->Bind(wxEVT_KEY_DOWN,
                      [this](wxKeyEvent& event) { event.Skip(!moveSelection(event.GetKeyCode())); });
        changedOnly_ = new wxCheckBox(this, wxID_ANY, "&Only those changed");
        changedOnly_->Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { listRules(); });
        top->Add(changedOnly_, wxSizerFlags().CenterVertical().Border());
        column->Add(top, wxSizerFlags().Expand());

        sections_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(150, 60)));
        sections_->SetName("Sections");
        sections_->Bind(wxEVT_LISTBOX, [this](wxCommandEvent&) { listRules(); });
        table_ = makeTable(this, "Rules", {{"Rule", 270}, {"Value", 130}, {"Mark", 150}, {"Meaning", 400}});
        table_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { showRule(); });
        table_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { focusValue(); });
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(sections_, spaced(wxLEFT | wxRIGHT));
        middle->Add(table_, spaced(wxRIGHT, 1));
        column->Add(middle, wxSizerFlags(1).Expand());
    }

    void addEditor() {
        meaning_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE,
                                    "Meaning");
        meaning_->SetFont(GetFont().Bold());
        meaning_->SetMinSize({0, (2 * meaning_->GetCharHeight()) + FromDIP(2)});
        column->Add(meaning_, spaced(wxLEFT | wxRIGHT | wxTOP));
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        value_ = addEntry(*row, "&Value", wxTE_PROCESS_ENTER, spaced(wxALL, 1));
        const auto changeValue = [this] { attempt([this] { change({{key_, utf8(value_->GetValue())}}); }); };
        value_->Bind(wxEVT_TEXT_ENTER, [=](wxCommandEvent&) { changeValue(); });
        value_->Bind(wxEVT_KEY_DOWN,
                     [this](wxKeyEvent& event) { event.Skip(!moveSelection(event.GetKeyCode())); });
        change_ = addButton(*row, "&Change", changeValue);
        reset_ = addButton(*row, "&Reset", [this] { attempt([this] { reset(); }); });
        addButton(*row, "Several at once, or a &new one\u2026", [this] { changeSeveral(); });
        column->Add(row, wxSizerFlags().Expand());
        message_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                  wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, "Message");
        message_->SetMinSize({0, (4 * message_->GetCharHeight()) + FromDIP(8)});
        column->Add(message_, spaced(wxLEFT | wxRIGHT));
    }

    void say(const std::string& text, bool isProblem) {
        message_->SetForegroundColour(colourOf(isProblem ? palette().alarm : palette().ink));
        message_->ChangeValue(wx(text));
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            say(refusal.what(), true);
        }
        focusValue();
    }

    void focusValue() {
        value_->SetFocus();
        value_->SelectAll();
    }

    bool moveSelection(int key) {
        if (key != WXK_UP && key != WXK_DOWN) {
            return false;
        }
        select(table_->GetSelectedRow() + (key == WXK_UP ? -1 : 1));
        value_->SelectAll();
        return true;
    }

    void select(std::ptrdiff_t row) {
        if (!shown_.empty()) {
            const auto within = static_cast<int>(std::clamp<std::ptrdiff_t>(row, 0, std::ssize(shown_) - 1));
            table_->SelectRow(static_cast<unsigned>(within));
            table_->EnsureVisible(table_->RowToItem(within));
        }
        showRule();
    }

    [[nodiscard]] bool isChanged(const Rule& rule) const {
        const Rule* original = base_.find(rule.key);
        return original == nullptr || original->value != rule.value;
    }

    [[nodiscard]] std::string markOf(const Rule& rule) const {
        const Rule* original = base_.find(rule.key);
        if (original == nullptr) {
            return "added";
        }
        return isChanged(rule) ? "changed from " + ruleText(original->value) : std::string(nameOf(rule.mark));
    }

    void listSections() {
        sections_->Append("All rules");
        for (const Rule& rule : book().rules) {
            if (const wxString name = wx(labelFor(sectionOf(rule.key)));
                sections_->FindString(name) == wxNOT_FOUND) {
                sections_->Append(name);
            }
        }
        sections_->SetSelection(0);
    }

    void listRules() {
        const std::string selected = key_;
        const std::string section =
            sections_->GetSelection() > 0 ? utf8(sections_->GetStringSelection()) : "";
        shown_.clear();
        table_->DeleteAllItems();
        for (const Rule& rule : book().rules) {
            if ((section.empty() || labelFor(sectionOf(rule.key)) == section) &&
                matchesSearch(rule, utf8(search_->GetValue())) &&
                (!changedOnly_->GetValue() || isChanged(rule))) {
                shown_.push_back(rule.key);
                addTableRow(*table_, {rule.key, ruleText(rule.value), markOf(rule), rule.note});
            }
        }
        const auto kept = std::ranges::find(shown_, selected);
        select(kept != shown_.end() ? kept - shown_.begin() : 0);
        const Snapshot& now = controller_.snapshot();
        undo_->Enable(now.undo && now.undo->action == ruleChangeAction && now.waiting.empty());
    }

    void showRule() {
        const int row = table_->GetSelectedRow();
        const Rule* rule = row >= 0 && row < std::ssize(shown_)
                               ? book().find(shown_[static_cast<std::size_t>(row)])
                               : nullptr;
        key_ = rule != nullptr ? rule->key : "";
        meaning_->SetLabelText(wx(rule != nullptr ? key_ + ": " + rule->note : "No rule fits."));
        value_->ChangeValue(rule != nullptr ? wx(ruleText(rule->value)) : wxString());
        value_->Enable(rule != nullptr);
        change_->Enable(rule != nullptr);
        reset_->Enable(rule != nullptr && isChanged(*rule));
    }

    void change(const std::vector<RuleEdit>& edits) {
        std::vector<std::string> texts;
        for (const Line& line : controller_.changeRules(edits)) {
            texts.push_back(line.text);
        }
        listRules();
        say(texts.empty() ? "The rules are already so."
                          : join(texts, "\n") + "\nThis holds from the next action.",
            false);
    }

    /// A type that was added goes whole, since it cannot do without any of its rules.
    void reset() {
        const std::string table = tableOf(key_);
        const bool tableIsNew = std::ranges::none_of(base_.rules, [&](const Rule& rule) {
            return rule.key == key_ || rule.key.starts_with(table + ".");
        });
        change({{.key = tableIsNew ? table : key_}});
    }

    void undo() {
        controller_.undo();
        listRules();
        say(controller_.notice().lines.front().text, controller_.notice().kind == Notice::Kind::Problem);
    }

    void changeSeveral() {
        std::string lines;
        for (const Rule& rule : book().rules) {
            if (tableOf(rule.key) == tableOf(key_)) {
                lines += rule.key + " = " + tidy(ruleText(rule.value)) + "\n";
            }
        }
        SeveralRulesDialog(this, lines, [this](const std::string& text) {
            change(readRuleEdits(text));
        }).ShowModal();
    }

    void save() {
        if (const auto path = askWhereToSave(
                this, {"Save the rules", ruleFiles, preferences::campaignFolder()}, "House rules.toml")) {
            saveRuleFile(*path, book());
            say("Saved as " + textOf(*path) + ". To start a campaign from it, choose File, New campaign.",
                false);
        }
    }

    void load() {
        if (const auto path =
                askWhatToOpen(this, {"Load a rule file", ruleFiles, preferences::campaignFolder()})) {
            std::vector<std::string> warnings;
            const RuleBook loaded = readRuleFile(*path, &warnings);
            if (warnings.empty() || confirm(this, join(warnings, " ") + " Use it as it is?")) {
                change(editsTowards(loaded, base_));
            }
        }
    }

    Controller& controller_;
    RuleBook base_;
    std::vector<std::string> shown_;
    std::string key_;
    wxTextCtrl* search_ = nullptr;
    wxCheckBox* changedOnly_ = nullptr;
    wxListBox* sections_ = nullptr;
    wxDataViewListCtrl* table_ = nullptr;
    wxStaticText* meaning_ = nullptr;
    wxTextCtrl* value_ = nullptr;
    wxTextCtrl* message_ = nullptr;
    wxButton* change_ = nullptr;
    wxButton* reset_ = nullptr;
    wxButton* undo_ = nullptr;
};

}  // namespace

void showHouseRules(wxWindow* parent, Controller& controller) {
    controller.attempt([&] { HouseRulesDialog(parent, controller).ShowModal(); });
}

}  // namespace adjutant::gui
