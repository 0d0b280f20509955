#include "reports/catalogue.h"

#include "campaign/view/board_view.h"
#include "reports/board/board_report.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/map/map_report.h"
#include "reports/pack/cards.h"
#include "reports/pack/gap_form.h"
#include "reports/pack/pack.h"
#include "reports/pack/quick_reference.h"
#include "reports/pack/scenario_sheet.h"
#include "reports/page/selection.h"
#include "reports/sheets/data_sheets.h"
#include "reports/sheets/labels.h"
#include "reports/sheets/roster.h"
#include "reports/war/war_reports.h"

namespace adjutant::reports {
namespace {

using Options = const ReportOptions&;

Document mapPages(const View& view, Options options) {
    // One table has no map but its board.
    if (view.places.size() == 1 && !view.boards.empty()) {
        return deploymentMap(view, options.place, options.paper);
    }
    return mapReport(view, Underlay(options.picture, options.paper.style.palette.savesInk), options.paper);
}

std::string boardAdvice(const View& view) {
    const bool setUp =
        std::ranges::any_of(view.boards, [](const auto& each) { return !each.second->isBare(); });
    return setUp ? "Set up the table from it." : "";
}

}  // namespace

const std::vector<Report>& catalogue() {
    using enum Setting;
    static const std::vector<Report> all{
        {.id = "sheets",
         .title = "Data sheets",
         .pages = [](const View& view,
                     Options options) { return dataSheets(narrowed(view, options.units), options); },
         .heeds = {Units, Losses, Size, Tables}},
        {.id = "pack",
         .title = "The game pack",
         .pages = gamePack,
         .heeds = {Units, Losses, Size, Tables, Backs}},
        {.id = "blanks", .title = "Blank sheets", .pages = blankSheets, .heeds = {Size, Tables}},
        {.id = "cards", .title = "Cards and tokens", .pages = cards, .heeds = {Deck, Backs}},
        {.id = "reference", .title = "Quick reference", .pages = quickReference},
        {.id = "roster",
         .title = "Roster",
         .pages = [](const View& view,
                     Options options) { return roster(narrowed(view, options.units), options); },
         .heeds = {Units, Losses}},
        {.id = "labels",
         .title = "Base labels",
         .pages = [](const View& view,
                     Options options) { return baseLabels(narrowed(view, options.units), options.paper); },
         .heeds = {Units}},
        {.id = "scenario",
         .title = "Scenario",
         .pages = [](const View& view,
                     Options options) { return scenarioSheets(view, options.place, options.paper); },
         .heeds = {Place},
         .inPack =
             [](const View& view) {
                 return std::ranges::all_of(view.places, &Scenario::isBlank, &Place::scenario)
                            ? ""
                            : "Read it out, and set up the table from it.";
             }},
        {.id = "map",
         .title = "The map",
         .pages = mapPages,
         .inPack =
             [](const View& view) {
                 return view.roads.empty() || view.places.size() > mostPlacesDrawn ? ""
                                                                                   : "For planning marches.";
             },
         .asImage = true},
        {.id = "board",
         .title = "Deployment map",
         .pages = [](const View& view,
                     Options options) { return deploymentMap(view, options.place, options.paper); },
         .heeds = {Place},
         .inPack = boardAdvice},
        {.id = "packet",
         .title = "A player's packet",
         .pages = packet,
         .text = packetText,
         .in = Report::In::War,
         .forOneSeat = true},
        {.id = "gazette",
         .title = "The gazette",
         .pages = gazette,
         .text = gazetteText,
         .in = Report::In::War},
        {.id = "briefing",
         .title = "A side's briefing",
         .pages = [](const View& view,
                     Options options) { return briefing(narrowed(view, options.units), options.paper); },
         .text = briefingText,
         .heeds = {Units},
         .in = Report::In::LinkedTables,
         .forOneSeat = true},
        {.id = "report",
         .title = "After-action report",
         .pages = [](const View& view,
                     Options options) { return afterActionReport(view, options.place, options.paper); },
         .heeds = {Place}},
        {.id = "slip",
         .title = "Battle slip, for no laptop",
         .pages = [](const View& view,
                     Options options) { return battleSlip(view, options.place, options.paper); },
         .heeds = {Place},
         .inPack =
             [](const View& view) {
                 return hasBattlefield(view) ? "Write the result here, to type in afterwards." : "";
             }},
        {"gaps", "Form for the Gap Game",
         [](const View& view, Options options) { return gapForm(view, options.paper); }},
        {"checklist", "Checklist for the paper sheets", nullptr, checklistText, {Units}},
    };
    return all;
}

const Report& reportNamed(const std::string& id) {
    const auto found = std::ranges::find(catalogue(), id, &Report::id);
    if (found == catalogue().end()) {
        throw std::logic_error("there is no report '" + id + "'");
    }
    return *found;
}

}  // namespace adjutant::reports
