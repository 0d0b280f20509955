#include "gui/map/campaign_dialogs.h"

#include <sstream>

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"
#include "campaign/edit/settings.h"
#include "gui/armies/import_dialog.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "reports/campaign/campaign_reports.h"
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

void askForPicture(wxWindow* parent, Controller& controller) {
    if (const auto path = askWhatToOpen(parent, {"A picture for the map", pictureFiles})) {
        const std::string bytes = readWholeFile(*path);
        const reports::Picture readable(bytes);
        controller.setPicture(bytes);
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
