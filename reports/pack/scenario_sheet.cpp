#include "reports/pack/scenario_sheet.h"

#include <algorithm>

#include <fmt/format.h>

#include "reports/play/table_sketch.h"

namespace adjutant::reports {
namespace {

void addScenario(PageFlow& flow, const Place& place) {
    const View& view = flow.view();
    const Scenario& scenario = place.scenario;
    flow.startPage({"The scenario at " + place.name, std::nullopt});
    if (!scenario.briefing.empty()) {
        flow.heading("The briefing");
        flow.paragraph(scenario.briefing);
    }
    if (scenario.lastBound > 0) {
        flow.paragraph(fmt::format("The battle ends after {} {}.", view.words.bound, scenario.lastBound));
    }
    if (!scenario.features.empty()) {
        flow.heading("The table");
        flow.block([sides = View{.sides = view.sides}, scenario, palette = flow.palette()](
                       const Canvas& canvas, Point at, double width) {
            drawSketch(canvas, sides, palette, scenario,
                       {at.x + 1, at.y + 6, width - 2, width / sketchShape});
            return (width / sketchShape) + 10;
        });
    }
    Table table{.columns = {{"Objective", 5},
                            {"Points", 1.2, Align::Right},
                            {"Held at the end by", 4, Align::Centre}}};
    for (const Feature& feature : scenario.features) {
        if (feature.points > 0) {
            table.rows.push_back({feature.name, std::to_string(feature.points), Table::writingBox});
        }
    }
    if (!table.rows.empty()) {
        flow.heading("The objectives");
        flow.note("The side with the most points wins.");
        flow.table(table);
    }
}

}  // namespace

Document scenarioSheets(View view, std::optional<PlaceId> only, const Paper& paper) {
    const auto isWanted = [&](const Place& place) {
        return !place.scenario.isBlank() && only.value_or(place.id) == place.id;
    };
    if (std::ranges::none_of(view.places, isWanted)) {
        const std::string where = only ? "at " + view.nameOf(*only) : "yet";
        return notice(std::move(view), paper, "Scenario",
                      "There is no scenario " + where + ". Give a table a briefing or a sketch.");
    }
    PageFlow flow(std::move(view), paper);
    for (const Place& place : flow.view().places) {
        if (isWanted(place)) {
            addScenario(flow, place);
        }
    }
    return flow.finish("scenario");
}

}  // namespace adjutant::reports
