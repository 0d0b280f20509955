#include "db/scenario_store.h"

#include "db/campaign_rows.h"

namespace adjutant::db {
namespace {

constexpr Key<std::string> briefingKey{"briefing"};
constexpr Key<int> lastBoundKey{"last-bound"};

}  // namespace

void addScenarioRows(Tables& tables, const Place& place) {
    const Scenario& scenario = place.scenario;
    Values values = scenario.deployment;
    if (!scenario.briefing.empty()) {
        values.set(briefingKey, scenario.briefing);
    }
    if (scenario.lastBound > 0) {
        values.set(lastBoundKey, scenario.lastBound);
    }
    addValueRows(tables["scenario_values"], {cellOf(place.id)}, values);
    for (int position = 0; const Feature& each : scenario.features) {
        tables["features"].push_back({cellOf(place.id), position++, each.name, each.kind, each.x, each.y,
                                      each.width, each.depth, cellOf(each.side), each.points,
                                      cellOf(each.holder)});
    }
}

void loadScenarios(const Selection& selection, SharedList<Place>& places) {
    selection.each("place_id, key, value FROM scenario_values", 1, [&](Columns& row) {
        Scenario& scenario = byId(places, row.id<PlaceId>()).scenario;
        const std::string key = row.text();
        if (key == briefingKey.name) {
            scenario.briefing = row.text();
        } else if (key == lastBoundKey.name) {
            scenario.lastBound = row.number();
        } else {
            scenario.deployment.put(key, row.value());
        }
    });
    selection.each(
        "place_id, position, name, kind, x, y, width, depth, side_id, points, holder_id FROM features", 2,
        [&](Columns& row) {
            Scenario& scenario = byId(places, row.id<PlaceId>()).scenario;
            row.number();
            scenario.features.push_back({row.text(), row.text(), row.number(), row.number(), row.number(),
                                         row.number(), row.maybeId<SideId>(), row.number(),
                                         row.maybeId<SideId>()});
        });
}

}  // namespace adjutant::db
