#include "exchange/maps/road_file.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/map_editing.h"
#include "exchange/armies/lookalikes.h"
#include "exchange/tables/cell_reader.h"
#include "model/parameters.h"

namespace adjutant {

TableShape roadShape() {
    TableShape shape{.noun = "road",
                     .columns = {{"from", Parameter::Kind::Place}, {"to", Parameter::Kind::Place}},
                     .required = {"from", "to", "phases"},
                     .guesses = {{"start", "from"}, {"origin", "from"}, {"end", "to"}, {"destination", "to"}},
                     .grouping = {"from"}};
    append(shape.columns, roadFields());
    return shape;
}

RoadReport importRoads(Campaign& campaign, std::string_view text, const std::string& file) {
    return importRoads(campaign, readTable({file, std::string(text)}, roadShape()));
}

RoadReport importRoads(Campaign& campaign, const TableFile& table) {
    CellReader reader(table);
    const std::vector<Parameter> columns = roadFields();
    RoadReport report{.warnings = table.warnings};
    std::ranges::copy(lookalikesIn(table, {"from", "to"}), std::back_inserter(report.warnings));
    std::map<std::string, PlaceId> places;
    for (const Place& place : campaign.places) {
        places[fold(place.name)] = place.id;
    }
    const auto placeNamed = [&](const std::string& typed) {
        if (typed.empty()) {
            throw Refusal("It is empty, so the road leads nowhere. Name a place.");
        }
        const std::string name = toText(readValue(nameField(), typed));
        if (!places.contains(fold(name))) {
            campaign.places.put({.id = campaign.newId<PlaceId>("place"), .name = name, .kind = "town"});
            places[fold(name)] = campaign.places.back().id;
            ++report.places;
        }
        return places.at(fold(name));
    };
    for (const TableRow& given : table.rows) {
        const TableRow row = reader.withDefaults(given);
        PlaceId from{};
        PlaceId to{};
        Values fields;
        bool sound = reader.attempt(row, "from", [&] { from = placeNamed(row.cell("from")); });
        sound = reader.attempt(row, "to", [&] { to = placeNamed(row.cell("to")); }) && sound;
        if (reader.readCells(row, columns, fields) && sound) {
            reader.attempt(row, "to", [&] { addRoad(campaign, from, to, fields); });
            ++report.roads;
        }
    }
    reader.refuseIfAny("Nothing was imported.");
    return report;
}

}  // namespace adjutant
