#include "gui/armies/import_dialog.h"

#include <ranges>

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/combobox.h>
#include <wx/dialog.h>
#include <wx/grid.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/timer.h>
#include <wx/utils.h>
#include <wx/wrapsizer.h>

#include "base/paths.h"
#include "base/text.h"
#include "campaign/view/war_view.h"
#include "exchange/armies/army_file.h"
#include "exchange/maps/geojson.h"
#include "gui/armies/import_rows.h"
#include "gui/armies/mapping_panel.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

/// What an import does, or would do.
struct Account {
    std::string summary;
    std::vector<std::string> changes;
    std::vector<std::string> warnings;
};

using Run = std::function<Account(const TableFile&, const ImportOptions&, bool dryRun)>;

/// A message gives the command line's flag in brackets. Here there is a control for it.
std::string withoutFlags(std::string text) {
    for (std::size_t at = text.find(" (--"); at != std::string::npos; at = text.find(" (--", at)) {
        text.erase(at, text.find(')', at) - at + 1);
    }
    return text;
}

class ImportDialog : public wxDialog {
public:
    ImportDialog(wxWindow* parent, Controller& controller, const Source& source, TableShape shape,
                 TableFile first, Run run, const std::string& side)
        : wxDialog(parent, wxID_ANY, wx("Import " + source.name), wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          controller_(controller),
          source_(source),
          shape_(std::move(shape)),
          run_(std::move(run)),
          table_(std::move(first)) {
        auto* settings = new wxWrapSizer(wxHORIZONTAL, 0);
        if (shape_.find("side") != nullptr) {
            addRosterSettings(*settings, table_, side);
        } else if (shape_.find("phases") != nullptr) {
            addRoadSettings(*settings);
        }
        addFileSettings(*settings, table_);
        mapping_ = new MappingPanel(this, shape_, options_, controller.view().words.formation,
                                    [this] { preview(); });
        rows_ = new wxGrid(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxBORDER_THEME, "As understood");
        rows_->CreateGrid(0, 0);
        rows_->EnableEditing(false);
        rows_->SetTabBehaviour(wxGrid::Tab_Leave);
        rows_->SetDefaultCellFitMode(wxGridFitMode::Ellipsize());
        rows_->SetRowLabelSize(FromDIP(48));
        rows_->Bind(wxEVT_GRID_CELL_LEFT_CLICK, [this](wxGridEvent& event) {
            event.Skip();
            if (event.GetCol() == 0) {
                toggleRow(event.GetRow());
            }
        });
        rows_->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) {
            event.Skip(event.GetKeyCode() != WXK_SPACE);
            if (!event.GetSkipped()) {
                toggleRow(rows_->GetGridCursorRow());
            }
        });
        rows_->SetMinSize(FromDIP(wxSize(200, 100)));
        findings_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {-1, 8 * GetCharHeight()},
                                   wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, "Findings");
        summary_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                                    wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, "Summary");
        summary_->SetFont(GetFont().Bold());
        accept_ = new wxButton(this, wxID_OK, "&Import");
        accept_->SetDefault();
        accept_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { accept(); });
        arrange(settings);
        typing_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { preview(); });
        preview();
        accept_->IsEnabled() ? accept_->SetFocus() : mapping_->SetFocus();
    }

private:
    void arrange(wxSizer* settings) {
        auto* right = new wxBoxSizer(wxVERTICAL);
        right->Add(rows_, spaced(wxBOTTOM, 1));
        right->Add(findings_, wxSizerFlags().Expand());
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(mapping_, spaced(wxRIGHT));
        middle->Add(right, wxSizerFlags(1).Expand());
        auto* bottom = new wxBoxSizer(wxHORIZONTAL);
        bottom->Add(summary_, wxSizerFlags(1).CenterVertical());
        auto* cancel = new wxButton(this, wxID_CANCEL);
        cancel->MoveBeforeInTabOrder(accept_);
        bottom->Add(cancel, spaced(wxRIGHT));
        bottom->Add(accept_);
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(settings, spaced());
        column->Add(middle, spaced(wxLEFT | wxRIGHT, 1));
        column->Add(bottom, spaced());
        SetSizer(column);
        SetSize(FromDIP(wxSize(1200, 660)));
        CentreOnParent();
    }

    void label(wxSizer& row, const wxString& text) {
        row.Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().CenterVertical().Border(wxRIGHT));
    }

    /// A box for what a column holds in the rows that leave it blank.
    wxComboBox* addDefault(wxSizer& row, const std::string& column, const wxString& caption,
                           const auto& known) {
        label(row, caption);
        auto* entry = new wxComboBox(this, wxID_ANY, "", wxDefaultPosition, {FromDIP(160), -1});
        entry->SetName(wx(labelFor(column)));
        for (const auto& each : known) {
            entry->Append(wx(each.name));
        }
        entry->Bind(wxEVT_TEXT, [this, column](const wxCommandEvent& event) {
            options_.defaults[column] = tidy(utf8(event.GetString()));
            std::erase_if(options_.defaults, [](const auto& each) { return each.second.empty(); });
            accept_->Enable();
            typing_.StartOnce(300);
        });
        row.Add(entry, wxSizerFlags().DoubleBorder(wxRIGHT));
        return entry;
    }

    void addRosterSettings(wxSizer& row, const TableFile& first, const std::string& side) {
        const View& view = controller_.view();
        const bool hasSides = hasColumn(first.columns, "side");
        std::string offered = first.defaults.contains("side") ? first.defaults.at("side") : side;
        if (offered.empty()) {
            offered = source_.name == clipboardName ? "New side" : textOf(pathOf(source_.name).stem());
        }
        wxComboBox* entry =
            addDefault(row, "side", hasSides ? "&Side of rows with none" : "&Side", view.sides);
        if (!hasSides) {
            entry->ChangeValue(wx(options_.defaults["side"] = offered));
            // Windows selects a box's text as it lays it out, which looks like the focus.
            CallAfter([entry] { entry->SelectNone(); });
        }
        if (view.war && !hasColumn(first.columns, "player")) {
            addDefault(row, "player", "&Player", view.war->players);
        }
        if (view.places.size() > 1 && !hasColumn(first.columns, "place")) {
            addDefault(row, "place", "Pl&ace", view.places);
        }
        for (const auto& [text, flag] : {std::pair{"&Update units of the same name", &importing_.update},
                                         {"&Number repeated names", &importing_.numberRepeats}}) {
            auto* box = new wxCheckBox(this, wxID_ANY, text);
            box->SetName(wxControl::RemoveMnemonics(text));
            box->Bind(wxEVT_CHECKBOX, [this, ticked = flag](const wxCommandEvent& event) {
                *ticked = event.IsChecked();
                preview();
            });
            row.Add(box, wxSizerFlags().CenterVertical().DoubleBorder(wxRIGHT));
        }
    }

    void addRoadSettings(wxSizer& row) {
        label(row, "&Length that makes one phase");
        auto* entry = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {FromDIP(70), -1}, 0,
                                     wxDefaultValidator, "Length of a phase");
        entry->SetHint("1");
        entry->Bind(wxEVT_TEXT, [this](const wxCommandEvent& event) {
            options_.phaseLength = tidy(utf8(event.GetString()));
            typing_.StartOnce(300);
        });
        row.Add(entry, wxSizerFlags().DoubleBorder(wxRIGHT));
    }

    void addFileSettings(wxSizer& row, const TableFile& first) {
        const bool text = !first.encoding.empty();
        std::vector<std::string> choices = first.sheets;
        if (text) {
            choices = {"utf-8",        "utf-16le",     "utf-16be",     "windows-1252", "windows-1250",
                       "windows-1251", "windows-1253", "windows-1254", "macintosh",    "cp850"};
        }
        if (choices.size() < 2 || source_.name == clipboardName) {
            return;
        }
        label(row, text ? "&Encoding" : "S&heet");
        auto* list = new wxChoice(this, wxID_ANY);
        list->SetName(text ? "Encoding" : "Sheet");
        for (const std::string& each : choices) {
            list->Append(wx(each));
        }
        list->SetStringSelection(wx(text ? first.encoding : first.sheet));
        list->Bind(wxEVT_CHOICE, [this, text](const wxCommandEvent& event) {
            (text ? options_.encoding : options_.sheet) = utf8(event.GetString());
            preview();
        });
        row.Add(list);
    }

    void toggleRow(int index) {
        if (index >= 0) {
            const std::string number = utf8(rows_->GetRowLabelValue(index));
            if (options_.leftOut.erase(number) == 0) {
                options_.leftOut.insert(number);
            }
            CallAfter([this] { preview(); });
        }
    }

    /// Reads the source again only if the way to read it has changed.
    const TableFile& understood() {
        if (readWith_ != options_) {
            table_ = {};
            readWith_.reset();
            table_ = shape_.game.empty()
                         ? readMapTable(source_, shape_, options_, controller_.state().campaign.places)
                         : readTable(source_, shape_, options_);
            readWith_ = options_;
        }
        return table_;
    }

    void preview() {
        const wxBusyCursor busy;
        const TableFile& table = table_;
        std::vector<Problem> problems;
        Account account{.summary = "It cannot be imported yet."};
        bool sound = false;
        try {
            account.warnings = understood().warnings;
            account = run_(table, importing_, true);
            sound = true;
        } catch (const BadTable& bad) {
            problems = bad.problems();
            account.changes = describe(problems);
            account.summary = counted(static_cast<int>(problems.size()), "problem", "problems") +
                              " must be mended first, here or in your list.";
        } catch (const Refusal& refusal) {
            account.changes = {refusal.what()};
            for (const std::string& column : std::views::reverse(shape_.required)) {
                if (!table.rows.empty() && !table.defaults.contains(column) &&
                    !hasColumn(table.columns, column)) {
                    account.summary = fmt::format("Choose, at the left, which column holds '{}'.", column);
                }
            }
        }
        mapping_->show(table);
        showRows(*rows_, table, problems, shape_,
                 [this](const std::string& column) { return mapping_->labelOf(column); });
        std::ranges::copy(account.warnings, std::back_inserter(account.changes));
        findings_->ChangeValue(wx(withoutFlags(join(account.changes, "\n"))));
        summary_->SetForegroundColour(sound ? GetForegroundColour() : colourOf(palette().alarm));
        summary_->SetLabelText(wx(account.summary));
        accept_->Enable(sound);
    }

    void accept() {
        typing_.Stop();
        try {
            const Account account = run_(understood(), importing_, false);
            EndModal(wxID_OK);
            controller_.say(account.summary);
        } catch (const Refusal& refusal) {
            preview();
            findings_->ChangeValue(wx(withoutFlags(refusal.what())));
        }
    }

    Controller& controller_;
    const Source& source_;
    TableShape shape_;
    Run run_;
    ReadOptions options_;
    TableFile table_;
    std::optional<ReadOptions> readWith_ = ReadOptions{};
    ImportOptions importing_;
    MappingPanel* mapping_ = nullptr;
    wxGrid* rows_ = nullptr;
    wxTextCtrl* findings_ = nullptr;
    wxStaticText* summary_ = nullptr;
    wxButton* accept_ = nullptr;
    wxTimer typing_;
};

}  // namespace

void previewRoster(wxWindow* parent, Controller& controller, const Source& source, const std::string& side) {
    const TableShape shape = rosterShape(controller.rules().game->spec());
    TableFile first = readTable(source, shape);
    if (!first.obstacle.empty() && !looksLikeJson(source.bytes) &&
        readTable(source, roadShape()).obstacle.empty()) {
        previewRoads(parent, controller, source);
        return;
    }
    const Run run = [&](const TableFile& table, const ImportOptions& options, bool dryRun) {
        const ImportReport report =
            dryRun ? tryRoster(controller.state(), table, options) : controller.importRoster(table, options);
        Account account{
            .summary = (dryRun ? "This will add " : "Added ") + counted(report.total.added, "unit", "units"),
            .warnings = report.warnings};
        if (options.update) {
            account.summary +=
                fmt::format(", with {} to what is there",
                            counted(static_cast<int>(report.changes.size()), "change", "changes"));
        }
        account.summary += ".";
        std::ranges::transform(report.changes, std::back_inserter(account.changes), &Change::describe);
        return account;
    };
    ImportDialog(parent, controller, source, shape, std::move(first), run, side).ShowModal();
}

void previewRoads(wxWindow* parent, Controller& controller, const Source& source) {
    const Run run = [&](const TableFile& table, const ImportOptions&, bool dryRun) {
        const RoadReport report =
            dryRun ? tryRoads(controller.state(), table) : controller.importRoads(table);
        return Account{.summary = fmt::format("{} {} and {}.", dryRun ? "This will add" : "Added",
                                              counted(report.roads, "road", "roads"),
                                              counted(report.places, "place", "places")),
                       .warnings = report.warnings};
    };
    ImportDialog(parent, controller, source, roadShape(),
                 readMapTable(source, roadShape(), {}, controller.state().campaign.places), run, "")
        .ShowModal();
}

void previewTowns(wxWindow* parent, Controller& controller, const Source& source) {
    const Run run = [&](const TableFile& table, const ImportOptions&, bool dryRun) {
        const TownReport report =
            dryRun ? tryTowns(controller.state(), table) : controller.importTowns(table);
        return Account{.summary = fmt::format("{} {}, and {} {}.", dryRun ? "This will add" : "Added",
                                              counted(report.added, "place", "places"),
                                              dryRun ? "revise" : "revised", report.revised),
                       .warnings = report.warnings};
    };
    const TableShape shape = townShape(controller.rules().game->spec());
    ImportDialog(parent, controller, source, shape, readMapTable(source, shape, {}, {}), run, "").ShowModal();
}

}  // namespace adjutant::gui
