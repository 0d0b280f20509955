#include "reports/pack/gap_form.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/page/page_flow.h"

namespace adjutant::reports {
namespace {

Table allocationTable(const View& view, SideId side) {
    Table table{.columns = {{"Tag", 1}, {"Unit", 5}, {"Type", 3}, {labelFor(view.words.formation), 4}}};
    const std::size_t described = table.columns.size();
    for (int gap = 1; gap <= view.gaps; ++gap) {
        table.columns.push_back({fmt::format("Gap {}", gap), 1.5, Align::Centre});
    }
    for (const SheetGroup& group : sheetGroups(view, side)) {
        for (const auto& [unit, record] : group.units) {
            if (unit->place && !unit->removed) {
                Row row{record->tag, unit->name, unit->typeName,
                        record->formation ? view.nameOf(*record->formation) : ""};
                row.resize(described + static_cast<std::size_t>(view.gaps), Table::writingBox);
                table.rows.push_back(std::move(row));
            }
        }
    }
    return table;
}

void addQueues(PageFlow& flow, SideId side) {
    const View& view = flow.view();
    const std::vector<GapQueue> queues = gapQueues(view, side);
    if (!queues.empty()) {
        flow.heading("Waiting to enter", side);
    }
    for (const GapQueue& queue : queues) {
        flow.paragraph(describeQueue(view, queue));
    }
}

}  // namespace

std::vector<GapQueue> gapQueues(const View& view, SideId side) {
    std::map<std::pair<PlaceId, int>, std::vector<SheetUnit>> waiting;
    for (const UnitView& unit : view.units) {
        if (unit.side == side && unit.place && unit.record && unit.record->gap) {
            waiting[{*unit.place, *unit.record->gap}].push_back({&unit, &*unit.record});
        }
    }
    std::vector<GapQueue> queues;
    queues.reserve(waiting.size());
    for (auto& [where, units] : waiting) {
        std::ranges::sort(units, {}, [](const SheetUnit& entry) { return entry.record->placeInQueue; });
        queues.push_back({where.first, where.second, std::move(units)});
    }
    return queues;
}

std::string describeQueue(const View& view, const GapQueue& queue) {
    std::vector<std::string> names;
    names.reserve(queue.units.size());
    for (const SheetUnit& entry : queue.units) {
        names.push_back(entry.unit->name);
    }
    return fmt::format("Gap {}{}: {}.", queue.gap,
                       view.places.size() > 1 ? " at " + view.nameOf(queue.place) : "",
                       join(names, ", then "));
}

Document gapForm(View view, const Paper& paper) {
    if (view.sides.empty()) {
        throw Refusal("There are no units to give gaps to. Import a roster first.");
    }
    PageFlow flow(std::move(view), paper);
    for (const SideView& side : flow.view().sides) {
        if (!flow.view().knows(side.id)) {
            continue;
        }
        flow.startPage({side.name + ": the Gap Game", side.id});
        flow.paragraph(
            "Give each unit one gap. In that gap's column write 1 for the unit that is to go through first, "
            "2 for the next, and so on. Whatever the numbers, cavalry goes before infantry and guns go last. "
            "Gaps are counted from your left. Show this to no one but the referee.");
        flow.table(allocationTable(flow.view(), side.id));
        addQueues(flow, side.id);
    }
    return flow.finish("the Gap Game");
}

}  // namespace adjutant::reports
