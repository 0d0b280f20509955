#include "rules/own/argument_reader.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;
using Allegiance = Argument::Allegiance;

int readBound(Tokens& tokens) {
    const int sign = tokens.take("-") ? -1 : 1;
    const std::optional<int> number = wholeNumber(tokens.next("a number"));
    if (!number || *number > limits::number) {
        throw Refusal("Give its limits as in: number 1 to 6.");
    }
    return sign * *number;
}

void readLimits(Tokens& tokens, Parameter& parameter) {
    parameter.most = 100;
    if (!tokens.peek().empty()) {
        parameter.least = readBound(tokens);
        tokens.expect("to");
        parameter.most = readBound(tokens);
    }
    if (parameter.least > parameter.most) {
        throw Refusal("Give the lower limit first.");
    }
}

void readChoices(Tokens& tokens, Parameter& parameter) {
    tokens.expect("of");
    do {
        const std::string word = tokens.next("a choice");
        if (word.front() < 'a' || std::ranges::count(parameter.words, word) > 0) {
            throw Refusal(fmt::format(
                "'{}' will not do. Give different words, as in: one of open, woods, town.", word));
        }
        parameter.words.push_back(word);
    } while (tokens.take(",") || tokens.take("or"));
}

}  // namespace

Argument parseArgument(const std::string& name, const std::string& text,
                       const std::vector<std::string>& weapons) {
    static const std::vector<std::string> words{"unit", "enemy", "friend",  "side",      "distance", "number",
                                                "tick", "one",   "officer", "formation", "weapon"};
    constexpr std::array kinds{Kind::Unit,     Kind::Unit,      Kind::Unit,  Kind::Side,
                               Kind::Distance, Kind::Number,    Kind::YesNo, Kind::Word,
                               Kind::Officer,  Kind::Formation, Kind::Word};
    const auto [form, help] = splitAtColon(text);
    Tokens tokens(form);
    const bool asked = tokens.take("ask");
    const bool optional = tokens.take("optional");
    const std::string word = tokens.next("what kind of argument it is");
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) {
        throw Refusal(
            fmt::format("'{}' is no kind of argument. Give unit, enemy, friend, side, officer, formation, "
                        "weapon, distance, number, tick "
                        "box, or one of some words.",
                        word));
    }
    Argument argument{{name, kinds.at(static_cast<std::size_t>(found - words.begin())),
                       help.empty() ? labelFor(name) : help}};
    Parameter& parameter = argument.parameter;
    parameter.need = optional || word == "tick" ? Parameter::Need::Optional : Parameter::Need::Required;
    if (word == "enemy" || word == "friend") {
        argument.allegiance = word == "enemy" ? Allegiance::Enemy : Allegiance::Friend;
    } else if (word == "number") {
        readLimits(tokens, parameter);
    } else if (word == "tick") {
        tokens.expect("box");
    } else if (word == "one") {
        readChoices(tokens, parameter);
    } else if (word == "weapon") {
        if (weapons.empty()) {
            throw Refusal("The game has no weapons. Add some under [weapons].");
        }
        parameter.words = weapons;
    }
    tokens.expectEnd();
    if (asked) {
        if (sortOf(parameter) != Sort::Number && parameter.kind != Kind::Word) {
            throw Refusal("Only a tick box, a number or one of some words can be asked for. Take 'ask' out.");
        }
        parameter.need = Parameter::Need::Choice;
    }
    return argument;
}

}  // namespace adjutant::own
