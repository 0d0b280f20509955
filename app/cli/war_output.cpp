#include "cli/war_output.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/war_view.h"
#include "reports/war/tidings.h"

namespace adjutant::cli {
namespace {

std::string playerLine(const View& view, const PlayerView& player) {
    std::string text = fmt::format("{} ({})", player.name, view.nameOf(player.side));
    text += view.war->hasMoney && player.purse ? fmt::format(", purse {}", *player.purse) : "";
    if (view.war->step == War::Step::Orders) {
        text += player.replied.value() ? ", has replied" : ", has not replied";
    }
    return text + "\n";
}

std::string commandLines(const View& view, bool onlyOrders) {
    std::string text;
    for (const PlayerView& player : view.war->players) {
        if (!player.replied) {
            continue;
        }
        text += playerLine(view, player);
        for (const ForceView& force : view.war->forces) {
            if (force.player == player.id && (force.order || !onlyOrders)) {
                text += fmt::format("  {}{}.\n",
                                    onlyOrders ? force.name + ", " + force.where : describeForce(view, force),
                                    force.order ? "; ordered " + force.orderText : "");
            }
        }
    }
    return text;
}

std::string ownerLines(const View& view) {
    std::string text;
    for (const SideView& side : view.sides) {
        std::vector<std::string> places;
        for (const Place& place : view.places) {
            if (place.holder == side.id) {
                places.push_back(place.name + (view.war->town(place.id).besieged ? " (besieged)" : ""));
            }
        }
        text += places.empty() ? "" : fmt::format("{} owns {}.\n", side.name, join(places));
    }
    for (const auto& [one, other] : view.war->truces) {
        text += fmt::format("{} and {} are at truce.\n", view.nameOf(one), view.nameOf(other));
    }
    return text;
}

}  // namespace

std::string orderBookText(const View& view) {
    return commandLines(view, true);
}

std::string warText(const View& view) {
    const WarView& war = *view.war;
    const std::string step =
        war.step == War::Step::Orders ? "The orders are due." : "The marches have been made.";
    std::string text = fmt::format("\nIt is {}{}. {}\n", view.time,
                                   war.weather.empty() ? "" : ", and the weather is " + war.weather,
                                   war.step == War::Step::Over ? verdictOf(view) : step);
    for (const ContactView& contact : war.contacts) {
        text += describeContact(contact) + ".\n";
    }
    text += commandLines(view, false);
    for (const SightingView& seen : view.sightings) {
        text += view.viewer ? seen.text + "\n" : "";
    }
    text += ownerLines(view);
    for (const std::string& line : reports::scoreLines(view)) {
        text += line + "\n";
    }
    if (const std::string doubt = doubtOfVictory(view); !doubt.empty()) {
        text += doubt + "\n";
    }
    return text;
}

}  // namespace adjutant::cli
