#include <fmt/format.h>

#include "base/text.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {
namespace {

/// Empty if its paper sheet is right.
std::string changeTo(const View& view, const UnitRecord& record) {
    const int change = record.fullStrength - record.strength - record.pencilled;
    if (change == 0) {
        return "";
    }
    if (record.strength == 0) {
        return "strike out the whole unit, which is lost";
    }
    const std::string left =
        fmt::format("{} left{}", record.strength,
                    record.sheet.morale ? fmt::format(", morale {}", *record.sheet.morale) : "");
    if (change < 0) {
        return fmt::format("rub out {} ({})", counted(-change, "cross", "crosses"), left);
    }
    return fmt::format("cross off {} {}{} ({})", change, record.pencilled > 0 ? "more " : "",
                       change == 1 ? view.words.box : view.words.boxes, left);
}

/// Every unit is listed, so that a change of formation can be seen.
std::string linesFor(const View& view, const SheetGroup& group) {
    std::string text = "  " + group.title;
    if (group.officer != nullptr && group.officer->status == OfficerStatus::Active) {
        text += ", under " + group.officer->name;
    }
    text += "\n";
    for (const auto& [unit, record] : group.units) {
        const std::string change = changeTo(view, *record);
        text += change.empty() ? fmt::format("        {} {}: no change\n", record->tag, unit->name)
                               : fmt::format("    [ ] {} {}: {}\n", record->tag, unit->name, change);
    }
    return text;
}

/// An officer is listed under the side that lost him, which for a deserter is no longer his own.
std::string officersLostBy(const View& view, SideId side) {
    std::vector<std::string> lost;
    for (const Officer& officer : view.officers) {
        const SideId from = officer.formation ? byId(view.formations, *officer.formation).side : officer.side;
        if (from == side && officer.status != OfficerStatus::Active) {
            lost.push_back(fmt::format("{} ({})", officer.name, nameOf(officer.status)));
        }
    }
    return lost.empty() ? "" : fmt::format("  Officers to strike out, if not done already: {}\n", join(lost));
}

}  // namespace

std::string checklistText(const View& view) {
    std::string text =
        fmt::format("{}: bringing the paper sheets up to date, at {}\n", view.title, view.time);
    for (const SideView& side : view.sides) {
        if (!view.knows(side.id)) {
            continue;
        }
        text += fmt::format("\n{}\n", side.name);
        const bool behind = std::ranges::any_of(view.units, [&](const UnitView& unit) {
            return unit.side == side.id && unit.record && !changeTo(view, *unit.record).empty();
        });
        if (!behind) {
            text += "  There is nothing to cross off or rub out.\n";
        }
        for (const SheetGroup& group : sheetGroups(view, side.id)) {
            text += linesFor(view, group);
        }
        text += officersLostBy(view, side.id);
    }
    return text;
}

}  // namespace adjutant::reports
