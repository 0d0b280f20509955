#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"
#include "campaign/view/counters.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/draw/edges.h"
#include "reports/page/page_flow.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {
namespace {

SideId readerOf(const View& view) {
    if (!view.viewer) {
        throw Refusal("A briefing is for one side's eyes. Say which side it is for, with --as.");
    }
    return *view.viewer;
}

std::string whereIs(const View& view, const UnitView& unit) {
    if (unit.removed) {
        return "lost";
    }
    for (const MarchView& march : view.marches) {
        if (std::ranges::count(march.units, unit.id) > 0) {
            return "on the way to " + view.nameOf(march.destination);
        }
    }
    if (!unit.place) {
        return "not yet placed";
    }
    return (view.battleAt(*unit.place) != nullptr ? "in battle at " : "at ") + view.nameOf(*unit.place);
}

/// Where it is, and what it has with it.
std::string stateOf(const View& view, const UnitView& unit, const UnitRecord& record) {
    const std::string carried = unit.removed ? "" : join(thingsCarried(record.sheet));
    return whereIs(view, unit) + (carried.empty() ? "" : "; " + carried);
}

std::string titleOf(const View& view, const SheetGroup& group) {
    if (group.officer == nullptr) {
        return group.title;
    }
    const Officer& officer = *group.officer;
    const std::string about = officer.status == OfficerStatus::Active ? describeRatings(view, officer)
                                                                      : std::string(nameOf(officer.status));
    return fmt::format("{}: {}{}", group.title, officer.name, about.empty() ? "" : " (" + about + ")");
}

std::set<PlaceId> placesHeld(const View& view) {
    std::set<PlaceId> places;
    for (const UnitView& unit : view.units) {
        if (unit.record && unit.place && !unit.removed) {
            places.insert(*unit.place);
        }
    }
    return places;
}

std::vector<std::string> situationOf(const View& view) {
    const SideId side = readerOf(view);
    const Pace pace = byId(view.sides, side).pace;
    std::vector<std::string> lines{fmt::format("It is {}. In a {}, foot march {} and horse {}.", view.time,
                                               view.words.bound, counted(pace.foot, "phase", "phases"),
                                               pace.mounted)};
    for (const Standing& standing : view.standings) {
        lines.push_back(fmt::format("You have {} of your {} {}. Battles won: {}.", standing.strength,
                                    standing.fullStrength, view.words.boxes, standing.battlesWon));
    }
    for (const BattleView& battle : view.battles) {
        lines.push_back(fmt::format("You are in battle at {}.", view.nameOf(battle.place)));
    }
    for (const Place& place : view.places) {
        if (place.mustLeave.contains(side)) {
            lines.push_back(fmt::format("You were beaten at {}, and must leave it.", place.name));
        }
    }
    return lines;
}

std::vector<std::string> marchesOf(const View& view) {
    std::vector<std::string> lines;
    lines.reserve(view.marches.size());
    for (const MarchView& march : view.marches) {
        const std::string due =
            march.state == March::State::Marching
                ? "; due within " + counted(march.boundsLeft, view.words.bound, view.words.bound + "s")
                : "";
        lines.push_back(fmt::format("{}: {}{}.", march.names, march.progress, due));
    }
    return lines.empty() ? std::vector<std::string>{"No one is on the march."} : lines;
}

std::vector<std::string> enemiesOf(const View& view) {
    std::vector<std::string> lines(view.sightings.size());
    std::ranges::transform(view.sightings, lines.begin(), &SightingView::text);
    std::map<std::pair<PlaceId, SideId>, std::vector<std::string>> engaged;
    for (const UnitView& unit : view.units) {
        if (!unit.record && unit.place && !unit.removed) {
            engaged[{*unit.place, unit.side}].push_back(fmt::format("{} ({})", unit.name, unit.typeName));
        }
    }
    for (const auto& [where, units] : engaged) {
        lines.push_back(fmt::format("{} has in the battle at {}: {}.", view.nameOf(where.second),
                                    view.nameOf(where.first), join(units)));
    }
    return lines.empty() ? std::vector<std::string>{"Nothing has been seen of the enemy."} : lines;
}

std::string describeRoad(const View& view, const Road& road, const Place& from) {
    const std::string& edge = road.from == from.id ? road.fromEdge : road.toEdge;
    std::vector<std::string> facts{counted(road.phases, "phase", "phases")};
    if (!edge.empty()) {
        facts.push_back("by " + edgeInWords(view, road, from.id));
    }
    if (const auto holder = holderOfEdge(view, road, from.id)) {
        facts.push_back("held by " + view.nameOf(*holder));
    }
    if (road.oneWay) {
        facts.emplace_back("one way");
    }
    if (view.isClosed(road)) {
        facts.emplace_back("closed");
    }
    return fmt::format("to {} ({})", view.nameOf(road.otherEnd(from.id)), join(facts));
}

std::vector<std::string> roadsOf(const View& view) {
    std::vector<std::string> lines;
    for (const PlaceId place : placesHeld(view)) {
        std::vector<std::string> roads;
        for (const Road& road : view.roads) {
            if (road.from == place || (road.to == place && !road.oneWay)) {
                roads.push_back(describeRoad(view, road, byId(view.places, place)));
            }
        }
        lines.push_back(
            fmt::format("From {}: {}.", view.nameOf(place), roads.empty() ? "none" : join(roads, "; ")));
    }
    return lines.empty() ? std::vector<std::string>{"None of your units stands at a place."} : lines;
}

struct Passage {
    std::string heading;
    std::vector<std::string> lines;
};

std::vector<Passage> passagesOf(const View& view) {
    std::vector<Passage> passages{
        {"On the march", marchesOf(view)}, {"The enemy", enemiesOf(view)}, {"Roads", roadsOf(view)}};
    if (!view.holdings.empty()) {
        passages.push_back({"Counters", describeCounters(view)});
    }
    return passages;
}

/// Each body that can be given an order, and where it is. A formation that is split has a line for each part.
std::vector<std::pair<std::string, std::string>> bodiesOf(const View& view) {
    std::vector<std::pair<std::string, std::string>> bodies;
    for (const SheetGroup& group : sheetGroups(view, readerOf(view))) {
        std::set<std::string> listed;
        for (const SheetUnit& entry : group.units) {
            const std::string where = whereIs(view, *entry.unit);
            if (!entry.unit->removed && listed.insert(where).second) {
                bodies.emplace_back(group.title, where);
            }
        }
    }
    return bodies;
}

constexpr const char* orderAdvice =
    "Leave a line empty for no change. Horse and foot each go at their own pace unless they march together.";

Table forcesTable(const View& view, const SheetGroup& group) {
    Table table{.columns = {{"Unit", 5},
                            {"Type", 4},
                            {labelFor(view.words.boxes), 1.5, Align::Right},
                            {view.words.rowLabel, 1.5, Align::Right},
                            {"", 0.4},
                            {"Where", 4}}};
    for (const auto& [unit, record] : group.units) {
        table.rows.push_back(
            {unit->name, unit->typeName, fmt::format("{} of {}", record->strength, record->fullStrength),
             record->sheet.morale && !unit->removed ? std::to_string(*record->sheet.morale) : "", "",
             stateOf(view, *unit, *record)});
    }
    return table;
}

}  // namespace

Document briefing(View view, const Paper& paper) {
    const SideId side = readerOf(view);
    PageFlow flow(std::move(view), paper);
    const View& known = flow.view();
    flow.startPage({known.nameOf(side) + ": briefing", side});
    flow.paragraph(join(situationOf(known), " "));
    flow.heading("Your forces", side);
    for (const SheetGroup& group : sheetGroups(known, side)) {
        flow.subheading(titleOf(known, group));
        flow.table(forcesTable(known, group));
    }
    for (const Passage& passage : passagesOf(known)) {
        flow.heading(passage.heading, side);
        for (const std::string& line : passage.lines) {
            flow.paragraph(line);
        }
    }
    flow.heading("Your orders", side);
    flow.note(orderAdvice);
    Table form{.columns = {{"Who", 4},
                           {"Now", 3.5},
                           {"March to", 3.5},
                           {"By way of", 3.5},
                           {"Together", 1.5, Align::Centre}}};
    for (const auto& [name, where] : bodiesOf(known)) {
        form.rows.push_back({name, where, Table::writingBox, Table::writingBox, Table::tickBox});
    }
    // For units that are to go apart from their formation.
    form.rows.insert(
        form.rows.end(), 2,
        {Table::writingBox, Table::writingBox, Table::writingBox, Table::writingBox, Table::tickBox});
    flow.table(form);
    return flow.finish("briefing for " + known.nameOf(side));
}

std::string briefingText(const View& view) {
    const SideId side = readerOf(view);
    std::string text = fmt::format("{}: briefing for {}\n\n{}\n\nYour forces\n", view.title,
                                   view.nameOf(side), join(situationOf(view), "\n"));
    for (const SheetGroup& group : sheetGroups(view, side)) {
        text += fmt::format("  {}\n", titleOf(view, group));
        for (const auto& [unit, record] : group.units) {
            const std::string morale = record->sheet.morale && !unit->removed
                                           ? fmt::format(", morale {}", *record->sheet.morale)
                                           : "";
            text +=
                fmt::format("    {} ({}): {} of {} {}{}, {}\n", unit->name, unit->typeName, record->strength,
                            record->fullStrength, view.words.boxes, morale, stateOf(view, *unit, *record));
        }
    }
    for (const Passage& passage : passagesOf(view)) {
        text += fmt::format("\n{}\n  {}\n", passage.heading, join(passage.lines, "\n  "));
    }
    text += fmt::format("\nYour orders\n  {}\n", orderAdvice);
    for (const auto& [name, where] : bodiesOf(view)) {
        text += fmt::format("  {}, {}\n    March to: ________  By way of: ________  Together: yes / no\n",
                            name, where);
    }
    return text;
}

}  // namespace adjutant::reports
