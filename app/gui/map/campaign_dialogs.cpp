#include "gui/map/campaign_dialogs.h"

#include <sstream>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/edit/settings.h"
#include "exchange/armies/army_file.h"
#include "exchange/maps/geojson.h"
#include "gui/armies/import_dialog.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/catalogue.h"
#include "reports/page/page_image.h"
#include "session/queries/contents.h"
#include "session/queries/log.h"

namespace adjutant::gui {

void askForOptions(wxWindow* parent, Controller& controller) {
    FormValues now;
    for (const Parameter& option : optionFields()) {
        now[option.name] = std::to_string(controller.view().settings.get(Key<int>{option.name}));
    }
    settingsInForm(parent, controller, {"set", "Recovery and calendar", optionFields()}, now);
}

void askForRoadFile(wxWindow* parent, Controller& controller) {
    if (const auto path = askWhatToOpen(parent, {"Import roads", listFiles})) {
        previewRoads(parent, controller, readSource(*path));
    }
}

void askForTownFile(wxWindow* parent, Controller& controller) {
    if (const auto path = askWhatToOpen(parent, {"Import towns", listFiles})) {
        previewTowns(parent, controller, readSource(*path));
    }
}

void askForArmyFile(wxWindow* parent, Controller& controller) {
    if (const auto path = askWhatToOpen(parent, {"Import armies", listFiles})) {
        previewRoster(parent, controller, readSource(*path));
    }
}

void askForPicture(wxWindow* parent, Controller& controller) {
    const auto path =
        askWhatToOpen(parent, {"A picture, or coasts and rivers, for the map",
                               "Pictures and GeoJSON|*.png;*.jpg;*.jpeg;*.PNG;*.JPG;*.geojson;*.json"});
    if (!path) {
        return;
    }
    const Source source = readSource(*path);
    if (looksLikeJson(source.bytes)) {
        controller.setPicture(bytesOfOutlines(readOutlines(source)));
    } else {
        const reports::Size size = reports::Picture(source.bytes).size();
        controller.setPicture(source.bytes,
                              static_cast<int>(MapPoint::pictureWidth * size.height / size.width));
    }
}

void askToSaveMap(wxWindow* parent, Controller& controller) {
    if (auto path = askWhereToSave(parent, {"Save the referee's map", "PNG or SVG|*.png;*.svg"}, "Map.png")) {
        *path += reports::namesAnImage(*path) ? "" : ".png";
        const View& view = controller.view();
        reports::writeImage(
            reports::reportNamed("map").pages(
                view, {.paper = reports::Paper::usual(), .picture = pictureOf(controller.session(), view)}),
            *path);
        controller.say(fmt::format("The map is saved as {}.", textOf(path->filename())));
    }
}

void showChecklist(wxWindow* parent, Controller& controller) {
    TableRows rows;
    // Not `split`, which would trim away the indents that group the lines.
    std::istringstream lines(reports::checklistText(viewOf(controller.state(), std::nullopt)));
    for (std::string line; std::getline(lines, line);) {
        rows.push_back({line});
    }
    if (showTable(parent, "Pencil checklist",
                  "This brings the paper sheets up to date without printing them again.", {{"To do", 900}},
                  rows, "The sheets are up to &date")) {
        controller.perform({"pencilled"});
    }
}

void showServiceRecord(wxWindow* parent, Controller& controller, Parameter::Kind kind, int id) {
    const ServiceRecord record =
        serviceRecordOf(controller.session(), kind, referenceTo(controller.view(), kind, id), std::nullopt);
    TableRows rows;
    for (const LogEntry& entry : record.entries) {
        const std::string when =
            entry.bound ? fmt::format("{}, {} {}", entry.place, controller.view().words.bound, *entry.bound)
                        : "";
        for (const Line& line : entry.lines) {
            rows.push_back({&line == entry.lines.data() ? when : "", line.text});
        }
    }
    showTable(parent, "Service record", record.name + (rows.empty() ? " has nothing on record yet." : ""),
              {{"During", 200}, {"What happened", 800}}, rows);
}

}  // namespace adjutant::gui
