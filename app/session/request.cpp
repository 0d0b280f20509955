#include "session/request.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editing.h"
#include "campaign/state/names.h"
#include "campaign/view/filter.h"
#include "model/parameters.h"

namespace adjutant {

namespace {

std::map<std::string, std::vector<std::string>> textsByParameter(const GameSpec& game,
                                                                 const ActionSpec& action,
                                                                 const Request& request) {
    std::map<std::string, std::vector<std::string>> typed;
    for (const auto& [key, text] : request.arguments) {
        const Parameter& parameter = findParameter(action.parameters, key, game, action.name + " argument");
        typed[parameter.name].push_back(text);
        if (typed[parameter.name].size() > 1 && !parameter.repeatable) {
            throw Refusal(fmt::format("'{}' is given twice. Give it once.", parameter.name));
        }
    }
    return typed;
}

/// Reads NAME@DISTANCE into its two slots.
void readMeasured(const Campaign& campaign, const Parameter& parameter, const std::string& text,
                  std::size_t index, Values& values) {
    const std::size_t at = std::min(text.rfind('@'), text.size());
    const std::string name = text.substr(0, at);
    const auto lead = Arguments(values).id<UnitId>(parameter.measuredFrom);
    Value unit;
    try {
        unit = readArgument(campaign, parameter, name, byId(campaign.forces.units, lead).side);
    } catch (const Refusal&) {
        unit = readArgument(campaign, parameter, name);  // if it is an enemy, the rule will say so
    }
    const std::string distance = tidy(text.substr(std::min(at + 1, text.size())));
    if (distance.empty()) {
        throw Refusal(fmt::format("How far is {} from {}? Give the distance too, as in {}@5.",
                                  writeArgument(campaign, parameter, unit),
                                  byId(campaign.forces.units, lead).name, tidy(name)));
    }
    values.put(Arguments::slot(parameter.name, index), unit);
    values.put(Arguments::distanceSlot(parameter.name, index),
               campaign.scale.read(distance, "distance").value);
}

/// Reads NAME@COUNT, or NAME alone, into its two slots.
void readCounted(const Campaign& campaign, const Parameter& parameter, const std::string& text,
                 std::size_t index, Values& values) {
    constexpr int mostCounted = 999;
    const std::size_t at = text.rfind('@');
    values.put(Arguments::slot(parameter.name, index), readArgument(campaign, parameter, text.substr(0, at)));
    values.put(Arguments::distanceSlot(parameter.name, index),
               readValue(numberParameter(parameter.counts, "", 1, mostCounted),
                         at != std::string::npos ? text.substr(at + 1) : "1"));
}

}  // namespace

Arguments resolveArguments(const Campaign& campaign, const GameSpec& game, const ActionSpec& action,
                           const Request& request) {
    std::map<std::string, std::vector<std::string>> typed = textsByParameter(game, action, request);
    Values values;
    std::optional<SideId> side;
    for (const Parameter& parameter : action.parameters) {
        if (!typed.contains(parameter.name) && parameter.need == Parameter::Need::Required) {
            throw Refusal(fmt::format("'{}' needs its '{}'. Give {}.", action.name, parameter.name,
                                      expectation(parameter)));
        }
        for (std::size_t index = 0; const std::string& text : typed[parameter.name]) {
            if (!parameter.measuredFrom.empty() || !parameter.counts.empty()) {
                (parameter.counts.empty() ? readMeasured : readCounted)(campaign, parameter, text, index++,
                                                                        values);
                continue;
            }
            // Two sides may each have a "First Brigade": the one meant is that of the side already named.
            const bool ownSide = parameter.kind == Parameter::Kind::Formation;
            const Value value = readArgument(campaign, parameter, text, ownSide ? side : std::nullopt);
            if (const int* id = std::get_if<int>(&value); id != nullptr && isReference(parameter)) {
                side = sideOf(campaign, parameter.kind, *id);
            }
            values.put(Arguments::slot(parameter.name, index++), value);
        }
    }
    return Arguments(values);
}

std::string summarise(const Campaign& campaign, const ActionSpec& action, const Arguments& arguments,
                      std::optional<SideId> reader) {
    std::vector<std::string> names;
    for (const Parameter& parameter : action.parameters) {
        const Value* value = arguments.values().find(parameter.name);
        if (value != nullptr && *value != Value("") && parameter.measuredFrom.empty() &&
            parameter.friendOf.empty() &&
            (parameter.kind == Parameter::Kind::Unit || parameter.kind == Parameter::Kind::Officer)) {
            const int* id = std::get_if<int>(value);
            if (id == nullptr || (parameter.kind == Parameter::Kind::Unit
                                      ? knowsOf(campaign, reader, byId(campaign.forces.units, UnitId{*id}))
                                      : !reader)) {
                names.push_back(id != nullptr && parameter.kind == Parameter::Kind::Unit
                                    ? nameInSentence(campaign, byId(campaign.forces.units, UnitId{*id}))
                                    : writeArgument(campaign, parameter, *value));
            }
        }
    }
    return labelFor(action.name) + (names.empty() ? "" : ": " + join(names));
}

std::vector<std::pair<std::string, std::string>> typedArguments(const Campaign& campaign,
                                                                const ActionSpec& action,
                                                                const Arguments& arguments) {
    const auto typed = [&](const Parameter& parameter, const Value& value) {
        const int* id = isReference(parameter) ? std::get_if<int>(&value) : nullptr;
        if (id != nullptr && parameter.kind == Parameter::Kind::Unit) {
            const std::string& tag = byId(campaign.forces.units, UnitId{*id}).tag;
            return campaign.unitsNamed({tag}).empty() ? tag : onlyATag + tag;
        }
        const bool needsSide = id != nullptr && (parameter.kind == Parameter::Kind::Officer ||
                                                 parameter.kind == Parameter::Kind::Formation);
        return (needsSide ? campaign.forces.nameOf(sideOf(campaign, parameter.kind, *id).value()) + "/"
                          : "") +
               writeArgument(campaign, parameter, value);
    };
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const Parameter& parameter : action.parameters) {
        for (std::size_t index = 0; const Value& value : arguments.all(parameter.name)) {
            std::string text = typed(parameter, value);
            if (const std::optional<int> figure =
                    arguments.number(Arguments::distanceSlot(parameter.name, index++))) {
                text += "@" + (parameter.counts.empty()
                                   ? writeValue({.kind = Parameter::Kind::Distance}, *figure, campaign.scale)
                                   : std::to_string(*figure));
            }
            pairs.emplace_back(parameter.name, text);
        }
    }
    return pairs;
}

}  // namespace adjutant
