#include "gui/armies/new_battle_dialog.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <span>

#include <fmt/format.h>
#include <wx/grid.h>
#include <wx/spinctrl.h>
#include <wx/wx.h>

#include "base/text.h"
#include "exchange/armies/roster.h"
#include "exchange/rules/rule_file.h"
#include "exchange/tables/csv.h"
#include "gui/new_files.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tool_dialog.h"
#include "model/parameters.h"
#include "rules/games.h"
#include "session/new_campaign.h"

namespace adjutant::gui {
namespace {

class NewBattleDialog : public ToolDialog {
public:
    explicit NewBattleDialog(wxWindow* parent) : ToolDialog(parent, "New battle") {
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        title_ = addEntry(*top, "&Battle of", 0, spaced(wxALL, 1));
        title_->ChangeValue("Club Night");
        addLabel(*top, "&Game");
        game_ = new wxChoice(this, wxID_ANY);
        game_->SetName("Game");
        for (const std::string& id : gamesAndStarters()) {
            game_->Append(wx(makeGame(builtInRules(id))->spec().title));
        }
        game_->SetSelection(0);
        top->Add(game_, spaced(wxALL, 1));
        column->Add(top, wxSizerFlags().Expand());
        for (const char* name : {"Red", "Blue"}) {
            addArmy(name);
        }
        problem_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE,
                                    "Problem");
        problem_->SetMinSize({0, 2 * GetCharHeight()});
        column->Add(problem_, spaced(wxLEFT | wxRIGHT));
        addButton(*buttons, "To the &table", [this] { attempt([this] { make(); }); })->SetDefault();
        game_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { chooseGame(); });
        chooseGame();
        finish({1060, 720});
        title_->SetFocus();
    }

    std::optional<std::filesystem::path> made;

private:
    struct Army {
        wxTextCtrl* side = nullptr;
        wxSpinCtrl* units = nullptr;
        wxGrid* grid = nullptr;
    };
    static constexpr int spareRows = 30;

    void addArmy(const char* name) {
        const std::size_t index = armies_.size();
        const std::string which = index == 0 ? "first" : "second";
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        Army army{addEntry(*row, wx("The " + which + " side"), 0, spaced(wxALL, 1))};
        army.side->ChangeValue(name);
        army.units = new wxSpinCtrl(this, wxID_ANY, "8", wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1,
                                    200, 8, wx("Units of the " + which + " side"));
        row->Add(army.units, spaced());
        addButton(*row, "Dice up so many units",
                  [this, index] { attempt([&] { suggest(armies_[index]); }); });
        army.grid = new wxGrid(this, wxID_ANY, wxDefaultPosition, {100, 100}, wxWANTS_CHARS | wxBORDER_THEME,
                               wx("The " + which + " army"));
        army.grid->CreateGrid(spareRows, 0);
        army.grid->HideRowLabels();
        army.grid->SetTabBehaviour(wxGrid::Tab_Leave);
        column->Add(row, wxSizerFlags().Expand());
        column->Add(army.grid, spaced(wxLEFT | wxRIGHT, 1));
        armies_.push_back(army);
    }

    void chooseGame() {
        rules_ = builtInRules(gamesAndStarters().at(static_cast<std::size_t>(game_->GetSelection())));
        const std::shared_ptr<const Game> game = makeGame(rules_);
        const GameSpec& spec = game->spec();
        std::vector<std::string> types(spec.types.size());
        std::ranges::transform(spec.types, types.begin(), &UnitType::id);
        std::vector<Parameter> columns{
            {"name"}, {.name = "type", .words = types}, {"formation"}, {"officer"}};
        columns.insert(columns.end(), spec.officerRatings.begin(), spec.officerRatings.end());
        columns.insert(columns.end(), {spec.strength, {"player"}});
        columns_ = namesOf(columns);
        for (const Army& army : armies_) {
            if (army.grid->GetNumberCols() > 0) {
                army.grid->DeleteCols(0, army.grid->GetNumberCols());
            }
            army.grid->AppendCols(static_cast<int>(columns.size()));
            for (int index = 0; const Parameter& each : columns) {
                army.grid->SetColLabelValue(
                    index, wx(labelFor(each.name == "formation" ? spec.words.formation : each.name)));
                army.grid->SetColSize(index, FromDIP(index < 4 ? 160 : 90));
                auto* look = new wxGridCellAttr;
                wxArrayString words;
                for (const std::string& word : each.words) {
                    words.push_back(wx(word));
                }
                if (!words.empty()) {
                    look->SetEditor(new wxGridCellChoiceEditor(words, true));
                }
                army.grid->SetColAttr(index++, look);
            }
        }
        say(fmt::format("A row for each unit. A blank {} is the one above, an officer is named once, and "
                        "blank ratings are diced.",
                        spec.words.formation),
            palette().faint());
    }

    void suggest(const Army& army) {
        const Roster roster = suggestedArmy(rules_, army.units->GetValue());
        army.grid->ClearGrid();
        army.grid->AppendRows(std::max(0, roster.units + spareRows - army.grid->GetNumberRows()));
        for (int row = 0; row < roster.units; ++row) {
            for (int index = 0; const std::string& name : columns_) {
                const Value* value = roster.rows.at(static_cast<std::size_t>(row)).find(name);
                army.grid->SetCellValue(row, index++, value != nullptr ? wx(toText(*value)) : wxString());
            }
        }
    }

    static void addRows(const Army& army, std::vector<std::vector<std::string>>& rows) {
        constexpr std::size_t formation = 3;
        const std::size_t first = rows.size();
        army.grid->SaveEditControlValue();
        for (int row = 0; row < army.grid->GetNumberRows(); ++row) {
            std::vector<std::string> cells{utf8(army.side->GetValue())};
            for (int index = 0; index < army.grid->GetNumberCols(); ++index) {
                cells.push_back(tidy(utf8(army.grid->GetCellValue(row, index))));
            }
            if (!std::ranges::all_of(std::span(cells).subspan(1), &std::string::empty)) {
                cells[formation] = cells[formation].empty() && rows.size() > first ? rows.back()[formation]
                                                                                   : cells[formation];
                rows.push_back(std::move(cells));
            }
        }
        if (rows.size() == first) {
            throw Refusal(utf8(army.side->GetValue()) + " has no units. Write some in, or dice them up.");
        }
    }

    void make() {
        if (fold(utf8(armies_.front().side->GetValue())) == fold(utf8(armies_.back().side->GetValue()))) {
            throw Refusal("Both sides have the same name. Change one.");
        }
        std::vector<std::vector<std::string>> rows{{"side"}};
        std::ranges::copy(columns_, std::back_inserter(rows.front()));
        for (const Army& army : armies_) {
            addRows(army, rows);
        }
        const std::string typed = tidy(utf8(title_->GetValue()));
        const std::string title = typed.empty() ? "Battle" : typed;
        const std::filesystem::path path = freeName(preferences::campaignFolder(), title);
        createBattle(path, rules_, title, writeCsv(rows, ','));
        made = path;
        EndModal(wxID_OK);
    }

    void say(const std::string& words, const reports::Colour& colour) {
        problem_->SetForegroundColour(colourOf(colour));
        problem_->SetLabelText(wx(words));
        problem_->SetToolTip(wx(words));
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            say(tidy(refusal.what()), palette().alarm);
        }
    }

    RuleBook rules_;
    std::vector<std::string> columns_;
    std::vector<Army> armies_;
    wxTextCtrl* title_ = nullptr;
    wxChoice* game_ = nullptr;
    wxStaticText* problem_ = nullptr;
};

}  // namespace

std::optional<std::filesystem::path> askForNewBattle(wxWindow* parent) {
    NewBattleDialog dialog(parent);
    dialog.ShowModal();
    return dialog.made;
}

}  // namespace adjutant::gui
