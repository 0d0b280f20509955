#include "json/tools.h"

#include <algorithm>

#include "json/play.h"

namespace adjutant {
namespace {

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

}  // namespace

Json toJson(const Tray& tray, const Distribution& odds, const BarChart& chart) {
    Json json{{"expression", toText(tray.dice)},
              {"exact", odds.exact},
              {"mean", odds.mean()},
              {"standard_deviation", odds.standardDeviation()},
              {"values", chancesOf(odds)},
              {"warnings", doubtsAbout(tray.dice)}};
    for (std::size_t index = 0; const RollTable::Row& row : tray.table.rows) {
        json["table"].push_back({{"from", orNull(row.low)},
                                 {"to", orNull(row.high)},
                                 {"result", row.result},
                                 {"chance", chart.bars[index++].height}});
    }
    return json;
}

Json toJson(const Tray& tray, const LooseThrow& loose) {
    Json json{{"expression", toText(tray.dice)},
              {"total", loose.thrown.total},
              {"terms", Json::array()},
              {"warnings", doubtsAbout(tray.dice)}};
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
    return json;
}

Json toJson(const Forecast& forecast) {
    Json json{{"exact", forecast.exact},
              {"trials", forecast.fights},
              {"margin", forecast.margin},
              {"undecided", forecast.undecided},
              {"bounds", orNull(forecast.bounds)}};
    for (const Forecast::Contender& each : forecast.contenders) {
        json["units"].push_back({{"name", each.name},
                                 {"strength", each.strength},
                                 {"wins", each.wins},
                                 {"mean_loss", each.losses.mean()},
                                 {"mean_loss_when_winning", orNull(each.costOfWinning)},
                                 {"losses", chancesOf(each.losses)}});
    }
    return json;
}

Json toJson(const DiceAudit& audit) {
    Json json{{"suspect", std::ranges::any_of(audit.groups, &AuditedDice::suspect)},
              {"tests", audit.tests},
              {"chance", audit.chance},
              {"groups", Json::array()}};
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
    }
    return json;
}

Json toJson(const PlayersView& shown) {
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
    const Spectacle& spectacle = shown.spectacle;
    json["score"] = arrayOf(spectacle.scores, [&](const Spectacle::Score& each) {
        return Json{{"side", spectacle.view.nameOf(each.side)},
                    {"units", each.standing},
                    {"units_lost", each.unitsLost},
                    {"losses", each.losses},
                    {"points", each.points}};
    });
    json["cards"] = arrayOf(spectacle.cards, [](const Result::PlayedCard& each) { return each.name; });
    json["results"] = arrayOf(spectacle.results, [](const Result& each) { return toJson(each); });
    json["honours"] = arrayOf(spectacle.honours, [](const Spectacle::Honour& each) {
        return Json{{"title", each.title}, {"holder", each.holder}, {"reason", each.reason}};
    });
    return json;
}

}  // namespace adjutant
