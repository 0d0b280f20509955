#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "base/file_names.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/state/seat.h"
#include "reports/map/map_report.h"
#include "reports/page/page_image.h"
#include "reports/war/tidings.h"
#include "reports/war/war_reports.h"

namespace adjutant::reports {
namespace {

std::string addresseeOf(const View& view) {
    warOf(view);
    if (!view.viewer) {
        throw Refusal(
            "A packet is for one player's eyes. Say whose it is with --as, or print 'packets' for all of "
            "them.");
    }
    return view.player.empty() ? view.nameOf(*view.viewer) : view.player;
}

/// A player knows the purse of those whom he commands.
std::vector<ForceView> commandOf(const View& view) {
    std::vector<ForceView> forces = view.war->forces;
    std::erase_if(forces,
                  [&](const ForceView& force) { return !byId(view.war->players, force.player).purse; });
    return forces;
}

std::string openingOf(const View& view) {
    const WarView& war = *view.war;
    if (war.step == War::Step::Over) {
        return verdictOf(view);
    }
    const std::string weather =
        war.weather.empty() ? "" : fmt::format(" The weather is {}.", fold(labelFor(war.weather)));
    return fmt::format("It is {}.{} Foot march {} of road in the turn, and horse {}.{}{}", view.time, weather,
                       counted(war.pace.foot, "phase", "phases"), war.pace.mounted,
                       war.lastTurn ? fmt::format(" The war ends with turn {}.", *war.lastTurn) : "",
                       war.pointsToWin ? fmt::format(" A side with {} wins at once.",
                                                     counted(*war.pointsToWin, "point", "points"))
                                       : "");
}

std::vector<std::string> ownNewsOf(const View& view, bool ledger) {
    std::vector<std::string> lines;
    for (const NewsItem& item : view.war->news) {
        if (item.event.audience != Audience::Public && (item.event.kind == "war-ledger") == ledger) {
            lines.push_back(item.text);
        }
    }
    return lines;
}

Tidings accountsOf(const View& view) {
    Tidings accounts{view.war->hasMoney ? "Your places and your ledger" : "Your places"};
    for (const Place& place : view.places) {
        const TownView town = view.war->town(place.id);
        if (place.holder != view.viewer ||
            !Seat{view.viewer, view.player}.speaksFor({view.viewer, town.player})) {
            continue;
        }
        std::vector<std::string> facts{counted(place.points, "point", "points")};
        for (const auto& [name, figure] : {std::pair{"income", view.war->hasMoney ? town.income : 0},
                                           {"walls", town.walls},
                                           {"stores", town.stores.value_or(0)}}) {
            facts.push_back(figure > 0 ? fmt::format("{} {}", name, figure) : "");
        }
        facts.insert(facts.end(), {town.depot ? "a depot" : "", town.besieged ? "besieged" : ""});
        std::erase(facts, "");
        accounts.lines.push_back(fmt::format("{}: {}.", place.name, join(facts)));
    }
    std::ranges::copy(ownNewsOf(view, true), std::back_inserter(accounts.lines));
    for (const PlayerView& player : view.war->players) {
        if (view.war->hasMoney && player.purse) {
            accounts.lines.push_back(fmt::format("{} has {} to spend.", player.name, *player.purse));
        }
    }
    return accounts;
}

std::vector<Tidings> newsForPacket(const View& view) {
    Tidings everyones{"The news"};
    for (const Tidings& tidings : publicTidingsOf(view)) {
        std::ranges::copy(tidings.lines, std::back_inserter(everyones.lines));
    }
    return {{"What has happened to you", ownNewsOf(view, false)}, everyones};
}

std::vector<Tidings> standingForPacket(const View& view) {
    Tidings seen{"The enemy"};
    std::ranges::transform(view.sightings, std::back_inserter(seen.lines), &SightingView::text);
    if (seen.lines.empty()) {
        seen.lines.emplace_back("Nothing has been seen of him lately.");
    }
    return {seen, accountsOf(view), {"The score", scoreLines(view)}};
}

std::string standingOrderOf(const ForceView& force) {
    return force.order ? "Ordered " + force.orderText + "." : "";
}

std::string adviceOnOrders(const View& view) {
    return std::string(
               "An order stands until it is done or replaced, so leave a line empty for no change. The "
               "stance is attack or evade. To send part of a force, name its officer or a unit.") +
           (view.war->hasMoney
                ? " You may also write: recruit TYPE at PLACE; replace UNIT; transfer 5 to PLAYER."
                : "");
}

void setTidings(PageFlow& flow, const std::vector<Tidings>& all) {
    for (const Tidings& tidings : all) {
        if (!tidings.lines.empty()) {
            flow.heading(tidings.heading, flow.view().viewer);
        }
        for (const std::string& line : tidings.lines) {
            flow.paragraph(line);
        }
    }
}

void setForce(PageFlow& flow, const ForceView& force) {
    const View& view = flow.view();
    flow.subheading(describeForce(view, force));
    if (force.order) {
        flow.note(standingOrderOf(force));
    }
    Table table{.columns = {{"Unit", 5},
                            {"Type", 3.5},
                            {labelFor(view.words.formation), 4},
                            {labelFor(view.words.boxes), 1.6, Align::Right}}};
    for (const UnitId id : force.units) {
        const UnitView& unit = byId(view.units, id);
        const UnitRecord& record = unit.record.value();
        table.rows.push_back({unit.name, unit.typeName,
                              record.formation ? view.nameOf(*record.formation) : "",
                              fmt::format("{} of {}", record.strength, record.fullStrength)});
    }
    flow.table(table);
}

void setOrderForm(PageFlow& flow) {
    const View& view = flow.view();
    flow.heading("Your orders", view.viewer);
    flow.note(adviceOnOrders(view));
    Table form{.columns = {{"Who", 4}, {"Now", 4}, {"To", 3.5}, {"Via", 3.5}, {"Evade", 1.3, Align::Centre}}};
    for (const ForceView& force : commandOf(view)) {
        form.rows.push_back({force.name, force.where, Table::writingBox, Table::writingBox, Table::tickBox});
    }
    form.rows.insert(form.rows.end(), 2,
                     {Table::writingBox, "", Table::writingBox, Table::writingBox, Table::tickBox});
    flow.table(form);
}

Document mapOfPacket(const View& view, const ReportOptions& options, bool mayTurn) {
    return mapReport(view, Underlay(options.picture, options.paper.style.palette.savesInk), options.paper,
                     mayTurn);
}

}  // namespace

std::string occasionOf(const View& view) {
    return view.war->step == War::Step::Over ? "the end" : fmt::format("turn {}", view.war->turn);
}

Document packet(const View& view, const ReportOptions& options) {
    const std::string reader = addresseeOf(view);
    ReportOptions unnumbered = options;
    unnumbered.paper.numbered = false;
    PageFlow flow(view, unnumbered.paper);
    flow.startPage({fmt::format("{}: {}", reader, occasionOf(view)), view.viewer});
    flow.paragraph(openingOf(view));
    setTidings(flow, newsForPacket(view));
    flow.heading("Your forces", view.viewer);
    for (const ForceView& force : commandOf(view)) {
        setForce(flow, force);
    }
    setTidings(flow, standingForPacket(view));
    if (view.war->step != War::Step::Over) {
        setOrderForm(flow);
    }
    Document document = flow.finish("packet for " + reader);
    document.pages.push_back(mapOfPacket(view, unnumbered, false).pages.front());
    for (std::size_t index = 0; auto& page : document.pages) {
        page = [draw = page, paper = options.paper,
                folio = folioOf(index++, document.pages.size())](const Canvas& canvas) {
            draw(canvas);
            drawFolio(canvas, paper, folio);
        };
    }
    return document;
}

std::string packetText(const View& view) {
    const std::string reader = addresseeOf(view);
    Tidings forces{"Your forces"};
    std::string form;
    for (const ForceView& force : commandOf(view)) {
        forces.lines.push_back(tidy(describeForce(view, force) + ". " + standingOrderOf(force)));
        for (const UnitId id : force.units) {
            const UnitView& unit = byId(view.units, id);
            forces.lines.push_back(fmt::format("  {} ({}): {} of {}", unit.name, unit.typeName,
                                               unit.record->strength, unit.record->fullStrength));
        }
        form += fmt::format("{} ({}): to ______ via ______ stance ______\n", force.name, force.where);
    }
    const std::string text = fmt::format("{}: packet for {}\n\n{}\n", view.title, reader, openingOf(view)) +
                             textOfTidings(newsForPacket(view)) + textOfTidings({forces}) +
                             textOfTidings(standingForPacket(view));
    return view.war->step == War::Step::Over
               ? text
               : fmt::format("{}\n{}\n# {}\n{}", text, orderFormHeading, adviceOnOrders(view), form);
}

std::vector<std::filesystem::path> writePacket(const View& view, const ReportOptions& options,
                                               const std::filesystem::path& folder,
                                               std::set<std::string>& taken) {
    constexpr int longestStem = 40;
    const std::string plain = join(split(addresseeOf(view), std::string(forbiddenInNames) + "."), " ");
    const std::string name = plain.empty() || lengthOf(plain) > longestStem ? "Player" : plain;
    int copy = 1;
    while (!taken.insert(fold(numberedName(name, copy))).second) {
        ++copy;
    }
    const auto named = [&](const char* ending) {
        return folder / pathOf(fmt::format("{} - {}{}", numberedName(name, copy), occasionOf(view), ending));
    };
    makeFolder(folder);
    writePdf(packet(view, options), named(".pdf"));
    writeWholeFile(named(".txt"), packetText(view));
    writeImage(mapOfPacket(view, options, true), named(".png"));
    return {named(".pdf"), named(".txt"), named(".png")};
}

}  // namespace adjutant::reports
