#include "desk/umpire.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "reports/war/tidings.h"
#include "reports/war/war_reports.h"
#include "session/queries/contents.h"
#include "session/queries/odds_report.h"
#include "session/queries/war_news.h"

namespace adjutant {

std::string nextThingInWar(const View& view) {
    const WarView& war = *view.war;
    if (war.step == War::Step::Over) {
        return verdictOf(view);
    }
    if (view.roads.empty() || war.forces.empty()) {
        return "A war needs towns, roads and armies. Import each from a spreadsheet, or double-click the map "
               "to add a town.";
    }
    if (!war.contacts.empty()) {
        return counted(static_cast<int>(war.contacts.size()), "contact is", "contacts are") +
               " still to be settled.";
    }
    if (war.step == War::Step::Contacts) {
        return "Nothing is left to settle. End the turn.";
    }
    std::vector<std::string> replied;
    std::vector<std::string> silent;
    for (const PlayerView& player : war.players) {
        if (player.replied && std::ranges::count(war.forces, player.id, &ForceView::player) > 0) {
            (*player.replied ? replied : silent).push_back(player.name);
        }
    }
    if (silent.empty()) {
        return "Everyone has sent orders. Move them.";
    }
    return (replied.empty() ? "" : "Orders are in from " + listOf(replied, "and") + ". ") + "Waiting for " +
           listOf(silent, "and") + ".";
}

std::vector<std::string> stateOfWar(const View& view) {
    const WarView& war = *view.war;
    std::vector<std::string> lines = reports::scoreLines(view);
    if (const std::string doubt = doubtOfVictory(view); !doubt.empty()) {
        lines.push_back(doubt);
    }
    for (const PlayerView& player : war.players) {
        if (player.purse) {
            lines.insert(lines.end(),
                         {"", war.hasMoney ? fmt::format("{}, with a purse of {}", player.name, *player.purse)
                                           : player.name});
        }
        for (const ForceView& force : war.forces) {
            if (player.purse && force.player == player.id) {
                lines.push_back(describeForce(view, force) +
                                (force.order ? "; ordered " + force.orderText : "") + ".");
            }
        }
    }
    return lines;
}

Request requestAbout(const ContactView& contact, const std::string& action) {
    return {action, {{"contact", std::to_string(contact.number)}}};
}

Request requestAbout(const View& view, const ForceView& force, const std::string& action) {
    Request request{action};
    for (const UnitId unit : force.units) {
        request.arguments.emplace_back("unit", byId(view.units, unit).record.value().tag);
    }
    return request;
}

std::string prospectsOfContact(const Controller& controller, const ContactView& contact) {
    const View& view = controller.view();
    std::vector<std::pair<std::string, double>> chances;
    try {
        chances = oddsFor(controller.state(), requestAbout(contact, "quick"))(nullptr).winner;
    } catch (const Refusal&) {
        chances.clear();  // it is only shown as far as a waiting action has gone
    }
    std::vector<std::string> sides;
    for (const SideId side : contact.sides) {
        int strength = 0;
        for (const ForceView& force : view.war->forces) {
            strength += force.side == side && force.spot == contact.spot ? force.strength : 0;
        }
        const auto chance =
            std::ranges::find(chances, view.nameOf(side), [](const auto& each) { return each.first; });
        sides.push_back(fmt::format("{}: {}{}.", view.nameOf(side),
                                    counted(strength, view.words.box, view.words.boxes),
                                    chance != chances.end() ? ", wins " + percentOf(chance->second) : ""));
    }
    return join(sides, " ");
}

std::filesystem::path packetFolderOf(const Session& session) {
    return session.path().parent_path() / pathOf(textOf(session.path().stem()) + " packets");
}

std::string writePacketsAndGazette(const Session& session, const reports::Paper& paper,
                                   const std::filesystem::path& folder) {
    const auto optionsFor = [&](const View& view) {
        reports::ReportOptions options{.paper = paper, .picture = pictureOf(session, view)};
        options.drawOn(view, *session.rules()->game, session.rules()->book, flagPicturesOf(session, view));
        return options;
    };
    std::set<std::string> taken{"gazette"};
    const std::vector<View> views = viewsOfPlayers(session);
    for (const View& view : views) {
        reports::writePacket(view, optionsFor(view), folder, taken);
    }
    const View whole = viewWithNews(session, {});
    reports::writePdf(reports::gazette(whole, optionsFor(whole)),
                      folder / fmt::format("Gazette - {}.pdf", reports::occasionOf(whole)));
    return fmt::format("{} and the gazette are in the folder '{}'.",
                       counted(static_cast<int>(views.size()), "packet", "packets"), textOf(folder));
}

}  // namespace adjutant
