#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/campaign/strength_chart.h"
#include "reports/page/page_flow.h"

namespace adjutant::reports {
namespace {

std::vector<const BattleView*> battlesToReport(const View& view, std::optional<PlaceId> place) {
    std::vector<const BattleView*> battles;
    for (const auto* list : {&view.battlesEnded, &view.battles}) {
        for (const BattleView& battle : *list) {
            if (!place || battle.place == *place) {
                battles.push_back(&battle);
            }
        }
    }
    std::ranges::sort(battles, {}, &BattleView::id);
    if (place && !battles.empty()) {
        return {battles.back()};
    }
    return battles;
}

std::string resultOf(const View& view, const BattleView& battle) {
    std::vector<std::string> sides;
    sides.reserve(battle.sides.size());
    for (const BattleSideView& side : battle.sides) {
        sides.push_back(view.nameOf(side.id));
    }
    const std::string between = "Between " + listOf(sides, "and");
    const std::string length = counted(battle.bound, view.words.bound, view.words.bound + "s");
    if (findById(view.battles, battle.id) != nullptr) {
        return fmt::format("{}. Still being fought, in {} {}.", between, view.words.bound, battle.bound);
    }
    return battle.winner
               ? fmt::format("{}. Won by {} after {}.", between, view.nameOf(*battle.winner), length)
               : fmt::format("{}. Drawn after {}.", between, length);
}

void addLosses(PageFlow& flow, const BattleView& battle, SideId side) {
    const View& view = flow.view();
    Table table{.columns = {{"Unit", 5},
                            {"Type", 4},
                            {"Brought", 1.4, Align::Right},
                            {"Lost", 1.4, Align::Right},
                            {"Left", 1.4, Align::Right}}};
    Attrition total;
    for (const auto& [id, part] : battle.units) {
        if (part.side == side) {
            table.rows.push_back({part.name, view.nameOfType(part.type), std::to_string(part.started),
                                  std::to_string(std::max(part.started - part.left, 0)),
                                  part.left > 0 ? std::to_string(part.left) : "none"});
            total = {total.started + part.started, total.left + part.left};
        }
    }
    if (total.started > 0) {
        const int lost = std::max(total.started - total.left, 0);
        flow.subheading(
            fmt::format("{} lost {} of {} ({}%)", view.nameOf(side), lost,
                        counted(total.started, view.words.box, view.words.boxes), lost * 100 / total.started),
            side);
        flow.table(table);
    }
}

void addStandings(PageFlow& flow) {
    const View& view = flow.view();
    flow.heading("The standings");
    flow.note("At " + view.time + ".");
    Table table{.columns = {{"Side", 4},
                            {"Battles won", 2, Align::Right},
                            {labelFor(view.words.boxes) + " left", 2, Align::Right},
                            {labelFor(view.words.boxes) + " lost", 2, Align::Right},
                            {"Units lost", 2, Align::Right}}};
    if (!view.viewer) {
        table.columns.push_back({"Points for places", 2.5, Align::Right});
    }
    for (const Standing& standing : view.standings) {
        table.rows.push_back({view.nameOf(standing.side), std::to_string(standing.battlesWon),
                              fmt::format("{} of {}", standing.strength, standing.fullStrength),
                              std::to_string(standing.losses()), std::to_string(standing.unitsLost())});
        if (!view.viewer) {
            table.rows.back().push_back(std::to_string(standing.points.value_or(0)));
        }
    }
    flow.table(table);
    std::vector<std::string> lost;
    for (const Officer& officer : view.officers) {
        if (officer.status != OfficerStatus::Active) {
            lost.push_back(fmt::format("{} ({})", officer.name, nameOf(officer.status)));
        }
    }
    if (!lost.empty()) {
        flow.paragraph("Officers lost in the campaign: " + join(lost) + ".");
    }
}

}  // namespace

Document afterActionReport(View view, std::optional<PlaceId> place, const Paper& paper) {
    PageFlow flow(std::move(view), paper);
    const View& known = flow.view();
    flow.startPage(
        {known.viewer ? known.nameOf(*known.viewer) + ": after-action report" : "After-action report",
         known.viewer});
    const std::vector<const BattleView*> battles = battlesToReport(known, place);
    if (battles.empty()) {
        flow.paragraph(
            fmt::format("There is no battle to report{}.", place ? " at " + known.nameOf(*place) : ""));
    }
    for (const BattleView* battle : battles) {
        const Place* field = findById(known.places, battle->place);
        flow.heading(field != nullptr ? "The battle at " + field->name : "A battle on the road");
        flow.note(resultOf(known, *battle));
        flow.block(strengthChart(known, *battle, flow.palette()));
        for (const BattleSideView& side : battle->sides) {
            addLosses(flow, *battle, side.id);
        }
    }
    addStandings(flow);
    return flow.finish("after-action report");
}

}  // namespace adjutant::reports
