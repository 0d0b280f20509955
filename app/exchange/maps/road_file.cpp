#include "exchange/maps/road_file.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/map_editing.h"
#include "exchange/armies/lookalikes.h"
#include "exchange/maps/town_file.h"
#include "exchange/tables/cell_reader.h"
#include "model/parameters.h"

namespace adjutant {

namespace {

/// Turns the lengths of a file into whole phases.
class Ruler {
public:
    explicit Ruler(const std::string& phaseLength)
        : each_(phaseLength.empty() ? hundredths : read("the length of a phase", phaseLength)) {}

    std::string phasesFor(const std::string& cell) {
        const int length = read("phases", cell);
        roundedUp += length % each_ != 0 ? 1 : 0;
        return std::to_string((length + each_ - 1) / each_);
    }

    int roundedUp = 0;

private:
    static constexpr int hundredths = 100;

    /// Past two places, anything at all counts as one more hundredth.
    static int read(const std::string& name, const std::string& text) {
        const Parameter length{
            .name = name, .kind = Parameter::Kind::Decimal, .least = 1, .most = 99'999'900};
        const std::size_t point = text.find('.');
        const std::size_t cut = point == std::string::npos ? text.size() : std::min(text.size(), point + 3);
        const bool figures = text.find_first_not_of("0123456789", cut) == std::string::npos;
        return std::get<int>(readValue(length, figures ? text.substr(0, cut) : text)) +
               (figures && text.find_first_not_of('0', cut) != std::string::npos ? 1 : 0);
    }

    int each_;
};

/// Lists often give each road from both its ends. Says whether this row is the way back along one that it has
/// given.
bool takeAsWayBack(Road& road, const Values& fields) {
    if (road.oneWay || fields.get(Key<bool>{"one-way"})) {
        return false;
    }
    if (const int phases = fields.get(Key<int>{"phases"}); phases != road.phases) {
        throw Refusal(
            fmt::format("It is {} this way, but {} the other. Make them agree, or make both one-way.",
                        counted(phases, "phase", "phases"), road.phases));
    }
    road.toEdge = fields.find(Key<std::string>{"from-edge"}).value_or(road.toEdge);
    road.fromEdge = fields.find(Key<std::string>{"to-edge"}).value_or(road.fromEdge);
    road.closedThrough = fields.get(Key<bool>{"closed"}) ? Road::untilReopened : road.closedThrough;
    return true;
}

void warnOfLengths(const TableFile& table, const Ruler& ruler, std::vector<std::string>& warnings) {
    if (table.phaseLength.empty() && keywordFor(table.headingOf("phases")) != "phases") {
        warnings.push_back(fmt::format(
            "One of '{}' is taken for one phase. To scale them, give the length of a phase (--phase-length).",
            table.headingOf("phases")));
    }
    if (ruler.roundedUp > 0) {
        warnings.push_back(counted(ruler.roundedUp, "length is", "lengths are") +
                           " rounded up to whole phases.");
    }
}

}  // namespace

TableShape roadShape() {
    TableShape shape{.noun = "road",
                     .columns = {{"from", Parameter::Kind::Place}, {"to", Parameter::Kind::Place}},
                     .required = {"from", "to", "phases"},
                     .guesses = {{"start", "from"}, {"origin", "from"}, {"end", "to"}, {"destination", "to"}},
                     .grouping = {"from"}};
    for (const char* heading : {"length", "distance", "miles", "km", "kilometres", "kilometers", "leagues"}) {
        shape.guesses[heading] = "phases";
    }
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
    std::ranges::copy(lookalikesIn(table, {"from", "to"}, namesOfAll(campaign.places)),
                      std::back_inserter(report.warnings));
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
    Ruler ruler(table.phaseLength);
    std::map<std::pair<PlaceId, PlaceId>, RoadId> added;
    for (const TableRow& given : table.rows) {
        TableRow row = reader.withDefaults(given);
        PlaceId from{};
        PlaceId to{};
        Values fields;
        bool sound = reader.attempt(row, "from", [&] { from = placeNamed(row.cell("from")); });
        sound = reader.attempt(row, "to", [&] { to = placeNamed(row.cell("to")); }) && sound;
        sound = reader.attempt(row, "phases",
                               [&] { row.cells["phases"] = ruler.phasesFor(row.cell("phases")); }) &&
                reader.readCells(row, columns, fields) && sound;
        if (!sound) {
            continue;
        }
        reader.attempt(row, "to", [&] {
            const auto back = added.find({to, from});
            if (back == added.end() || !takeAsWayBack(byId(campaign.roads, back->second), fields)) {
                addRoad(campaign, from, to, fields);
                added[{from, to}] = campaign.roads.back().id;
                ++report.roads;
            }
        });
    }
    warnOfLengths(table, ruler, report.warnings);
    reader.refuseIfAny("Nothing was imported.");
    dropUnusedTable(campaign);
    return report;
}

}  // namespace adjutant
