#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "campaign/state/names.h"
#include "cli/calls.h"
#include "exchange/armies/exporter.h"
#include "exchange/armies/library.h"
#include "exchange/maps/geojson.h"
#include "json/values.h"
#include "session/amendments.h"
#include "session/queries/contents.h"

namespace adjutant::cli {
namespace {

ReadOptions readOptionsOf(const Call& call, const TableShape& shape) {
    ReadOptions options{.sheet = call.sheet,
                        .encoding = call.encoding,
                        .leftOut = {call.leftOut.begin(), call.leftOut.end()},
                        .phaseLength = call.phaseLength};
    for (const std::string& pair : call.mappings) {
        options.addMapping(pair, shape);
    }
    for (const std::string& pair : call.defaults) {
        options.addDefault(pair, shape);
    }
    if (!call.side.empty() && shape.find("side") != nullptr) {
        options.defaults["side"] = tidy(call.side);
    }
    return options;
}

void importRoads(const Call& call) {
    Session session = openSession(call);
    const TableFile roads = readMapTable(readSource(pathOf(call.roads)), roadShape(),
                                         readOptionsOf(call, roadShape()), session.state().campaign.places);
    const RoadReport report =
        call.dryRun ? tryRoads(session.state(), roads) : adjutant::importRoads(session, roads);
    warn(call, report.warnings);
    reply(call,
          {{"roads", report.roads},
           {"places", report.places},
           {"dry_run", call.dryRun},
           {"warnings", report.warnings}},
          fmt::format("{} {} and {}.\n", call.dryRun ? "This would add" : "Added",
                      counted(report.roads, "road", "roads"), counted(report.places, "place", "places")));
}

void importTowns(const Call& call) {
    Session session = openSession(call);
    const TableShape shape = townShape(session.rules()->game->spec());
    const TableFile towns =
        readMapTable(readSource(pathOf(call.places)), shape, readOptionsOf(call, shape), {});
    const TownReport report =
        call.dryRun ? tryTowns(session.state(), towns) : adjutant::importTowns(session, towns);
    warn(call, report.warnings);
    reply(call,
          {{"added", report.added},
           {"updated", report.revised},
           {"dry_run", call.dryRun},
           {"warnings", report.warnings}},
          fmt::format("{} {} and {} {}.\n", call.dryRun ? "This would add" : "Added",
                      counted(report.added, "place", "places"), call.dryRun ? "revise" : "revised",
                      report.revised));
}

Source rosterSource(const Call& call, const std::string& game) {
    if (call.army.empty()) {
        return readSource(pathOf(call.subject));
    }
    return Library().find(game, call.army).source();
}

Json describeArmy(const SavedArmy& army) {
    return {{"name", army.label.name},
            {"rules", army.label.rules},
            {"side", army.label.side},
            {"units", army.units},
            {"file", textOf(army.path)}};
}

}  // namespace

void importRoster(const Call& call) {
    if (!call.roads.empty() || !call.places.empty()) {
        call.places.empty() ? importRoads(call) : importTowns(call);
        return;
    }
    Session session = openSession(call);
    const TableShape shape = rosterShape(session.rules()->game->spec());
    const TableFile roster = readTable(rosterSource(call, shape.game), shape, readOptionsOf(call, shape));
    const ImportOptions options{call.update, call.numberRepeats};
    const ImportReport report = call.dryRun ? tryRoster(session.state(), roster, options)
                                            : adjutant::importRoster(session, roster, options);
    warn(call, report.warnings);
    std::string text;
    for (const Change& change : report.changes) {
        text += change.describe() + "\n";
    }
    text += fmt::format(
        "{} {}{}.\n", call.dryRun ? "This would add" : "Added", counted(report.total.added, "unit", "units"),
        call.update ? fmt::format(" and {} {}", call.dryRun ? "revise" : "revised", report.total.updated)
                    : "");
    const Json changes = arrayOf(report.changes, [](const Change& change) {
        return Json{
            {"name", change.name}, {"field", change.field}, {"old", change.before}, {"new", change.after}};
    });
    reply(call,
          {{"added", report.total.added},
           {"updated", report.total.updated},
           {"changes", changes},
           {"dry_run", call.dryRun},
           {"warnings", report.warnings}},
          text);
}

void exportArmies(const Call& call) {
    const Session session = openSession(call);
    const View view = viewOf(session.state(), seatOf(call, session).side);
    const Roster roster = rosterOf(view, session.rules()->game->spec(), {.fresh = call.fresh});
    exportRoster(roster, {.rules = view.gameId, .name = view.title}, pathOf(call.output));
    reply(call, {{"file", call.output}, {"units", roster.units}},
          fmt::format("Wrote {}: {}.\n", call.output, counted(roster.units, "unit", "units")));
}

void listArmies(const Call& call) {
    const Library library;
    std::vector<std::string> warnings;
    const std::vector<SavedArmy> armies = library.armies(call.rules, &warnings);
    warn(call, warnings);
    std::string text = armies.empty() ? "The library has no such army yet. Add one with 'save-army'.\n" : "";
    for (const SavedArmy& army : armies) {
        text += fmt::format("{} ({}, {})\n", army.label.name, army.label.rules,
                            counted(army.units, "unit", "units"));
    }
    reply(call, {{"folder", textOf(library.folder())}, {"armies", arrayOf(armies, describeArmy)}}, text);
}

void saveArmy(const Call& call) {
    const Session session = openSession(call);
    const SideId side = findSide(session.state().campaign, call.subject);
    const View view = viewOf(session.state(), std::nullopt);
    const Library library;
    const std::string name = call.army.empty() ? view.nameOf(side) : call.army;
    if (!call.replace && library.holds(view.gameId, name)) {
        throw Refusal(fmt::format(
            "The library already has an army named {}. Give another --name, or add --replace.", name));
    }
    const SavedArmy army = library.save({.rules = view.gameId, .name = name},
                                        rosterOf(view, session.rules()->game->spec(), {side, call.fresh}));
    reply(
        call, describeArmy(army),
        fmt::format("Saved {} to the library: {}.\n", army.label.name, counted(army.units, "unit", "units")));
}

void deleteArmy(const Call& call) {
    const SavedArmy army = Library().find(call.rules, call.army);
    // There is no undo for this, so a beginning is not enough.
    if (fold(army.label.name) != fold(call.army)) {
        throw Refusal(fmt::format("To delete {}, give its name in full.", army.label.name));
    }
    Library::remove(army);
    reply(call, describeArmy(army), fmt::format("Deleted {} from the library.\n", army.label.name));
}

}  // namespace adjutant::cli
