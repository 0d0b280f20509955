#include <algorithm>
#include <map>
#include <ostream>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "cli/calls.h"
#include "json/values.h"
#include "reports/catalogue.h"
#include "reports/draw/style_file.h"
#include "reports/page/page_image.h"
#include "reports/page/selection.h"
#include "reports/war/war_reports.h"
#include "session/queries/contents.h"
#include "session/queries/war_news.h"

namespace adjutant::cli {
namespace {

using reports::Setting;

reports::Paper paperOf(const Call& call, std::vector<std::string>& warnings) {
    reports::Paper paper = reports::Paper::usual();
    if (!call.paper.empty()) {
        paper = call.paper == "letter" ? reports::Paper::letter() : reports::Paper::a4();
    }
    if (call.margin) {
        paper.setMargins(*call.margin);
    }
    paper.style = reports::styleNamed(call.style, &warnings);
    if (call.blackAndWhite) {
        paper.style.palette = reports::Palette::blackAndWhite();
    }
    return call.largePrint ? paper.inLargePrint() : paper;
}

/// Names of one kind add up, and each kind narrows the others.
std::optional<std::set<UnitId>> chosenUnits(const Call& call, const View& view) {
    using Kind = reports::UnitChoice::Kind;
    std::optional<std::set<UnitId>> chosen;
    for (const auto& [kind, names] : std::map<Kind, std::vector<std::string>>{
             {Kind::Side, call.sides},
             {Kind::Player, call.players},
             {Kind::Formation, call.formations},
             {Kind::Place, call.place ? std::vector{*call.place} : std::vector<std::string>{}},
             {Kind::Unit, call.units}}) {
        if (!names.empty()) {
            std::set<UnitId> units = reports::unitsOf(view, kind, names);
            std::erase_if(units, [&](UnitId unit) { return chosen && !chosen->contains(unit); });
            chosen = std::move(units);
        }
    }
    if (chosen && chosen->empty()) {
        throw Refusal("No unit fits all of those choices. Leave one of them out.");
    }
    return chosen;
}

void requireEveryFlagHeeded(const Call& call, const reports::Report& report) {
    const bool byUnits = report.heeds.contains(Setting::Units);
    const std::vector<std::pair<const char*, Setting>> flags{
        {"--side", Setting::Units},
        {"--player", Setting::Units},
        {"--formation", Setting::Units},
        {"--unit", Setting::Units},
        {"--place", byUnits ? Setting::Units : Setting::Place},
        {"--fresh", Setting::Losses},
        {"--size", Setting::Size},
        {"--tables", Setting::Tables},
        {"--deck", Setting::Deck},
        {"--backs", Setting::Backs}};
    for (const auto& [flag, setting] : flags) {
        if (call.given.contains(flag) && !report.heeds.contains(setting)) {
            throw Refusal(fmt::format("{} makes no difference to '{}'. Leave it out.", flag, report.id));
        }
    }
    for (const char* flag : {"--paper", "--margin", "--style", "--large-print", "--black-and-white"}) {
        if (call.given.contains(flag) && call.output.empty()) {
            throw Refusal(fmt::format("{} makes no difference to text. Leave it out{}.", flag,
                                      report.pages ? ", or name a PDF with -o" : ""));
        }
    }
}

/// Only a person at a terminal is shown it, and only for a long job.
reports::Progress progressOn(const Console& console, const char* what) {
    return [&console, what](std::size_t done, std::size_t total) {
        if (console.interactive && total > 50) {
            const std::string line = fmt::format("{} {} of {}. Ctrl+C stops.", what, done, total);
            console.err << fmt::format("\r{:<50}\r", done < total ? line : "") << std::flush;
        }
    };
}

void printPackets(const Call& call, const Session& session) {
    requireEveryFlagHeeded(call, reports::reportNamed("packet"));
    std::vector<std::string> warnings;
    std::vector<std::string> files;
    std::set<std::string> taken;
    for (const View& view :
         call.seat ? std::vector{viewWithNews(session, seatOf(call, session))} : viewsOfPlayers(session)) {
        warnings.clear();
        reports::ReportOptions options{.paper = paperOf(call, warnings), .picture = pictureOf(session, view)};
        options.drawOn(view, *session.rules()->game, session.rules()->book, flagPicturesOf(session, view));
        for (const std::filesystem::path& file :
             reports::writePacket(view, options, pathOf(call.output), taken)) {
            files.push_back(textOf(file));
        }
    }
    warn(call, warnings);
    reply(call, {{"files", files}, {"warnings", warnings}},
          fmt::format("Wrote {} in {}, each as a PDF, as text and as a map.\n",
                      counted(static_cast<int>(taken.size()), "packet", "packets"), call.output));
}

}  // namespace

void printReport(const Call& call) {
    const Session session = openSession(call);
    if (call.subject == everyPacket) {
        printPackets(call, session);
        return;
    }
    const View view = viewWithNews(session, seatOf(call, session));
    const reports::Report& report = reports::reportNamed(call.subject);
    if (view.war && !report.suits(view)) {
        throw Refusal(fmt::format("A war has no '{}'. Print a 'packet' in its place.", report.id));
    }
    requireEveryFlagHeeded(call, report);
    const std::optional<std::set<UnitId>> units =
        report.heeds.contains(Setting::Units) ? chosenUnits(call, view) : std::nullopt;
    if (call.output.empty()) {
        const std::string text = report.text(reports::narrowed(view, units));
        reply(call, {{"text", text}}, text);
        return;
    }
    std::vector<std::string> warnings;
    reports::ReportOptions options{.paper = paperOf(call, warnings),
                                   .losses = !call.fresh,
                                   .place = placeOf(call, session),
                                   .picture = pictureOf(session, view),
                                   .units = units,
                                   .size = static_cast<reports::SheetSize>(call.sheetSize),
                                   .tables = call.tables,
                                   .backs = static_cast<reports::Backs>(call.backs),
                                   .deck = call.deck,
                                   .progress = progressOn(call.console, "Unit")};
    options.drawOn(view, *session.rules()->game, session.rules()->book, flagPicturesOf(session, view));
    const reports::Document document = report.pages(view, options);
    if (report.asImage && reports::namesAnImage(pathOf(call.output))) {
        reports::writeImage(document, pathOf(call.output));
        warn(call, warnings);
        reply(call, {{"file", call.output}, {"warnings", warnings}}, fmt::format("Wrote {}.\n", call.output));
        return;
    }
    std::ranges::copy(reports::writePdf(document, pathOf(call.output), progressOn(call.console, "Page")),
                      std::back_inserter(warnings));
    warn(call, warnings);
    const auto pages = static_cast<int>(document.pages.size());
    Json parts = Json::array();
    for (const auto& [page, title] : document.bookmarks) {
        parts.push_back({{"title", title}, {"page", page + 1}});
    }
    reply(call,
          {{"file", call.output},
           {"pages", pages},
           {"paper", fold(document.paper.name)},
           {"two_sided", document.twoSided},
           {"parts", parts},
           {"warnings", warnings}},
          fmt::format("Wrote {}: {} of {}.{}\n", call.output, counted(pages, "page", "pages"),
                      document.paper.name,
                      document.twoSided ? " Print on both sides, turning on the long edge." : ""));
}

void showStyle(const Call& call) {
    const std::vector<std::string> names = reports::styleNames();
    if (call.subject.empty()) {
        reply(call, {{"styles", names}}, join(names, "\n") + "\n");
    } else if (!call.output.empty()) {
        reports::copyStyle(call.subject, pathOf(call.output));
        reply(call, {{"file", call.output}},
              fmt::format("Wrote {0}. Change it, and print with --style {0}\n", call.output));
    } else if (reports::isStyleFile(call.subject)) {
        std::vector<std::string> warnings;
        reports::styleNamed(call.subject, &warnings);
        warn(call, warnings);
        reply(call, {{"file", call.subject}}, call.subject + " is a sound style.\n");
    } else {
        reply(call, {{"text", reports::styleText(call.subject)}}, reports::styleText(call.subject));
    }
}

}  // namespace adjutant::cli
