#include "gui/armies/army_files.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/dataview.h>
#include <wx/dialog.h>
#include <wx/filedlg.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/paths.h"
#include "base/text.h"
#include "exchange/armies/exporter.h"
#include "exchange/armies/library.h"
#include "gui/armies/import_dialog.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "session/queries/contents.h"

namespace adjutant::gui {
namespace {

struct ArmyChoice {
    RosterChoice roster;
    std::string name;
};

/// Which side, and whether fresh. For the library it must be one side, and has a name.
std::optional<ArmyChoice> askWhichArmy(wxWindow* parent, const View& view, bool forLibrary,
                                       const std::string& side) {
    if (view.units.empty()) {
        throw Refusal("There are no units yet. Add or import some first.");
    }
    wxDialog dialog(parent, wxID_ANY, forLibrary ? "Save an army to the library" : "Export the armies");
    auto* grid = new wxFlexGridSizer(2, dialog.FromDIP(wxSize(10, 6)));
    const auto label = [&](const wxString& text) {
        grid->Add(new wxStaticText(&dialog, wxID_ANY, text), wxSizerFlags().Right().CenterVertical());
    };
    label("&Side");
    auto* sides = new wxChoice(&dialog, wxID_ANY, wxDefaultPosition, {dialog.FromDIP(340), -1});
    sides->SetName("Side");
    grid->Add(sides);
    for (const SideView& each : view.sides) {
        sides->Append(wx(each.name));
    }
    wxTextCtrl* name = nullptr;
    if (forLibrary) {
        sides->SetSelection(std::max(0, sides->FindString(wx(side))));
        label("&Name");
        name = new wxTextCtrl(&dialog, wxID_ANY, sides->GetStringSelection());
        name->SetName("Name");
        grid->Add(name, wxSizerFlags().Expand());
        sides->Bind(wxEVT_CHOICE,
                    [name](const wxCommandEvent& event) { name->ChangeValue(event.GetString()); });
    } else {
        sides->SetSelection(sides->Append("Every side"));
    }
    auto* fresh = new wxCheckBox(&dialog, wxID_ANY, "&Fresh, without its losses");
    fresh->SetName("Fresh");
    grid->AddSpacer(0);
    grid->Add(fresh);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, spaced().DoubleBorder());
    column->Add(dialog.CreateStdDialogButtonSizer(wxOK | wxCANCEL), spaced());
    dialog.SetSizerAndFit(column);
    dialog.CentreOnParent();
    if (name != nullptr) {
        name->SetFocus();
        name->SelectAll();
    }
    if (dialog.ShowModal() != wxID_OK) {
        return std::nullopt;
    }
    const auto index = static_cast<std::size_t>(sides->GetSelection());
    return ArmyChoice{
        {index < view.sides.size() ? std::optional(view.sides[index].id) : std::nullopt, fresh->GetValue()},
        name != nullptr ? utf8(name->GetValue()) : view.title};
}

/// Returns wxID_OK to bring in the chosen army, wxID_DELETE to delete it, or wxID_CANCEL.
int chooseArmy(wxWindow* parent, const std::vector<SavedArmy>& armies, const std::string& remark,
               std::size_t& chosen) {
    wxDialog dialog(parent, wxID_ANY, "The library", wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    wxDataViewListCtrl* list =
        makeTable(&dialog, "Saved armies", {{"Army", 300}, {"Side", 180}, {"Units", 60}});
    for (const SavedArmy& army : armies) {
        addTableRow(*list, {army.label.name, army.label.side, std::to_string(army.units)});
    }
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (const auto& [id, text] :
         {std::pair{wxID_DELETE, "&Delete"}, {wxID_CANCEL, "&Close"}, {wxID_OK, "&Bring it in\u2026"}}) {
        auto* button = new wxButton(&dialog, id, wx(text));
        button->Enable(id == wxID_CANCEL || !armies.empty());
        button->Bind(wxEVT_BUTTON,
                     [&dialog](const wxCommandEvent& event) { dialog.EndModal(event.GetId()); });
        buttons->Add(button, spaced(wxLEFT));
    }
    list->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [&dialog](wxDataViewEvent&) { dialog.EndModal(wxID_OK); });
    // GTK's list takes Enter only once a row has been clicked.
    dialog.Bind(wxEVT_CHAR_HOOK, [&dialog](wxKeyEvent& event) {
        if (event.GetKeyCode() == WXK_RETURN && dynamic_cast<wxButton*>(wxWindow::FindFocus()) == nullptr) {
            dialog.EndModal(wxID_OK);
        } else {
            event.Skip();
        }
    });
    auto* note = new wxStaticText(&dialog, wxID_ANY, literal(remark));
    note->Wrap(dialog.FromDIP(600));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(list, spaced(wxALL, 1));
    column->Add(note, spaced(wxLEFT | wxRIGHT));
    column->Add(buttons, wxSizerFlags().Right().Border());
    dialog.SetSizer(column);
    dialog.SetSize(dialog.FromDIP(wxSize(640, 440)));
    dialog.CentreOnParent();
    if (!armies.empty()) {
        list->SelectRow(0);
        list->SetCurrentItem(list->RowToItem(0));
        list->SetFocus();
    }
    const int pressed = dialog.ShowModal();
    chosen = static_cast<std::size_t>(list->GetSelectedRow());
    return chosen < armies.size() ? pressed : wxID_CANCEL;
}

}  // namespace

void askToExport(wxWindow* parent, Controller& controller) {
    const std::optional<ArmyChoice> choice = askWhichArmy(parent, controller.view(), false, "");
    if (!choice) {
        return;
    }
    const std::vector<std::string> endings{".xlsx", ".csv", ".json"};
    wxFileDialog dialog(parent, "Export the armies", "", wx(textOf(controller.session().path().stem())),
                        "Workbook (.xlsx)|*.xlsx|Text (.csv)|*.csv|Adjutant army (.json)|*.json",
                        wxFD_SAVE | wxFD_OVERWRITE_PROMPT);
    if (dialog.ShowModal() != wxID_OK) {
        return;
    }
    std::filesystem::path path = pathOf(utf8(dialog.GetPath()));
    if (const std::string ending = fold(textOf(path.extension()));
        ending != ".tsv" && std::ranges::count(endings, ending) == 0) {
        path += endings.at(static_cast<std::size_t>(dialog.GetFilterIndex()));
        if (std::filesystem::exists(path) && !confirm(parent, textOf(path) + " exists. Replace it?")) {
            return;
        }
    }
    const View view = viewOf(controller.state(), choice->roster.side);
    const Roster roster = rosterOf(view, controller.rules().game->spec(), choice->roster);
    exportRoster(roster, {.rules = view.gameId, .name = choice->name}, path);
    controller.say(fmt::format("Wrote {}: {}.", textOf(path), counted(roster.units, "unit", "units")));
}

void askToSaveArmy(wxWindow* parent, Controller& controller, const std::string& side) {
    const std::optional<ArmyChoice> choice = askWhichArmy(parent, controller.view(), true, side);
    const Library library;
    const View view = viewOf(controller.state(), std::nullopt);
    if (!choice ||
        (library.holds(view.gameId, choice->name) &&
         !confirm(parent, "The library already has an army named " + choice->name + ". Replace it?"))) {
        return;
    }
    const SavedArmy army = library.save({.rules = view.gameId, .name = choice->name},
                                        rosterOf(view, controller.rules().game->spec(), choice->roster));
    controller.say(
        fmt::format("Saved {} to the library: {}.", army.label.name, counted(army.units, "unit", "units")));
}

void showLibrary(wxWindow* parent, Controller& controller) {
    const Library library;
    for (int pressed = wxID_DELETE; pressed == wxID_DELETE;) {
        std::vector<std::string> remarks;
        const std::vector<SavedArmy> armies = library.armies(controller.view().gameId, &remarks);
        remarks.push_back(armies.empty()
                              ? "It has no army for this game yet. Use 'Save to the library' to keep one."
                              : "They are kept in " + textOf(library.folder()) + ".");
        std::size_t chosen = 0;
        pressed = chooseArmy(parent, armies, join(remarks, "\n"), chosen);
        if (pressed == wxID_OK) {
            previewRoster(parent, controller, armies[chosen].source());
        } else if (pressed == wxID_DELETE &&
                   confirm(parent, "Delete " + armies[chosen].label.name + "? That cannot be undone.")) {
            Library::remove(armies[chosen]);
        }
    }
}

}  // namespace adjutant::gui
