#include "rules/own/war_reader.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

constexpr int dearest = 9999;

bool isThere(const Section& table) {
    return !table.names(limits::longList).empty();
}

Percent readShare(const Section& table, const std::string& name, Percent usual) {
    return {table.number(name, 0, 100, usual.value)};
}

WarRules::Costs readCosts(const Section& table, const WarRules::Costs& usual) {
    return {table.number("pay", 0, dearest, usual.pay), table.number("box", 0, dearest, usual.box),
            table.number("unit", 0, dearest, usual.unit)};
}

WarRules::Money readMoney(const Section& table, const GameSpec& game) {
    WarRules::Money money;
    money.start = table.number("start", 0, limits::number, money.start);
    money.desertion = readShare(table, "desertion", money.desertion);
    money.usual = readCosts(table, money.usual);
    const Section types = table.at("types");
    const std::vector<std::string> known = idsOf(game.types);
    for (const std::string& type : types.names(limits::longList)) {
        types.require(known.empty() || std::ranges::count(known, type) > 0, type,
                      "The game has no such type." + hintAmong(type, known));
        money.byType[type] = readCosts(types.at(type), money.usual);
    }
    return money;
}

void readWeather(const Section& table, WarRules& war) {
    const Section kinds = table.at("kinds");
    for (const std::string& id : kinds.names(limits::list)) {
        war.weathers.push_back(
            {id, {kinds.at(id).number("pace", 0, 200, 100)}, readShare(kinds.at(id), "loss", {})});
    }
    const auto readFaces = [&](const std::string& name, std::vector<std::string>& faces) {
        table.parse(name, [&](const std::string& text) {
            faces = split(text, ",;");
            for (const std::string& face : faces) {
                indexAmong(face, idsOf(war.weathers), "kind of weather");
            }
            if (faces.size() != 6) {
                throw Refusal(fmt::format(
                    "This has {} kinds of weather. Give six: one for each face of a d6.", faces.size()));
            }
        });
    };
    constexpr std::array seasons{"winter", "spring", "summer", "autumn"};
    for (std::size_t month = 0; month < monthNames().size(); ++month) {
        readFaces(seasons.at((month + 1) % 12 / 3), war.weatherByMonth.at(month));
        readFaces(monthNames()[month], war.weatherByMonth.at(month));
    }
}

void readEnding(const Section& table, WarRules& war) {
    table.parse("last-turn", [&](const std::string& text) {
        const int turn = war.turnFrom(text);
        // A date ends the war in the turn that holds it.
        war.victory.lastTurn =
            dateIn(text) && war.dateOf(turn) != dateIn(text) ? std::max(1, turn - 1) : turn;
    });
    if (table.has("points")) {
        war.victory.points = table.number("points", 1, limits::number, 1);
    }
}

}  // namespace

void readWar(const Section& file, const GameSpec& game) {
    const Section table = file.at("war");
    if (!isThere(table)) {
        return;
    }
    WarRules& war = game.campaign->war.emplace(WarRules{});
    table.parse("start", [&](const std::string& text) {
        war.start = dateIn(text);
        if (!war.start) {
            throw Refusal(fmt::format(
                "'{}' is no date. Give the year, the month and the day, as in 1643-03-06.", text));
        }
    });
    constexpr int quickest = 200;
    war.days = table.number("days", 1, 366, war.days);
    war.foot = table.number("foot", 1, quickest, war.foot);
    war.mounted = table.number("mounted", 1, quickest, war.mounted);
    war.alliesShareSightings = table.word("knowledge", {"side", "player"}) == 0;
    if (const Section sieges = table.at("sieges"); isThere(sieges)) {
        war.sieges = {sieges.number("breach", 1, 6, WarRules::Sieges{}.breach)};
    }
    if (const Section supply = table.at("supply"); isThere(supply)) {
        const WarRules::Supply usual;
        war.supply = {supply.number("reach", 0, dearest, usual.reach), readShare(supply, "loss", usual.loss)};
    }
    if (isThere(table.at("money"))) {
        war.money = readMoney(table.at("money"), game);
    }
    readWeather(table.at("weather"), war);
    readEnding(table.at("victory"), war);
    for (const std::string& name : table.at("places").names(limits::longList)) {
        war.places[name] = table.at("places").text(name);
    }
    if (const int quiet = table.at("events").number("quiet", 0, limits::copies, 0); quiet > 0) {
        war.cards.push_back({"all-quiet", quiet});
    }
}

void readWarVictory(const Section& file, const std::shared_ptr<const Playbook>& playbook) {
    std::optional<WarRules>& war = playbook->game.spec().campaign->war;
    if (!war) {
        return;
    }
    file.at("war").at("victory").parse("wins-if", [&](const std::string& text) {
        Scope scope{playbook->glossary, {{"side", Sort::Side}, {"turn"}}};
        war->victory.winsIf = [playbook, holds = parseCondition(text, scope)](const Battle& battle,
                                                                              SideId side) {
            const std::array values{numberOf(side), battle.bound};
            return holds({battle, values}) != 0;
        };
    });
}

}  // namespace adjutant::own
