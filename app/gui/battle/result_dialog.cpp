#include "gui/battle/result_dialog.h"

#include <fmt/format.h>
#include <wx/choice.h>
#include <wx/dialog.h>
#include <wx/grid.h>
#include <wx/stattext.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/battle/on_paper.h"
#include "campaign/view/known_forces.h"
#include "campaign/view/war_view.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

using Kind = Parameter::Kind;

constexpr int entryColumn = 2;

std::string fateMeantBy(const std::string& typed) {
    const std::vector<std::string> fates{"killed", "deserted"};
    return fates[findKeyword(typed, fates, "fate")];
}

/// Where a battle may have been fought.
struct Venue {
    std::string name;
    /// The argument that picks it.
    std::pair<std::string, std::string> which;
    bool isOpen = false;
    std::set<UnitId> there;
    std::set<UnitId> coming;
};

std::vector<Venue> venuesOfWar(const View& view, std::optional<int> wanted) {
    std::vector<Venue> venues;
    for (const ContactView& contact : view.war->contacts) {
        Venue venue{describeContact(contact),
                    {"contact", std::to_string(contact.number)},
                    contact.table && view.battleAt(*contact.table) != nullptr};
        for (const ForceView& force : view.war->forces) {
            if (force.spot == contact.spot && contact.sides.contains(force.side) && !force.inReserve) {
                venue.there.insert(force.units.begin(), force.units.end());
            }
        }
        if (wanted.value_or(contact.number) == contact.number) {
            venues.push_back(venue);
        }
    }
    return venues;
}

std::vector<Venue> venuesOfTables(const View& view) {
    std::vector<Venue> venues;
    for (const Place& place : view.places) {
        if (!isBattlefield(view, place.id)) {
            continue;
        }
        Venue& venue =
            venues.emplace_back(Venue{place.name, {"place", place.name}, view.battleAt(place.id) != nullptr});
        for (const UnitView& unit : view.units) {
            if (unit.place == place.id) {
                venue.there.insert(unit.id);
            }
        }
        for (const MarchView& march : view.marches) {
            if (std::ranges::count(march.stops, place.id, &MarchView::Stop::place) > 0) {
                venue.coming.insert(march.units.begin(), march.units.end());
            }
        }
    }
    return venues;
}

class ResultDialog : public wxDialog {
public:
    ResultDialog(wxWindow* parent, Controller& controller, std::vector<Venue> places)
        : wxDialog(parent, wxID_ANY, "A battle fought without the laptop", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          controller_(controller),
          places_(std::move(places)),
          place_(new wxChoice(this, wxID_ANY)),
          grid_(new wxGrid(this, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS, "Result grid")),
          problem_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE,
                                    "Problem")) {
        place_->SetName("Place");
        for (const Venue& place : places_) {
            place_->Append(wx(place.name));
        }
        // A battle that is open is more likely being refereed here.
        const auto likely = std::ranges::find(places_, false, &Venue::isOpen);
        place_->SetSelection(likely != places_.end() ? static_cast<int>(likely - places_.begin()) : 0);
        grid_->CreateGrid(0, entryColumn + 1);
        grid_->HideRowLabels();
        grid_->HideColLabels();
        grid_->SetTabBehaviour(wxGrid::Tab_Leave);
        for (int column = 0; const int width : {300, 260, 130}) {
            grid_->SetColSize(column++, FromDIP(width));
        }
        problem_->SetMinSize({0, 2 * problem_->GetCharHeight()});
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(place_, spaced());
        column->Add(grid_, spaced(wxLEFT | wxRIGHT, 1));
        column->Add(problem_, spaced());
        column->Add(CreateStdDialogButtonSizer(wxOK | wxCANCEL), spaced());
        SetSizer(column);
        SetSize(FromDIP(wxSize(730, 640)));
        CentreOnParent();
        fill();
        grid_->Bind(wxEVT_GRID_CELL_CHANGED, [this](wxGridEvent&) { markFaults(); });
        place_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { fill(); });
        Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { submit(); }, wxID_OK);
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            const bool finishes = event.GetKeyCode() == WXK_RETURN && event.ControlDown();
            if (finishes) {
                submit();
            }
            event.Skip(!finishes);
        });
    }

private:
    /// The argument that a row gives, and for a unit or an officer, whom it is about.
    struct Row {
        std::string argument;
        std::string about;
        /// Refuses what cannot be right, whatever the other rows say.
        std::function<void(const std::string&)> check;
    };

    void addRow(Row row, const std::string& title, const std::string& hint) {
        const int index = grid_->GetNumberRows();
        grid_->AppendRows();
        for (int column = 0; const std::string& text : {title, hint}) {
            grid_->SetCellValue(index, column, wx(text));
            grid_->SetCellBackgroundColour(index, column, GetBackgroundColour());
            grid_->SetReadOnly(index, column++);
        }
        rows_.push_back(std::move(row));
    }

    [[nodiscard]] const Venue& chosenVenue() const {
        return places_.at(static_cast<std::size_t>(place_->GetSelection()));
    }

    [[nodiscard]] std::string typedIn(int row) const {
        return tidy(utf8(grid_->GetCellValue(row, entryColumn)));
    }

    /// With none, it shows how the form is filled in.
    void showProblem(const std::string& problem) {
        problem_->SetForegroundColour(problem.empty() ? GetForegroundColour() : colourOf(palette().alarm));
        problem_->SetLabelText(
            wx(problem.empty()
                   ? "Type each figure and Enter. Leave blank what did not change. Ctrl+Enter finishes."
                   : problem));
    }

    [[nodiscard]] std::string faultIn(int row) const {
        try {
            if (const auto& check = rows_.at(static_cast<std::size_t>(row)).check;
                check && !typedIn(row).empty()) {
                check(typedIn(row));
            }
            return "";
        } catch (const Refusal& refusal) {
            return refusal.what();
        }
    }

    /// Colours every faulty cell, and explains the first. Returns its row.
    std::optional<int> markFaults() {
        const reports::Palette colours = palette();
        std::vector<int> faulty;
        for (int row = 0; row < std::ssize(rows_); ++row) {
            const bool isSound = faultIn(row).empty();
            grid_->SetCellBackgroundColour(row, entryColumn,
                                           isSound ? grid_->GetDefaultCellBackgroundColour()
                                                   : colourOf(colours.paper.towards(colours.alarm, 0.35)));
            if (!isSound) {
                faulty.push_back(row);
            }
        }
        grid_->ForceRefresh();
        const std::string count = faulty.size() > 1 ? fmt::format("{} cells are wrong. ", faulty.size()) : "";
        showProblem(faulty.empty() ? "" : count + faultIn(faulty.front()));
        return faulty.empty() ? std::nullopt : std::optional(faulty.front());
    }

    void fill() {
        showProblem("");
        const View& view = controller_.view();
        const Venue& venue = chosenVenue();
        const auto tookPart = [&](UnitId unit) {
            return venue.there.contains(unit) || venue.coming.contains(unit);
        };
        if (!std::exchange(rows_, {}).empty()) {
            grid_->DeleteRows(0, grid_->GetNumberRows());
        }
        std::vector<std::string> outcomes;
        for (const SideView& side : view.sides) {
            if (std::ranges::any_of(view.units, [&](const UnitView& unit) {
                    return unit.side == side.id && tookPart(unit.id);
                })) {
                outcomes.push_back(side.name);
            }
        }
        outcomes.emplace_back("draw");
        addRow({"winner"}, "Winner", listOf(outcomes, "or"));
        if (!view.war) {
            addRow({"bounds"}, labelFor(view.words.bound) + "s played", "");
        }
        for (const UnitView& unit : view.units) {
            if (unit.record && !unit.removed && tookPart(unit.id)) {
                const auto check = [name = unit.name, most = unit.record->strength](
                                       const std::string& typed) { readLoss(name, most, typed); };
                addRow({"loss", unit.record->tag, check}, unit.record->tag + "  " + unit.name,
                       fmt::format("{} lost, of {}{}", view.words.boxes, unit.record->strength,
                                   venue.there.contains(unit.id) ? "" : ", if it came"));
            }
        }
        for (const Officer& officer : view.officers) {
            if (officer.status == OfficerStatus::Active &&
                (officer.ridesWith ? tookPart(*officer.ridesWith)
                                   : officer.place && view.nameOf(*officer.place) == venue.name)) {
                addRow({"fate", referenceTo(view, Kind::Officer, numberOf(officer.id)), fateMeantBy},
                       officer.name, "k if killed, d if he deserted");
            }
        }
        grid_->SetGridCursor(0, entryColumn);
        grid_->SetFocus();
    }

    [[nodiscard]] Request request() const {
        Request made{"result", {chosenVenue().which}};
        for (int index = 0; const Row& row : rows_) {
            const std::string typed = typedIn(index++);
            if (typed.empty()) {
                continue;
            }
            if (row.argument == "fate") {
                made.arguments.emplace_back(fateMeantBy(typed), row.about);
            } else {
                made.arguments.emplace_back(row.argument,
                                            row.about.empty() ? typed : row.about + "@" + typed);
            }
        }
        return made;
    }

    void submit() {
        grid_->DisableCellEditControl();
        try {
            controller_.perform(request());
            EndModal(wxID_OK);
        } catch (const Refusal& refusal) {
            if (const std::optional<int> row = markFaults()) {
                grid_->GoToCell(*row, entryColumn);
                grid_->SetFocus();
            } else {
                showProblem(refusal.what());
            }
        }
    }

    Controller& controller_;
    std::vector<Venue> places_;
    std::vector<Row> rows_;
    wxChoice* place_;
    wxGrid* grid_;
    wxStaticText* problem_;
};

}  // namespace

void askForResult(wxWindow* parent, Controller& controller, std::optional<int> contact) {
    const View& view = controller.view();
    std::vector<Venue> places = view.war ? venuesOfWar(view, contact) : venuesOfTables(view);
    if (places.empty()) {
        throw Refusal("No two sides face each other anywhere, so there is no battle to enter.");
    }
    ResultDialog(parent, controller, std::move(places)).ShowModal();
}

}  // namespace adjutant::gui
