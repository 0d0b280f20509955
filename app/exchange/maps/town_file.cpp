#include "exchange/maps/town_file.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/state/geography.h"
#include "campaign/war/players.h"
#include "exchange/armies/lookalikes.h"
#include "exchange/tables/cell_reader.h"

namespace adjutant {
namespace {

/// From "51.75", "51,75" or "1.26° W".
double degreesIn(const std::string& cell, const std::string& name, double most, std::string_view compass) {
    std::string plain = fold(cell);
    std::ranges::replace(plain, ',', '.');
    std::istringstream text(plain.starts_with("\u2212") ? "-" + plain.substr(3) : plain);
    text.imbue(std::locale::classic());
    double degrees = 0;
    std::string rest;
    const bool isNumber = static_cast<bool>(text >> degrees);
    std::getline(text, rest);
    rest = tidy(rest);
    rest = rest.starts_with("\u00b0") ? tidy(rest.substr(2)) : rest;
    if (!isNumber || std::abs(degrees) > most || rest.size() > 1 ||
        compass.find(rest) == std::string_view::npos) {
        throw Refusal(fmt::format("'{0}' will not do for {1}. Give degrees from -{2} to {2}, such as 51.75.",
                                  cell, name, most));
    }
    return rest == compass.substr(1) ? -std::abs(degrees) : degrees;
}

bool readPlacing(CellReader& reader, const TableRow& row, Values& fields) {
    if (row.cell("latitude").empty() && row.cell("longitude").empty()) {
        return true;
    }
    double latitude = 0;
    double longitude = 0;
    const bool north = reader.attempt(
        row, "latitude", [&] { latitude = degreesIn(row.cell("latitude"), "latitude", 90, "ns"); });
    const bool east = reader.attempt(
        row, "longitude", [&] { longitude = degreesIn(row.cell("longitude"), "longitude", 180, "ew"); });
    const MapPoint point = pointAt(latitude, longitude);
    fields.put("x", point.x);
    fields.put("y", point.y);
    return north && east;
}

/// An owner who is not there yet is remembered, since the towns often come before the armies.
void writeOwner(Campaign& campaign, PlaceId place, const std::string& owner,
                std::set<std::string>& strangers) {
    if (!owner.empty() && !giveTown(campaign, place, owner)) {
        giveTown(campaign, place, "");
        byId(campaign.war.towns, place).claim = owner;
        strangers.insert(owner);
    }
}

}  // namespace

TableShape townShape(const GameSpec& game) {
    TableShape shape{
        .noun = "place",
        .columns = placeEditor().fields(game),
        .required = {"name"},
        .synonyms = {{"lat", "latitude"}, {"lon", "longitude"}, {"long", "longitude"}, {"lng", "longitude"}},
        .guesses = {{"town", "name"}, {"place", "name"}, {"city", "name"}}};
    append(shape.columns, {{"latitude", Parameter::Kind::Name}, {"longitude", Parameter::Kind::Name}});
    return shape;
}

TownReport importTowns(Campaign& campaign, const Game& game, const TableFile& table) {
    CellReader reader(table);
    TownReport report{.warnings = table.warnings};
    std::ranges::copy(lookalikesIn(table, {"name"}, namesOfAll(campaign.places)),
                      std::back_inserter(report.warnings));
    std::map<std::string, PlaceId> known;
    for (const Place& place : campaign.places) {
        known[fold(place.name)] = place.id;
    }
    const std::vector<Parameter> columns = placeEditor().fields(game.spec());
    std::map<std::string, int> rows;
    std::set<std::string> strangers;
    for (const TableRow& given : table.rows) {
        const TableRow row = reader.withDefaults(given);
        Values fields;
        const bool sound = reader.readCells(row, columns, fields);
        if (!readPlacing(reader, row, fields) || !sound) {
            continue;
        }
        reader.attempt(row, "name", [&] {
            const std::string name = fold(fields.get(Key<std::string>{"name"}));
            if (const auto [earlier, first] = rows.try_emplace(name, row.row); !first) {
                throw Refusal(fmt::format("{} is in row {} too. Give each place its own name.",
                                          row.cell("name"), earlier->second));
            }
            const std::string owner = fields.get(Key<std::string>{"owner"});
            if (!owner.empty()) {
                fields.erase("owner");
            }
            const bool isNew = !known.contains(name);
            if (isNew) {
                known[name] =
                    campaign.places.put({.id = campaign.newId<PlaceId>("place"), .kind = "town"}).id;
            }
            ++(isNew ? report.added : report.revised);
            placeEditor().write(campaign, game, {numberOf(known.at(name))}, fields);
            writeOwner(campaign, known.at(name), owner, strangers);
        });
    }
    reader.refuseIfAny("Nothing was imported.");
    if (!strangers.empty()) {
        report.warnings.push_back(
            fmt::format("No side or player is named {} yet. Each gets those places once a roster names him.",
                        listOf({strangers.begin(), strangers.end()}, "or")));
    }
    if (!rows.contains("table a")) {
        dropUnusedTable(campaign);
    }
    return report;
}

void dropUnusedTable(Campaign& campaign) {
    const Place first = campaign.places.front();
    const bool isUsed =
        std::ranges::any_of(campaign.war.postings,
                            [&](const Posting& each) { return each.spot.place == first.id; }) ||
        !campaign.roadsAt({first.id}).empty() ||
        std::ranges::count(campaign.battles, first.id, &BattleState::place) > 0;
    if (campaign.war.isOn() && first.name == "Table A" && campaign.places.size() > 1 && !isUsed) {
        placeEditor().remove(campaign, numberOf(first.id));
    }
}

}  // namespace adjutant
