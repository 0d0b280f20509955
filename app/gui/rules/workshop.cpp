#include "gui/rules/workshop.h"

#include <wx/grid.h>
#include <wx/wx.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "decoding/toml_file.h"
#include "exchange/rules/rule_file.h"
#include "gui/new_files.h"
#include "gui/rules/rule_preview.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tool_dialog.h"
#include "rules/games.h"
#include "session/new_campaign.h"

namespace adjutant::gui {

namespace {

class Workshop : public ToolDialog {
public:
    Workshop(wxWindow* parent, std::filesystem::path file)
        : ToolDialog(parent, wx(textOf(file.filename()))),
          file_(std::move(file)),
          draft_(textOfTomlFile(file_, nullptr)),
          saved_(draft_.text()),
          pages_(new wxNotebook(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, "Rules")) {
        pages_->AddPage(makeGridPage(), "Troops and tables");
        text_ = new wxTextCtrl(pages_, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                               wxTE_MULTILINE | wxTE_RICH2 | wxTE_DONTWRAP, wxDefaultValidator, "Text");
        text_->SetFont(wxFont(wxFontInfo(GetFont().GetFractionalPointSize()).Family(wxFONTFAMILY_TELETYPE)));
        text_->ChangeValue(wx(draft_.text()));
        pages_->AddPage(text_, "The whole text");
        preview_ = new RulePreview(this, draft_);
        pages_->SetMinSize({0, 0});
        preview_->SetMinSize({0, 0});
        auto* both = new wxBoxSizer(wxHORIZONTAL);
        both->Add(pages_, spaced(wxALL, 3));
        both->Add(preview_, spaced(wxALL, 2));
        column->Add(both, wxSizerFlags(1).Expand());
        mistakes_ = new wxListBox(this, wxID_ANY, wxDefaultPosition, {-1, 5 * GetCharHeight()}, 0, nullptr,
                                  wxLB_HSCROLL, wxDefaultValidator, "Mistakes");
        column->Add(mistakes_, spaced(wxLEFT | wxRIGHT));
        play_ = addButton(*buttons, "&Play it", [this] {
            takeText();
            if (draft_.mistakes().empty()) {
                EndModal(wxID_OK);
            }
        });

        constexpr int pauseInTyping = 250;
        text_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { pause_.StartOnce(pauseInTyping); });
        pause_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { takeText(); });
        mistakes_->Bind(wxEVT_LISTBOX, [this](const wxCommandEvent& event) {
            goTo(static_cast<std::size_t>(event.GetSelection()));
        });
        finish({1300, 720});
        show();
        grid_->SetFocus();
    }

    /// Gives the rules if they are to be played.
    std::optional<RuleBook> edit() {
        const bool plays = ShowModal() == wxID_OK;
        draft_.setText(utf8(text_->GetValue()));
        save();
        return plays && draft_.mistakes().empty() ? std::optional(draft_.trial()->rules->book) : std::nullopt;
    }

private:
    wxWindow* makeGridPage() {
        auto* page = new wxPanel(pages_);
        which_ = new wxChoice(page, wxID_ANY);
        which_->SetName("Grid");
        auto* add = new wxButton(page, wxID_ANY, wx("&New table\u2026"), wxDefaultPosition, wxDefaultSize, 0,
                                 wxDefaultValidator, "New table");
        grid_ = new wxGrid(page, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS, "Cells");
        grid_->CreateGrid(0, 0);
        grid_->HideRowLabels();
        grid_->SetTabBehaviour(wxGrid::Tab_Leave);
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        top->Add(which_, spaced(wxALL, 1));
        top->Add(add, spaced());
        auto* all = new wxBoxSizer(wxVERTICAL);
        all->Add(top, wxSizerFlags().Expand());
        all->Add(grid_, wxSizerFlags(1).Expand());
        all->Add(
            new wxStaticText(page, wxID_ANY,
                             "Type in the last row to add one. Blank a row's first cell to take it out."),
            spaced());
        page->SetSizer(all);
        which_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { showGrid(); });
        add->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { addTable(); });
        grid_->Bind(wxEVT_GRID_CELL_CHANGED, [this](const wxGridEvent& event) {
            const std::string typed = utf8(grid_->GetCellValue(event.GetRow(), event.GetCol()));
            // Later, since the grid is filled afresh.
            CallAfter([this, name = gridOnShow(), row = static_cast<std::size_t>(event.GetRow()),
                       cell = static_cast<std::size_t>(event.GetCol()),
                       typed] { change([&] { draft_.setCell(name, row, cell, typed); }); });
        });
        return page;
    }

    void addTable() {
        const wxString name = wxGetTextFromUser("What do formulas call it?", "New table", "", this);
        if (!name.empty()) {
            const wxString across = wxGetTextFromUser(
                "The headings of its columns, with commas between. Leave it blank for one column.",
                "New table", "", this);
            change([&] { draft_.addTable(utf8(name), utf8(across)); });
            which_->SetSelection(static_cast<int>(which_->GetCount()) - 1);
            showGrid();
        }
    }

    [[nodiscard]] std::string gridOnShow() const {
        return grids_.at(static_cast<std::size_t>(std::max(0, which_->GetSelection())));
    }

    void takeText() {
        change([this] { draft_.setText(utf8(text_->GetValue())); });
    }

    void save() {
        if (draft_.text() != saved_) {
            writeWholeFile(file_, draft_.text());
            saved_ = draft_.text();
        }
    }

    void change(const std::function<void()>& work) {
        std::string trouble;
        try {
            work();
            save();
        } catch (const Refusal& refusal) {
            trouble = refusal.what();
        }
        if (utf8(text_->GetValue()) != draft_.text()) {
            text_->ChangeValue(wx(draft_.text()));
        }
        show();
        if (!trouble.empty()) {
            mistakes_->Set(std::vector{wx(trouble)});
        }
    }

    void show() {
        if (std::exchange(grids_, draft_.grids()) != grids_) {
            const int kept = std::clamp(which_->GetSelection(), 0, static_cast<int>(grids_.size()) - 1);
            which_->Clear();
            for (const std::string& name : grids_) {
                which_->Append(wx(name.starts_with("tables.") ? "Table: " + name.substr(name.find('.') + 1)
                                                              : labelFor(name)));
            }
            which_->SetSelection(kept);
        }
        showGrid();
        showMistakes();
        preview_->update();
        play_->Enable(draft_.mistakes().empty());
    }

    void showGrid() {
        const Figures cells = draft_.grid(gridOnShow());
        const auto rows = static_cast<int>(cells.rows.size());
        const auto columns = static_cast<int>(cells.headings.size());
        if (const int more = rows - grid_->GetNumberRows(); more != 0) {
            more > 0 ? grid_->AppendRows(more) : grid_->DeleteRows(rows, -more);
        }
        if (const int more = columns - grid_->GetNumberCols(); more != 0) {
            more > 0 ? grid_->AppendCols(more) : grid_->DeleteCols(columns, -more);
        }
        for (int across = 0; const std::string& heading : cells.headings) {
            grid_->SetColLabelValue(across, wx(heading));
            for (int down = 0; const Figures::Row& row : cells.rows) {
                grid_->SetCellValue(down++, across, wx(row.cells[static_cast<std::size_t>(across)]));
            }
            ++across;
        }
        grid_->AutoSizeColumns(false);
    }

    void showMistakes() {
        const wxColour plain = wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX);
        text_->SetStyle(0, text_->GetLastPosition(), wxTextAttr(wxNullColour, plain));
        mistakes_->Clear();
        for (const RuleDraft::Mistake& mistake : draft_.mistakes()) {
            mistakes_->Append(wx(mistake.text));
            if (const long start = mistake.line > 0 ? text_->XYToPosition(0, mistake.line - 1) : -1;
                start >= 0) {
                text_->SetStyle(
                    start, start + text_->GetLineLength(mistake.line - 1),
                    wxTextAttr(wxNullColour, colourOf(palette().paper.towards(palette().alarm, 0.3))));
            }
        }
        if (draft_.mistakes().empty()) {
            mistakes_->Append(wx("No mistakes. It is saved as you type, in " + textOf(file_) + "."));
        }
    }

    void goTo(std::size_t mistake) {
        if (mistake < draft_.mistakes().size() && draft_.mistakes()[mistake].line > 0) {
            const long start = text_->XYToPosition(0, draft_.mistakes()[mistake].line - 1);
            pages_->SetSelection(1);
            text_->SetInsertionPoint(start);
            text_->ShowPosition(start);
            text_->SetFocus();
        }
    }

    std::filesystem::path file_;
    RuleDraft draft_;
    std::string saved_;
    std::vector<std::string> grids_;
    wxNotebook* pages_;
    wxChoice* which_ = nullptr;
    wxGrid* grid_ = nullptr;
    wxTextCtrl* text_ = nullptr;
    RulePreview* preview_ = nullptr;
    wxListBox* mistakes_ = nullptr;
    wxButton* play_ = nullptr;
    wxTimer pause_;
};

class StarterDialog : public ToolDialog {
public:
    explicit StarterDialog(wxWindow* parent) : ToolDialog(parent, "Make my own game") {
        title_ = addEntry(*column, "&Its name", 0, spaced());
        title_->ChangeValue("Our game");
        addLabel(*column, "&Start from the one that is most like it");
        starters_ = new wxListBox(this, wxID_ANY);
        starters_->SetName("Starter");
        for (const std::string& id : starterIds()) {
            const RuleBook book = builtInRules(id);
            starters_->Append(
                wx(std::get<std::string>(book.find("title")->value) + ": " + book.find("title")->note));
        }
        starters_->SetSelection(0);
        column->Add(starters_, spaced(wxALL, 1));
        addButton(*buttons, "Copy it", [this] { EndModal(wxID_OK); })->SetDefault();
        addButton(*buttons, "&Open one of mine\u2026", [this] { EndModal(wxID_OPEN); });
        finish({760, 400});
        title_->SetFocus();
        title_->SelectAll();
    }

    std::optional<std::filesystem::path> ask() {
        const int answer = ShowModal();
        if (answer == wxID_OPEN) {
            return askWhatToOpen(GetParent(),
                                 {"A rule file", "Rule files|*.toml", preferences::campaignFolder()});
        }
        if (answer != wxID_OK) {
            return std::nullopt;
        }
        const std::string title = title_->IsEmpty() ? "Our game" : tidy(utf8(title_->GetValue()));
        std::filesystem::path file = freeName(preferences::campaignFolder(), title, ".toml");
        writeWholeFile(
            file, copyOfStarter(starterIds().at(static_cast<std::size_t>(starters_->GetSelection())), title));
        return file;
    }

private:
    wxTextCtrl* title_ = nullptr;
    wxListBox* starters_ = nullptr;
};

}  // namespace

std::optional<std::filesystem::path> makeOwnGame(wxWindow* parent) {
    const std::optional<std::filesystem::path> file = StarterDialog(parent).ask();
    const std::optional<RuleBook> rules = file ? Workshop(parent, *file).edit() : std::nullopt;
    if (!rules) {
        return std::nullopt;
    }
    std::filesystem::path campaign = freeName(preferences::campaignFolder(), textOf(file->stem()));
    createCampaign(campaign, *rules, std::nullopt);
    return campaign;
}

}  // namespace adjutant::gui
