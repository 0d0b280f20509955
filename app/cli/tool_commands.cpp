#include "cli/tool_commands.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "campaign/dice_tray.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "decoding/text_file.h"
#include "model/paths.h"
#include "model/text.h"
#include "session/dice_audit.h"
#include "session/forecast.h"
#include "session/players_view.h"

namespace adjutant::cli {
namespace {

std::string chartText(const BarChart& chart) {
    constexpr double longestBar = 40;
    std::size_t labels = 0;
    double tallest = 0.0;
    for (const BarChart::Bar& bar : chart.bars) {
        labels = std::max(labels, lengthOf(bar.label));
        tallest = std::max(tallest, bar.height);
    }
    std::string text = chart.title.empty() ? "" : chart.title + "\n";
    for (const BarChart::Bar& bar : chart.bars) {
        const auto length =
            static_cast<std::size_t>(tallest > 0.0 ? std::lround(longestBar * bar.height / tallest) : 0);
        text += fmt::format("  {:<{}}  {:>6}{}{}\n", bar.label, labels, bar.figure,
                            bar.expected ? fmt::format(" of {:>6.1f}", *bar.expected) : "",
                            length > 0 ? "  " + std::string(length, '#') : "");
    }
    return text;
}

Json chancesOf(const Distribution& spread) {
    // Appended directly, since an ordered object would search all its keys for each.
    Json::object_t values;
    for (int total = spread.least; const double chance : spread.chances) {
        if (chance > 0.0) {
            values.emplace_back(std::to_string(total), chance);
        }
        ++total;
    }
    return values;
}

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

std::string totalsText(const Distribution& odds) {
    Figures figures{.headings = {"Total", "Chance", "At most", "At least"}};
    for (int total = odds.least; total <= odds.most(); ++total) {
        if (odds.chanceOf(total) > 0.0) {
            figures.rows.push_back({{std::to_string(total), percentText(odds.chanceOf(total)),
                                     percentText(odds.between(odds.least, total)),
                                     percentText(odds.between(total, odds.most()))}});
        }
    }
    return toText(figures);
}

void showDiceOdds(const Call& call, const Tray& tray) {
    constexpr int mostBars = 40;
    const Distribution odds = distributionOf(tray.dice);
    const BarChart chart = chartOf(tray, odds, mostBars);
    Json json{{"expression", toText(tray.dice)},
              {"exact", odds.exact},
              {"mean", odds.mean()},
              {"standard_deviation", odds.standardDeviation()},
              {"values", chancesOf(odds)}};
    for (std::size_t index = 0; const RollTable::Row& row : tray.table.rows) {
        json["table"].push_back({{"from", orNull(row.low)},
                                 {"to", orNull(row.high)},
                                 {"result", row.result},
                                 {"chance", chart.bars[index++].height}});
    }
    std::string text = chartText(chart);
    if (tray.table.rows.empty() && std::ssize(odds.chances) <= mostBars) {
        text += "\n" + totalsText(odds);
    }
    reply(call, json, describeOdds(tray.dice, odds) + "\n" + text);
}

}  // namespace

void rollDice(const Call& call) {
    const std::string& given = call.tools.table;
    std::error_code error;
    // Rows always have a space or a colon in them, so a lone word is the name of a file, even of a missing
    // one.
    const bool isFile = !given.empty() && (given.find_first_of(" :") == std::string::npos ||
                                           std::filesystem::exists(pathOf(given), error));
    const Tray tray(join(call.pairs, " "), isFile ? readTextFile(pathOf(given)) : given);
    if (!given.empty() && tray.table.rows.empty()) {
        throw Refusal(fmt::format("The table '{}' has no rows. Give it some, such as '2-5 Rain'.", given));
    }
    if (call.tools.odds) {
        showDiceOdds(call, tray);
        return;
    }
    const LooseThrow loose = throwLoose(
        tray, call.seed.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoll(call.seed)));
    Json json{{"expression", toText(tray.dice)}, {"total", loose.thrown.total}, {"terms", Json::array()}};
    for (std::size_t index = 0; const ThrownTerm& thrown : loose.thrown.terms) {
        const DiceTerm& term = tray.dice.terms[index++];
        json["terms"].push_back({{"dice", toText(term)},
                                 {"faces", term.faces},
                                 {"rolled", thrown.faces},
                                 {"kept", thrown.kept},
                                 {"worth", term.factor * thrown.score}});
    }
    if (const RollTable::Row* row = tray.table.rowFor(loose.thrown.total)) {
        json["result"] = row->result;
    }
    reply(call, json, toText(loose.lines));
}

void showForecast(const Call& call) {
    ForecastOptions options{.once = call.tools.once, .fresh = call.fresh};
    options.fights = call.tools.fights.value_or(options.fights);
    const Forecast forecast = openSession(call).forecast(requestOf(call), options)(nullptr, {});
    Json json{{"exact", forecast.exact},
              {"trials", forecast.fights},
              {"margin", forecast.margin},
              {"undecided", forecast.undecided},
              {"bounds", orNull(forecast.bounds)}};
    std::string text = join(describe(forecast), "\n") + "\n";
    for (const Forecast::Contender& each : forecast.contenders) {
        json["units"].push_back({{"name", each.name},
                                 {"strength", each.strength},
                                 {"wins", each.wins},
                                 {"mean_loss", each.losses.mean()},
                                 {"mean_loss_when_winning", orNull(each.costOfWinning)},
                                 {"losses", chancesOf(each.losses)}});
        text += "\n" + chartText(chartOfLosses(forecast, each));
    }
    reply(call, json, text);
}

void showAudit(const Call& call) {
    Session session = openSession(call);
    const DiceAudit audit = session.auditDice(viewerOf(call, session));
    Json json{{"suspect", std::ranges::any_of(audit.groups, &AuditedDice::suspect)},
              {"tests", audit.tests},
              {"chance", audit.chance},
              {"groups", Json::array()}};
    std::string text =
        join(describe(audit), "\n") + (audit.groups.empty() ? "\n" : "\n\n") + toText(figuresOf(audit));
    for (const AuditedDice& group : audit.groups) {
        json["groups"].push_back({{"side", group.side.empty() ? Json() : Json(group.side)},
                                  {"faces", group.counts.size()},
                                  {"by_players", group.byPlayers},
                                  {"thrown", throwsIn(group.counts)},
                                  {"counts", group.counts},
                                  {"average", averageOf(group.counts)},
                                  {"average_chance", group.averageChance},
                                  {"evenness_chance", orNull(group.evennessChance)},
                                  {"suspect", group.suspect}});
        text += call.all ? "\n" + chartText(chartOf(group)) : "";
    }
    reply(call, json, text);
}

void showDisplay(const Call& call) {
    Session session = openSession(call);
    const Snapshot snapshot = session.look();
    const View& view = snapshot.view;
    if (!call.place && view.battles.size() > 1) {
        throw Refusal("Several battles are open. Choose one with --place.");
    }
    const std::vector<BattleView>& battles = view.battles.empty() ? view.battlesEnded : view.battles;
    const PlaceId latest = battles.empty() ? view.places.front().id : battles.back().place;
    const PlayersView shown =
        session.playersView(snapshot, call.place ? session.placeNamed(*call.place) : latest);
    Json json{{"headline", shown.headline},
              {"allows", shown.allows},
              {"progress", shown.progress},
              {"lines", Json::array()},
              {"dice", Json::array()}};
    for (const Line& line : shown.lines) {
        json["lines"].push_back(line.text);
    }
    for (const Throw& dice : shown.dice) {
        json["dice"].push_back({{"faces", dice.faces}, {"rolled", dice.rolled}});
    }
    reply(call, json,
          join(split(shown.headline + "\n" + shown.progress + "\n" + shown.allows, "\n"), "\n") + "\n" +
              toText(shown.lines));
}

}  // namespace adjutant::cli
