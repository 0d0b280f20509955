#include "cli/tool_commands.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "campaign/battle/dice_tray.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "decoding/text_file.h"
#include "json/tools.h"
#include "session/queries/dice_audit.h"
#include "session/queries/forecast.h"
#include "session/queries/players_view.h"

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
    std::string text = chartText(chart);
    if (tray.table.rows.empty() && std::ssize(odds.chances) <= mostBars) {
        text += "\n" + totalsText(odds);
    }
    reply(call, toJson(tray, odds, chart), describeOdds(tray.dice, odds) + "\n" + text);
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
    reply(call, toJson(tray, loose), toText(loose.lines));
}

void showForecast(const Call& call) {
    ForecastOptions options{.once = call.tools.once, .fresh = call.fresh};
    options.fights = call.tools.fights.value_or(options.fights);
    const Session session = openSession(call);
    const Forecast forecast = forecastFor(session.state(), requestOf(call, session), options)(nullptr, {});
    std::string text = join(describe(forecast), "\n") + "\n";
    for (const Forecast::Contender& each : forecast.contenders) {
        text += "\n" + chartText(chartOfLosses(forecast, each));
    }
    reply(call, toJson(forecast), text);
}

void showAudit(const Call& call) {
    const Session session = openSession(call);
    const DiceAudit audit = auditDice(session, seatOf(call, session).side);
    std::string text =
        join(describe(audit), "\n") + (audit.groups.empty() ? "\n" : "\n\n") + toText(figuresOf(audit));
    for (const AuditedDice& group : audit.groups) {
        text += call.all ? "\n" + chartText(chartOf(group)) : "";
    }
    reply(call, toJson(audit), text);
}

void showDisplay(const Call& call) {
    const Session session = openSession(call);
    const Snapshot snapshot = session.look();
    const View& view = snapshot.view;
    if (!call.place && view.battles.size() > 1) {
        throw Refusal("Several battles are open. Choose one with --place.");
    }

    const PlayersView shown =
        playersViewOf(session, snapshot, placeOf(call, session).value_or(tableInPlay(view)));
    reply(call, toJson(shown),
          join(split(shown.headline + "\n" + shown.progress + "\n" + shown.allows, "\n"), "\n") + "\n" +
              toText(shown.lines));
}

}  // namespace adjutant::cli
