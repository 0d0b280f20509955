#include "json/play.h"

#include <array>

#include "model/parameters.h"

namespace adjutant {
namespace {

Json toJson(const Prompt& question) {
    Json json{{"key", question.key},
              {"text", question.text},
              {"side", question.side ? Json(question.sideName) : Json()}};
    if (!question.id.empty()) {
        json["id"] = question.id;
    }
    if (!question.player.empty()) {
        json["player"] = question.player;
    }
    if (!question.hint.empty()) {
        json.update({{"kind", nameOf(question.kind)}, {"hint", question.hint}, {"secret", question.secret}});
    }
    if (!question.usual.empty()) {
        json["default"] = question.usual;
    }
    for (const Option& option : question.options) {
        json["options"].push_back(
            {{"number", option.number}, {"value", option.word}, {"label", option.label}});
        if (!option.detail.empty()) {
            json["options"].back()["detail"] = option.detail;
        }
    }
    if (question.kind == Prompt::Kind::Number && !question.hint.empty()) {
        json.update({{"least", question.least}, {"most", question.most}});
    }
    if (question.dice > 0) {
        json.update(
            {{"dice", question.dice}, {"faces", question.faces}, {"counts_hits", question.countsHits}});
    }
    if (!question.half.empty()) {
        json["half"] = question.half;
    }
    if (!question.together.empty()) {
        json["heading"] = question.heading;
        json["together"] = arrayOf(question.together, [](const Prompt& each) { return toJson(each); });
    }
    if (!question.meanings.rows.empty()) {
        json["meanings"] = toJson(question.meanings);
    }
    return json;
}

Json toJson(const Throw& dice) {
    Json json{{"faces", dice.faces}, {"rolled", dice.rolled}, {"by_players", dice.byPlayers}};
    if (dice.countsHits()) {
        json["hits_on"] = {dice.hitsFrom, dice.hitsTo};
    }
    return json;
}

Json toJson(const Event& event) {
    Json json{{"kind", event.kind}, {"values", fieldsOf(event.values)}};
    for (const Modifier& term : event.working) {
        json["working"].push_back({{"amount", term.amount}, {"reason", term.reason}});
    }
    if (!event.dice.rolled.empty()) {
        json["dice"] = toJson(event.dice);
    }
    return json;
}

Json textsOf(const std::vector<Line>& lines) {
    Json texts = Json::array();
    for (const Line& line : lines) {
        texts.push_back(line.text);
    }
    return texts;
}

}  // namespace

Json toJson(const std::optional<Pending>& pending) {
    if (!pending) {
        return {};
    }
    return {
        {"action", pending->entry.action},
        {"summary", pending->summary},
        {"lines", textsOf(pending->entry.lines)},
        {"question", pending->question ? toJson(*pending->question) : Json()},
        {"questions", arrayOf(pending->questions, [](const Prompt& question) { return toJson(question); })},
        {"place", pending->place ? Json(pending->placeName) : Json()}};
}

Json toJson(const Outcome& outcome) {
    return {{"done", outcome.done.has_value()},
            {"entry", outcome.done ? toJson(*outcome.done) : Json()},
            {"pending", toJson(outcome.pending)},
            {"warnings", outcome.warnings}};
}

Json toJson(const LogEntry& entry) {
    return {{"number", entry.number > 0 ? Json(entry.number) : Json()},
            {"action", entry.action},
            {"place", entry.place.empty() ? Json() : Json(entry.place)},
            {"bound", orNull(entry.bound)},
            {"lines", textsOf(entry.lines)},
            {"events", arrayOf(entry.events, [](const Event& event) { return toJson(event); })}};
}

Json toJson(const Result& result) {
    return {{"heading", result.heading},
            {"rolls", arrayOf(result.rolls,
                              [](const Result::Roll& roll) {
                                  return Json{{"name", roll.name},
                                              {"dice", toJson(roll.dice)},
                                              {"outcome", roll.outcome}};
                              })},
            {"cards", arrayOf(result.cards, [](const Result::PlayedCard& card) { return card.name; })},
            {"verdicts", textsOf(result.verdicts)},
            {"instructions", textsOf(result.instructions)}};
}

Json toJson(const Action& action) {
    const auto argument = [](const Parameter& parameter) {
        Json json{{"name", parameter.name},
                  {"kind", kindName(parameter)},
                  {"required", parameter.need == Parameter::Need::Required},
                  {"choice", parameter.need == Parameter::Need::Choice},
                  {"repeatable", parameter.repeatable},
                  {"help", parameter.help}};
        if (parameter.kind == Parameter::Kind::Number) {
            json.update({{"least", parameter.least}, {"most", parameter.most}});
        }
        if (parameter.whose == Parameter::Whose::Opponent) {
            json["opponents"] = true;
        }
        constexpr std::array owners{"own", "own-side", "own-name", "enemy", "anyone", "opponent"};
        json["whose"] = parameter.isTable ? "table" : owners.at(static_cast<std::size_t>(parameter.whose));
        if (parameter.isHostile) {
            json["hostile"] = true;
        }
        if (parameter.columns > 0) {
            json["on_board"] = true;
        }
        if (!parameter.counts.empty()) {
            json["counts"] = parameter.counts;
        }
        if (!parameter.measuredFrom.empty()) {
            json["measured_from"] = parameter.measuredFrom;
        }
        if (!parameter.words.empty()) {
            json["words"] = parameter.words;
        }
        return json;
    };
    constexpr std::array whos{"referee", "player"};
    constexpr std::array scopes{"battle", "map", "set-up"};
    constexpr std::array roles{"play", "moves-on", "prepares", "begins",
                               "ends", "ruling",   "losses",   "remark"};
    const Remit& remit = action.remit;
    return {{"name", action.spec.name},
            {"help", action.spec.help},
            {"arguments", arrayOf(action.spec.parameters, argument)},
            {"who", whos.at(static_cast<std::size_t>(remit.who))},
            {"scope", scopes.at(static_cast<std::size_t>(remit.scope))},
            {"role", roles.at(static_cast<std::size_t>(remit.role))}};
}

Json toJson(const OddsReport& odds) {
    Json json{{"exact", odds.exact}};
    json.update(odds.exact ? Json{{"steps", odds.steps}}
                           : Json{{"trials", odds.trials}, {"margin", odds.margin}});
    if (odds.supposed) {
        json["enemy_supposed"] = true;
    }
    if (!odds.caveats.empty()) {
        json["warnings"] = odds.caveats;
    }
    json["winner"] = Json::object();
    json["units"] = Json::object();
    for (const auto& [side, chance] : odds.winner) {
        json["winner"][side] = chance;
    }
    for (const UnitOdds& unit : odds.units) {
        for (const auto& [loss, chance] : unit.losses) {
            json["units"][unit.name]["losses"][std::to_string(loss)] = chance;
        }
        json["units"][unit.name]["removed"] = unit.removed;
        for (const auto& [name, spread] : unit.changes) {
            for (const auto& [change, chance] : spread) {
                json["units"][unit.name]["changes"][name][std::to_string(change)] = chance;
            }
        }
        for (const auto& [result, chance] : unit.results) {
            json["units"][unit.name]["results"][result] = chance;
        }
    }
    if (!odds.outlook.rows.empty()) {
        json["outlook"] = toJson(odds.outlook);
    }
    json["officers"] = Json::object();
    for (const OfficerOdds& officer : odds.officers) {
        json["officers"][officer.name] = {{"killed", officer.killed}, {"deserted", officer.deserted}};
    }
    return json;
}

}  // namespace adjutant
