#include "gui/battle/aftermath_page.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/dataview.h>
#include <wx/stattext.h>

#include "base/text.h"
#include "campaign/view/counters.h"
#include "campaign/view/war_view.h"
#include "gui/map/campaign_dialogs.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "reports/play/television.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::gui {
namespace {

using Kind = Parameter::Kind;

/// The likeliest unit to merge one into: at its place if possible, then of its type, then the most worn.
int partnerFor(const View& view, const UnitView& worn) {
    const auto best = std::ranges::max_element(view.units, {}, [&](const UnitView& unit) {
        const bool able = unit.id != worn.id && unit.side == worn.side && !unit.removed;
        return std::tuple(able, unit.place == worn.place, unit.type == worn.type,
                          unit.record ? unit.record->fullStrength - unit.record->strength : 0);
    });
    return numberOf(best->id);
}

std::string stateSince(const UnitRecord& record, int left) {
    std::vector<std::string> now;
    if (record.sheet.morale) {
        now.push_back(fmt::format("Morale {}", *record.sheet.morale));
    }
    if (record.strength > left) {
        now.push_back(fmt::format("{} back since", record.strength - left));
    }
    return join(now);
}

}  // namespace

AftermathPage::AftermathPage(wxWindow* parent, Controller& controller, const std::function<void()>& goOn)
    : wxPanel(parent),
      controller_(controller),
      heading_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE,
                                "Result")),
      news_(
          new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, "News")),
      list_(makeTable(this, "Losses",
                      {{"Side", 110},
                       {"Tag", 50},
                       {"Name", 250},
                       {labelFor(controller.view().words.formation), 190},
                       {"Lost", 60},
                       {"Left", 80},
                       {"Now", 200}})),
      standings_(makeTable(this, "Standings",
                           {{"Standings", 200},
                            {"Points", 90},
                            {"Battles won", 120},
                            {"Strength", 120},
                            {"Units lost", 100},
                            {controller.view().holdings.empty() ? "" : "Counters", 200}})) {
    heading_->SetFont(fontAt(1.6).Bold());
    heading_->SetMinSize({0, heading_->GetCharHeight()});
    news_->SetMinSize({0, 2 * news_->GetCharHeight()});
    picture_ = new DrawnPanel(this, "Honours", [this](const reports::Canvas& canvas, reports::Size area) {
        const double scale = area.height / 360;
        canvas.placed({}, scale, 0, [&](const reports::Canvas& on) {
            reports::drawVictory({on, honours_.spectacle.view, palette(), {}}, honours_.spectacle,
                                 reports::Box{0, 0, area.width / scale, 360}.inset(16));
        });
        return 0.0;
    });
    standings_->SetMinSize({-1, FromDIP(110)});
    auto* buttons = new wxBoxSizer(wxVERTICAL);
    const auto button = [&](const std::string& label, const std::function<void()>& press) {
        auto* made = new wxButton(this, wxID_ANY, wx(label));
        made->Bind(wxEVT_BUTTON, [this, press](wxCommandEvent&) { controller_.attempt(press); });
        buttons->Add(made, spaced(wxBOTTOM));
        return made;
    };
    const auto unit = [this] { return selected(Kind::Unit, "Select a unit in the list first."); };
    const auto tag = [this, unit] { return referenceTo(controller_.view(), Kind::Unit, unit()); };
    button("Replace an &officer\u2026", [this] { replaceOfficer(); });
    button("&Merge into another unit\u2026", [this, unit, tag] {
        const View& view = controller_.view();
        const int partner = partnerFor(view, byId(view.units, UnitId{unit()}));
        actInForm(this, controller_, "merge",
                  {{"unit", tag()}, {"into", referenceTo(view, Kind::Unit, partner)}});
    });
    button("Chan&ge or transfer\u2026", [this, unit] { editInForm(this, controller_, Kind::Unit, unit()); });
    button("Give re&placements\u2026",
           [this, tag] { actInForm(this, controller_, "restore", {{"unit", tag()}}); });
    button("&Add a reinforcement\u2026", [this] {
        actInForm(this, controller_, "add-unit", {{"place", controller_.view().nameOf(controller_.table())}});
    });
    buttons->AddSpacer(FromDIP(16));
    button("Recover&y and calendar\u2026", [this] { askForOptions(this, controller_); });
    button("Pencil check&list\u2026", [this] { showChecklist(this, controller_); });
    buttons->AddStretchSpacer();
    rematch_ = button("&Rematch", [this] {
        controller_.perform({"rematch", {{"place", controller_.view().nameOf(controller_.table())}}});
    });
    onward_ = button("", goOn);

    auto* lists = new wxBoxSizer(wxVERTICAL);
    lists->Add(picture_, spaced(wxBOTTOM, 1));
    lists->Add(list_, spaced(wxBOTTOM, 1));
    lists->Add(standings_, spaced(wxBOTTOM));
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(lists, spaced(wxLEFT | wxRIGHT, 1));
    row->Add(buttons, spaced(wxRIGHT));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(heading_, spaced());
    column->Add(news_, spaced(wxLEFT | wxRIGHT | wxBOTTOM));
    column->Add(row, wxSizerFlags(1).Expand());
    SetSizer(column);
}

void AftermathPage::focusList() {
    list_->SetFocus();
}

void AftermathPage::addRow(Row row, const std::vector<std::string>& cells) {
    rows_.push_back(row);
    addTableRow(*list_, cells);
}

int AftermathPage::selected(Kind kind, const std::string& otherwise) const {
    const auto index = static_cast<std::size_t>(list_->GetSelectedRow());
    if (index >= rows_.size() || rows_[index].kind != kind) {
        throw Refusal(otherwise);
    }
    return rows_[index].id;
}

void AftermathPage::replaceOfficer() {
    const View& view = controller_.view();
    const Officer& lost =
        byId(view.officers, OfficerId{selected(Kind::Officer, "Select a lost officer in the list first.")});
    const Formation& formation = byId(view.formations, lost.formation.value());
    actInForm(this, controller_, "add-officer",
              {{"side", view.nameOf(formation.side)}, {"formation", formation.name}});
}

void AftermathPage::listBattle(const BattleView& battle) {
    const View& view = controller_.view();
    std::set<std::optional<FormationId>> engaged;
    for (const SideView& side : view.sides) {
        for (const auto& [id, service] : battle.units) {
            if (service.side != side.id) {
                continue;
            }
            const std::string lost = std::to_string(service.started - service.left);
            const UnitView* still = findById(view.units, id);
            if (still == nullptr || still->side != side.id) {
                addRow({Kind::Side, numberOf(side.id)},
                       {side.name, "", service.name, "", lost, "",
                        still == nullptr ? "Taken out" : "Now with " + view.nameOf(still->side)});
                continue;
            }
            const UnitView& unit = *still;
            const UnitRecord& record = *unit.record;
            engaged.insert(record.formation);
            addRow({Kind::Unit, numberOf(id)},
                   {side.name, record.tag, unit.name, record.formation ? view.nameOf(*record.formation) : "",
                    lost, fmt::format("{} / {}", record.strength, record.fullStrength),
                    unit.removed ? "Gone" : stateSince(record, service.left)});
        }
    }
    listLostOfficers(engaged);
}

void AftermathPage::listLostOfficers(const std::set<std::optional<FormationId>>& engaged) {
    const View& view = controller_.view();
    for (const Officer& officer : view.officers) {
        if (officer.status != OfficerStatus::Active && officer.formation) {
            const auto successor = std::ranges::find_if(view.officers, [&](const Officer& other) {
                return other.formation == officer.formation && other.status == OfficerStatus::Active;
            });
            if (successor != view.officers.end() && !engaged.contains(officer.formation)) {
                continue;
            }
            const Formation& formation = byId(view.formations, *officer.formation);
            addRow({Kind::Officer, numberOf(officer.id)},
                   {view.nameOf(formation.side), "", officer.name, formation.name, "", "",
                    labelFor(nameOf(officer.status)) + (successor != view.officers.end()
                                                            ? "; replaced by " + successor->name
                                                            : "; not yet replaced")});
        }
    }
}

void AftermathPage::update() {
    const View& view = controller_.view();
    const std::string verdict = view.war ? verdictOf(view) : "";
    onward_->SetLabel(view.roads.empty() ? "&Back to the table (Ctrl+1)" : "&Back to the map (Ctrl+3)");
    honours_ = playersViewOf(controller_.session(), controller_.snapshot(), controller_.table());
    picture_->Show(honours_.spectacle.ended.has_value());
    picture_->update(wx(honours_.headline));
    rematch_->Show(view.roads.empty() && honours_.spectacle.ended);
    Layout();
    const int kept = list_->GetSelectedRow();
    rows_.clear();
    list_->DeleteAllItems();
    // The latest battle at the table on show, or else the latest anywhere.
    const auto here = std::ranges::find(view.battlesEnded.rbegin(), view.battlesEnded.rend(),
                                        controller_.table(), &BattleView::place);
    heading_->SetLabelText("No battle has ended yet");
    if (!view.battlesEnded.empty()) {
        const BattleView& battle = here != view.battlesEnded.rend() ? *here : view.battlesEnded.back();
        // A war's battle that was diced or fought on paper has no length.
        const std::string length =
            view.war && battle.bound <= 1
                ? ""
                : " after " + counted(battle.bound, view.words.bound, view.words.bound + "s");
        heading_->SetLabelText(
            wx(fmt::format("{}{}: {}{}", verdict.empty() ? "" : verdict + " ", view.nameOf(battle.place),
                           battle.winner ? view.nameOf(*battle.winner) + " wins" : "a draw", length)));
        listBattle(battle);
    }
    if (kept >= 0 && kept < std::ssize(rows_)) {
        list_->SelectRow(static_cast<unsigned>(kept));
    }
    standings_->DeleteAllItems();
    for (const Standing& each : view.standings) {
        addTableRow(
            *standings_,
            {view.nameOf(each.side), std::to_string(each.points.value_or(0)), std::to_string(each.battlesWon),
             fmt::format("{} / {}", each.strength, each.fullStrength), std::to_string(each.unitsLost()),
             countersOf(view, Kind::Side, view.nameOf(each.side))});
    }
    std::vector<std::string> news;
    for (const Line& line : controller_.notice().lines) {
        if (line.tone == Tone::Order || line.tone == Tone::Note) {
            news.push_back(line.text);
        }
    }
    news_->SetForegroundColour(controller_.notice().kind == Notice::Kind::Problem ? colourOf(palette().alarm)
                                                                                  : GetForegroundColour());
    news_->SetLabelText(wx(join(news, "  ")));
}

}  // namespace adjutant::gui
