#include "reports/war/tidings.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::reports {
namespace {

std::string headingOfNews(const std::string& kind) {
    static const std::map<std::string, std::string> headings{{"war-battle", "Battles"},
                                                             {"war-drawn-battle", "Battles"},
                                                             {"war-withdraws", "Battles"},
                                                             {"war-besieged", "Sieges and surrenders"},
                                                             {"war-siege-over", "Sieges and surrenders"},
                                                             {"war-surrender", "Sieges and surrenders"},
                                                             {"war-taken", "Places that have changed hands"},
                                                             {"war-weather", "The weather"},
                                                             {"war-news", "From the umpire"},
                                                             {"war-marches", ""},
                                                             {"war-turn", ""},
                                                             {"war-won", ""},
                                                             {"war-drawn", ""}};
    return headings.contains(kind) ? headings.at(kind) : "Other news";
}

std::vector<SideId> sidesByScore(const WarView& war) {
    std::vector<SideId> sides;
    std::ranges::transform(war.points, std::back_inserter(sides),
                           [](const auto& each) { return each.first; });
    std::ranges::stable_sort(sides, std::greater<>(),
                             [&](SideId side) { return std::pair(side == war.winner, war.points.at(side)); });
    return sides;
}

std::vector<PlayerView> playersByScore(const View& view, SideId side) {
    std::vector<PlayerView> players = view.war->players;
    std::erase_if(players, [&](const PlayerView& player) {
        return player.side != side || player.name == view.nameOf(side);
    });
    std::ranges::stable_sort(players, std::greater<>(), &PlayerView::points);
    return players;
}

}  // namespace

const WarView& warOf(const View& view) {
    if (!view.war) {
        throw Refusal("Only a war has packets and a gazette. For linked tables, print each side's briefing.");
    }
    return *view.war;
}

std::vector<Tidings> publicTidingsOf(const View& view) {
    std::vector<Tidings> all;
    for (const char* heading : {"From the umpire", "Battles", "Sieges and surrenders",
                                "Places that have changed hands", "Other news", "The weather"}) {
        Tidings tidings{heading};
        for (const NewsItem& item : warOf(view).news) {
            if (item.event.audience == Audience::Public && headingOfNews(item.event.kind) == heading) {
                // The umpire may have overruled the weather.
                tidings.lines.resize(item.event.kind == "war-weather" ? 0 : tidings.lines.size());
                tidings.lines.push_back(item.text);
            }
        }
        if (!tidings.lines.empty()) {
            all.push_back(std::move(tidings));
        }
    }
    return all;
}

Table scoreTable(const View& view) {
    Table table{
        .columns = {
            {"Side", 3}, {"Player", 3}, {"Places", 1.5, Align::Right}, {"Points", 1.5, Align::Right}}};
    for (const SideId side : sidesByScore(warOf(view))) {
        table.rows.push_back({view.nameOf(side), "",
                              std::to_string(std::ranges::count(view.places, side, &Place::holder)),
                              std::to_string(view.war->points.at(side))});
        for (const PlayerView& player : playersByScore(view, side)) {
            table.rows.push_back(
                {"", player.name, std::to_string(player.places), std::to_string(player.points)});
        }
    }
    return table;
}

std::vector<std::string> scoreLines(const View& view) {
    std::vector<std::string> lines;
    for (const SideId side : sidesByScore(warOf(view))) {
        std::vector<std::string> players;
        int common = view.war->points.at(side);
        for (const PlayerView& player : playersByScore(view, side)) {
            players.push_back(fmt::format("{} {}", player.name, player.points));
            common -= player.points;
        }
        if (!players.empty() && common > 0) {
            players.push_back(fmt::format("{} in common", common));
        }
        lines.push_back(fmt::format("{}: {}{}.", view.nameOf(side),
                                    counted(view.war->points.at(side), "point", "points"),
                                    players.empty() ? "" : " (" + join(players) + ")"));
    }
    return lines;
}

std::string textOfTidings(const std::vector<Tidings>& all) {
    std::string text;
    for (const Tidings& tidings : all) {
        text += tidings.lines.empty()
                    ? ""
                    : fmt::format("\n{}\n  {}\n", tidings.heading, join(tidings.lines, "\n  "));
    }
    return text;
}

}  // namespace adjutant::reports
