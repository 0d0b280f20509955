#include "gui/armies/armies_page.h"

#include <fmt/format.h>
#include <wx/srchctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/text.h"
#include "gui/armies/army_files.h"
#include "gui/armies/import_dialog.h"
#include "gui/armies/sheet_preview.h"
#include "gui/armies/unit_grid.h"
#include "gui/map/campaign_dialogs.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/button_row.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "model/parameters.h"
#include "session/queries/contents.h"

namespace adjutant::gui {
namespace {

using Kind = Parameter::Kind;

std::string totalsOf(const View& view) {
    struct Total {
        int units = 0;
        int strength = 0;
        int full = 0;
    };
    std::map<SideId, Total> totals;
    for (const UnitView& unit : view.units) {
        Total& total = totals[unit.side];
        total = {total.units + 1, total.strength + unit.record->strength,
                 total.full + unit.record->fullStrength};
    }
    std::vector<std::string> parts;
    parts.reserve(totals.size());
    for (const auto& [side, total] : totals) {
        parts.push_back(fmt::format("{}: {}, {}{}", view.nameOf(side), counted(total.units, "unit", "units"),
                                    total.strength < total.full ? fmt::format("{} of ", total.strength) : "",
                                    counted(total.full, view.words.box, view.words.boxes)));
    }
    return join(parts, "      ");
}

std::string remarksOf(const Controller& controller) {
    constexpr std::size_t mostLines = 200;
    const Notice& notice = controller.notice();
    std::vector<std::string> lines;
    for (const Line& line : notice.lines) {
        if ((line.tone == Tone::Note || line.tone == Tone::Ruling) && lines.size() < mostLines) {
            lines.push_back(line.text);
        }
    }
    if (notice.kind == Notice::Kind::Problem) {
        return join(lines, "\n");
    }
    if (lines.size() > 1) {
        lines = {fmt::format("{} And {} more.", lines.front(), notice.lines.size() - 1)};
    }
    for (const SideView& side : controller.view().sides) {
        for (const std::string& warning :
             std::span(side.warnings).first(std::min(side.warnings.size(), mostLines))) {
            lines.push_back("\u26a0 " + warning);
        }
    }
    if (controller.view().units.empty()) {
        lines.emplace_back(
            "Drop a spreadsheet on this window, paste its rows with Ctrl+V, or type in the grid.");
    }
    return join(lines, "\n");
}

/// In a panel of its own, since a row of buttons lays out its parent's parent when it wraps.
wxWindow* rowOfButtons(wxWindow* page, std::vector<Button> buttons) {
    auto* panel = new wxPanel(page);
    auto* row = new ButtonRow(panel);
    row->show(std::move(buttons));
    panel->SetSizer(new wxBoxSizer(wxVERTICAL));
    panel->GetSizer()->Add(row, wxSizerFlags().Expand());
    return panel;
}

}  // namespace

ArmiesPage::ArmiesPage(wxWindow* parent, Controller& controller, const std::function<void()>& toBattle)
    : wxPanel(parent), controller_(controller) {
    // Made in the order of the Tab key.
    wxWindow* top = makeTopButtons(toBattle);
    tree_ = new ArmyTree(this);
    preview_ = new SheetPreview(this, controller);
    search_ = new wxSearchCtrl(this, wxID_ANY, "", wxDefaultPosition, {FromDIP(190), -1}, 0,
                               wxDefaultValidator, "Search");
    search_->SetDescriptiveText("Search (Ctrl+F)");
    wxWindow* tools = makeGridButtons();
    const auto importText = [this](const std::string& text) {
        previewRoster(this, controller_, {clipboardName, text}, selectedSide());
    };
    const auto drop = [this](wxPoint point) {
        const std::optional<Thing> target = tree_->aimAt(point);
        tree_->aimAt(std::nullopt);
        if (target) {
            grid_->post(postingOf(*target));
        }
    };
    grid_ = new UnitGrid(this, controller,
                         {importText, [this](std::optional<wxPoint> at) { tree_->aimAt(at); }, drop});
    const auto line = [this](const char* name) {
        return new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, {0, GetCharHeight()},
                                wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, name);
    };
    hint_ = line("Hint");
    totals_ = line("Totals");
    totals_->SetFont(GetFont().Bold());
    remarks_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {-1, 4 * GetCharHeight()},
                              wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, "Remarks");

    tree_->SetMinSize(FromDIP(wxSize(280, 80)));
    auto* left = new wxBoxSizer(wxVERTICAL);
    left->Add(tree_, spaced(wxBOTTOM, 3));
    left->Add(preview_, wxSizerFlags(2).Expand());
    auto* bar = new wxBoxSizer(wxHORIZONTAL);
    bar->Add(search_, wxSizerFlags().Border(wxRIGHT));
    bar->Add(tools, wxSizerFlags(1).CenterVertical());
    auto* right = new wxBoxSizer(wxVERTICAL);
    right->Add(bar, spaced(wxBOTTOM));
    right->Add(grid_, spaced(wxBOTTOM, 1));
    right->Add(hint_, spaced(wxBOTTOM));
    right->Add(totals_, spaced(wxBOTTOM));
    right->Add(remarks_, wxSizerFlags().Expand());
    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(left, spaced(wxRIGHT));
    middle->Add(right, wxSizerFlags(1).Expand());
    SetSizer(new wxBoxSizer(wxVERTICAL));
    GetSizer()->Add(top, spaced());
    GetSizer()->Add(middle, spaced(wxLEFT | wxRIGHT | wxBOTTOM, 1));

    bindTree();
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { showUnits(); });
    search_->Bind(wxEVT_SEARCH, [this](wxCommandEvent&) { grid_->SetFocus(); });
    grid_->Bind(wxEVT_GRID_SELECT_CELL, [this](wxGridEvent& event) {
        CallAfter([this] { showCurrent(); });
        event.Skip();
    });
    grid_->GetGridWindow()->Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        inGrid_ = true;
        event.Skip();
    });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const bool control = event.GetModifiers() == wxMOD_CONTROL;
        if (control && event.GetKeyCode() == 'F') {
            search_->SetFocus();
        } else if (tree_->HasFocus() && event.GetKeyCode() == WXK_DELETE) {
            remove();
        } else if (tree_->HasFocus() && control && event.GetKeyCode() == 'V') {
            grid_->GoToCell(grid_->GetNumberRows() - 1, std::max(0, grid_->GetGridCursorCol()));
            grid_->paste();
        } else {
            event.Skip();
        }
    });
}

std::vector<MenuItem> ArmiesPage::fileItems(const std::function<ArmiesPage&()>& reach) {
    const auto item = [&](const std::string& label, void (*work)(ArmiesPage&)) {
        return MenuItem{label, [reach, work] {
                            ArmiesPage& page = reach();
                            page.controller_.attempt([&] { work(page); });
                        }};
    };
    return {
        item("&Import a roster\u2026\tCtrl+I",
             [](ArmiesPage& page) {
                 if (const auto path = askWhatToOpen(&page, {"Import a roster", listFiles})) {
                     page.importFile(*path);
                 }
             }),
        item("Import from the clip&board\u2026",
             [](ArmiesPage& page) {
                 previewRoster(&page, page.controller_, {clipboardName, clipboardText()},
                               page.selectedSide());
             }),
        item("&Export the armies\u2026\tCtrl+E",
             [](ArmiesPage& page) { askToExport(&page, page.controller_); }),
        item("&Library of armies\u2026\tCtrl+L",
             [](ArmiesPage& page) { showLibrary(&page, page.controller_); }),
        item("&Save to the library\u2026",
             [](ArmiesPage& page) { askToSaveArmy(&page, page.controller_, page.selectedSide()); }),
        item(
            "&Generate an army\u2026",
            [](ArmiesPage& page) { actInForm(&page, page.controller_, "generate-army", {{"units", "12"}}); }),
    };
}

wxWindow* ArmiesPage::makeTopButtons(const std::function<void()>& toBattle) {
    const std::vector<MenuItem> items = fileItems([this]() -> ArmiesPage& { return *this; });
    const auto adding = [this](const char* noun) { return [this, noun] { add(noun); }; };
    return rowOfButtons(
        this,
        {{"Import\u2026", items[0].run, "From CSV, .xlsx, .ods or JSON. You can also drop the file here."},
         {"Export\u2026", items[2].run},
         {"Library\u2026", items[3].run, "Bring in an army that you have saved"},
         {"Save to the library\u2026", items[4].run},
         {"Generate\u2026", items[5].run, "A plausible army of the size that you choose"},
         {"Add a side\u2026", adding("side")},
         {"Add a " + controller_.view().words.formation + "\u2026", adding("formation")},
         {"Add an officer\u2026", adding("officer")},
         {"Add a unit\u2026", adding("unit")},
         {"Add a place\u2026", adding("place")},
         {"To the battle (Ctrl+1)", toBattle}});
}

wxWindow* ArmiesPage::makeGridButtons() {
    const auto onGrid = [this](void (UnitGrid::*work)()) {
        return [this, work] {
            (grid_->*work)();
            grid_->SetFocus();
        };
    };
    return rowOfButtons(this,
                        {{"Fill down (Ctrl+D)", onGrid(&UnitGrid::fillDown)},
                         {"Duplicate (Ctrl+U)", onGrid(&UnitGrid::duplicate)},
                         {"Dice (F9)", onGrid(&UnitGrid::diceAgain), "Dice the selected ratings afresh"},
                         {"Change\u2026", [this] { edit(); }},
                         {"Remove", [this] { remove(); }},
                         {"Service record\u2026", [this] { showRecord(); }}});
}

void ArmiesPage::bindTree() {
    tree_->Bind(wxEVT_SET_FOCUS, [this](wxFocusEvent& event) {
        inGrid_ = false;
        event.Skip();
    });
    tree_->Bind(wxEVT_TREE_SEL_CHANGED, [this](wxTreeEvent&) {
        if (!tree_->isFilling() && !IsBeingDeleted()) {
            grid_->DisableCellEditControl();
            grid_->ClearSelection();
            showUnits();
        }
    });
    // Later, since an edit rebuilds the tree that is still handling the event.
    tree_->Bind(wxEVT_TREE_ITEM_ACTIVATED, [this](wxTreeEvent&) { CallAfter([this] { edit(); }); });
    tree_->Bind(wxEVT_TREE_BEGIN_DRAG, [this](wxTreeEvent& event) {
        dragged_ = tree_->thingOf(event.GetItem());
        if (dragged_ && dragged_->first == Kind::Officer) {
            event.Allow();
        }
    });
    tree_->Bind(wxEVT_TREE_END_DRAG, [this](const wxTreeEvent& event) {
        const std::optional<Thing> target = tree_->thingOf(event.GetItem());
        if (!target || (target->first != Kind::Side && target->first != Kind::Formation)) {
            return;
        }
        const View& view = controller_.view();
        const Request request{
            "edit-officer",
            {{"officer", referenceTo(view, Kind::Officer, dragged_->second)},
             {"side", postingOf(*target).at("side")},
             {"formation",
              target->first == Kind::Side ? "none" : referenceTo(view, target->first, target->second)}}};
        CallAfter([this, request] { controller_.attempt([&] { controller_.perform(request); }); });
    });
}

void ArmiesPage::focusList() {
    inGrid_ ? grid_->SetFocus() : tree_->SetFocus();
}

Cells ArmiesPage::postingOf(const Thing& thing) const {
    const View& view = controller_.view();
    const auto [kind, id] = thing;
    if (kind == Kind::Place) {
        return {{"place", view.nameOf(PlaceId{id})}};
    }
    if (kind == Kind::Side) {
        return {{"side", view.nameOf(SideId{id})}, {"formation", ""}};
    }
    if (kind == Kind::Formation) {
        const Formation& formation = byId(view.formations, FormationId{id});
        return {{"side", view.nameOf(formation.side)}, {"formation", formation.name}};
    }
    const Officer& officer = byId(view.officers, OfficerId{id});
    return postingOf(officer.formation ? Thing{Kind::Formation, numberOf(*officer.formation)}
                                       : Thing{Kind::Side, numberOf(officer.side)});
}

void ArmiesPage::showUnits() {
    const View& view = controller_.view();
    const std::optional<Thing> thing = tree_->selected();
    const Cells posting = thing ? postingOf(*thing) : Cells{};
    const auto wanted = [&](const UnitView& unit) {
        const auto is = [&](const char* column, const auto& id) {
            const auto cell = posting.find(column);
            return cell == posting.end() || cell->second.empty() || (id && view.nameOf(*id) == cell->second);
        };
        return is("side", std::optional(unit.side)) && is("formation", unit.record->formation) &&
               is("place", unit.place);
    };
    grid_->show(wanted, utf8(search_->GetValue()), posting);
    showCurrent();
}

void ArmiesPage::showCurrent() {
    preview_->show(grid_->currentUnit());
    hint_->SetLabelText(wx(grid_->hint()));
}

void ArmiesPage::update() {
    // What has just been added is selected, so that the next thing added goes beside it.
    inGrid_ = !tree_->show(controller_.view(), adding_) && inGrid_;
    showUnits();
    totals_->SetLabelText(wx(totalsOf(controller_.view())));
    const bool problem = controller_.notice().kind == Notice::Kind::Problem;
    remarks_->SetForegroundColour(problem ? colourOf(palette().alarm) : GetForegroundColour());
    remarks_->ChangeValue(wx(remarksOf(controller_)));
}

std::optional<Thing> ArmiesPage::selected() const {
    const std::optional<UnitId> unit = inGrid_ ? grid_->currentUnit() : std::nullopt;
    return unit ? Thing{Kind::Unit, numberOf(*unit)} : tree_->selected();
}

std::string ArmiesPage::selectedSide() const {
    const std::optional<Thing> thing = tree_->selected();
    return thing ? postingOf(*thing)["side"] : "";
}

void ArmiesPage::add(const std::string& noun) {
    controller_.attempt([&] {
        if (controller_.view().sides.empty() && noun != "side" && noun != "place") {
            throw Refusal("There is no side to add it to yet. Add a side first.");
        }
        // A new thing starts out beside the one that is selected.
        FormValues initial;
        if (const std::optional<Thing> thing = selected()) {
            FormValues fields = fieldsOf(controller_.state(), thing->first, thing->second);
            fields[std::string(kindName({.kind = thing->first}))] = fields["name"];
            for (const char* common : {"side", "formation", "place", "type"}) {
                initial[common] = fields[common];
            }
        }
        adding_ = true;
        actInForm(this, controller_, "add-" + noun, initial);
    });
    adding_ = false;
    focusList();
}

void ArmiesPage::edit() {
    if (const std::optional<Thing> thing = selected()) {
        editInForm(this, controller_, thing->first, thing->second);
        focusList();
    }
}

void ArmiesPage::showRecord() {
    controller_.attempt([this] {
        const std::optional<Thing> thing = selected();
        if (!thing || (thing->first != Kind::Unit && thing->first != Kind::Officer)) {
            throw Refusal("Select a unit or an officer first.");
        }
        showServiceRecord(this, controller_, thing->first, thing->second);
    });
}

void ArmiesPage::remove() {
    if (inGrid_) {
        grid_->removeUnits();
    } else if (const std::optional<Thing> thing = selected()) {
        const std::string noun(kindName({.kind = thing->first}));
        controller_.attempt([&] {
            controller_.perform(
                {"remove", {{noun, referenceTo(controller_.view(), thing->first, thing->second)}}});
        });
    }
    focusList();
}

void ArmiesPage::importFile(const std::filesystem::path& path) {
    controller_.attempt([&] { previewRoster(this, controller_, readSource(path), selectedSide()); });
}

}  // namespace adjutant::gui
