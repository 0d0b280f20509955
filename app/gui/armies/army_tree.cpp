#include "gui/armies/army_tree.h"

#include <deque>
#include <map>
#include <set>

#include <fmt/format.h>
#include <wx/wupdlock.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {

ArmyTree::ArmyTree(wxWindow* parent)
    : wxTreeCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                 wxTR_HAS_BUTTONS | wxTR_HIDE_ROOT | wxTR_NO_LINES | wxTR_LINES_AT_ROOT |
                     wxTR_FULL_ROW_HIGHLIGHT | wxBORDER_THEME,
                 wxDefaultValidator, "Order of battle") {}

std::vector<ArmyTree::Row> ArmyTree::rowsOf(const View& view) {
    std::map<Thing, int> units;
    for (const UnitView& unit : view.units) {
        ++units[{Parameter::Kind::Side, numberOf(unit.side)}];
        ++units[{Parameter::Kind::Place, numberOf(unit.place.value_or(PlaceId{}))}];
        ++units[{Parameter::Kind::Formation,
                 numberOf(unit.record.value().formation.value_or(FormationId{}))}];
    }
    std::vector<Row> rows{{}, {.label = fmt::format("All units ({})", view.units.size())}};
    std::map<Thing, std::size_t> indices;
    const auto add = [&](Thing thing, std::size_t parent, const std::string& name) {
        indices[thing] = rows.size();
        rows.push_back({thing, parent, fmt::format("{} ({})", name, units[thing])});
    };
    for (const SideView& side : view.sides) {
        add({Parameter::Kind::Side, numberOf(side.id)}, 0, side.name);
    }
    // Each after the one that it is part of.
    std::multimap<std::optional<FormationId>, const Formation*> parts;
    for (const Formation& formation : view.formations) {
        parts.emplace(formation.parent, &formation);
    }
    std::deque<std::optional<FormationId>> waiting{std::nullopt};
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [first, last] = parts.equal_range(waiting.front());
        for (const auto& [parent, formation] : std::ranges::subrange(first, last)) {
            add({Parameter::Kind::Formation, numberOf(formation->id)},
                indices[parent ? Thing{Parameter::Kind::Formation, numberOf(*parent)}
                               : Thing{Parameter::Kind::Side, numberOf(formation->side)}],
                formation->name);
            waiting.emplace_back(formation->id);
        }
    }
    for (const Officer& officer : view.officers) {
        const bool posted =
            officer.formation && byId(view.formations, *officer.formation).side == officer.side;
        const Thing above = posted ? Thing{Parameter::Kind::Formation, numberOf(*officer.formation)}
                                   : Thing{Parameter::Kind::Side, numberOf(officer.side)};
        const std::string serving = posted ? "" : ", spare";
        rows.push_back(
            {Thing{Parameter::Kind::Officer, numberOf(officer.id)}, indices[above],
             officer.name +
                 (officer.status == OfficerStatus::Active ? serving : ", " + nameOf(officer.status))});
    }
    const std::size_t places = rows.size();
    rows.push_back({.label = "Places"});
    for (const Place& place : view.places) {
        add({Parameter::Kind::Place, numberOf(place.id)}, places, place.name);
    }
    return rows;
}

bool ArmyTree::show(const View& view, bool followNew) {
    std::vector<Row> rows = rowsOf(view);
    const auto sameThing = [](const Row& one, const Row& other) {
        return one.thing == other.thing && one.parent == other.parent;
    };
    if (std::ranges::equal(rows, rows_, sameThing)) {
        for (std::size_t index = 1; index < rows.size(); ++index) {
            if (rows[index] != rows_[index]) {
                SetItemText(items_[index], wx(rows[index].label));
            }
        }
        rows_ = std::move(rows);
        return false;
    }
    std::set<std::optional<Thing>> known;
    for (const Row& row : rows_) {
        known.insert(row.thing);
    }
    const auto added = std::ranges::find_if(rows, [&](const Row& row) { return !known.contains(row.thing); });
    const bool follows = followNew && rows.size() == rows_.size() + 1 && added != rows.end();
    const std::optional<Thing> chosen = follows ? added->thing : selected();

    const wxWindowUpdateLocker lock(this);
    filling_ = true;
    aimedAt_ = {};
    DeleteAllItems();
    rows_ = std::move(rows);
    items_ = {AddRoot("")};
    for (const Row& row : std::span(rows_).subspan(1)) {
        items_.push_back(AppendItem(items_[row.parent], wx(row.label)));
        const Parameter::Kind kind = row.thing ? row.thing->first : Parameter::Kind::Side;
        SetItemBold(items_.back(), kind == Parameter::Kind::Side);
        if (kind == Parameter::Kind::Officer) {
            SetItemFont(items_.back(), GetFont().Italic());
        }
    }
    ExpandAll();
    const wxTreeItemId item = chosen ? itemOf(*chosen) : wxTreeItemId();
    SelectItem(item.IsOk() ? item : items_[1]);
    filling_ = false;
    return follows;
}

std::optional<Thing> ArmyTree::thingOf(const wxTreeItemId& item) const {
    const auto found = std::ranges::find(items_, item);
    return found != items_.end() ? rows_[static_cast<std::size_t>(found - items_.begin())].thing
                                 : std::nullopt;
}

wxTreeItemId ArmyTree::itemOf(const Thing& thing) const {
    const auto found = std::ranges::find(rows_, thing, &Row::thing);
    return found != rows_.end() ? items_[static_cast<std::size_t>(found - rows_.begin())] : wxTreeItemId();
}

std::optional<Thing> ArmyTree::aimAt(std::optional<wxPoint> point) {
    int flags = 0;
    wxTreeItemId item =
        point && GetScreenRect().Contains(*point) ? HitTest(ScreenToClient(*point), flags) : wxTreeItemId();
    if (thingOf(item).value_or(Thing{}).first == Parameter::Kind::Officer) {
        item = GetItemParent(item);
    }
    if (aimedAt_.IsOk()) {
        SetItemDropHighlight(std::exchange(aimedAt_, {}), false);
    }
    const std::optional<Thing> thing = thingOf(item);
    if (thing) {
        SetItemDropHighlight(aimedAt_ = item);
    }
    return thing;
}

}  // namespace adjutant::gui
