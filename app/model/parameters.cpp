#include "model/parameters.h"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "base/direction.h"
#include "base/matching.h"
#include "base/refusal.h"
#include "base/text.h"
#include "model/grid.h"
#include "model/outfit.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

constexpr std::size_t longestText = 10'000;

[[noreturn]] void refuse(const Parameter& parameter, std::string_view text) {
    throw Refusal(
        fmt::format("'{}' will not do for {}. Give {}.", text, parameter.name, expectation(parameter)));
}

int readNumber(const Parameter& parameter, const std::string& text) {
    // Spreadsheets write 80 as 80%, 80.0 or 80,0. Three noughts could be thousands, so they are refused.
    std::string plain = fold(text);
    if (plain.ends_with('%')) {
        if (parameter.isCount) {
            throw Refusal(fmt::format("'{}' is a percentage, but '{}' is a count. Give how many: {}.", text,
                                      parameter.name, expectation(parameter)));
        }
        plain = tidy(plain.substr(0, plain.size() - 1));
    }
    for (const std::string_view ending : {".00", ",00", ".0", ",0"}) {
        if (plain.ends_with(ending)) {
            plain.erase(plain.size() - ending.size());
            break;
        }
    }
    const std::optional<int> number = wholeNumber(plain.starts_with('+') ? plain.substr(1) : plain);
    if (!number || *number < parameter.least || *number > parameter.most) {
        refuse(parameter, text);
    }
    return *number;
}

std::string readNumbers(const Parameter& parameter, const std::string& text) {
    constexpr std::size_t longestList = 40;
    const std::vector<std::string> parts = split(text, " ,;/+");
    if (parts.empty() || parts.size() > longestList) {
        refuse(parameter, text);
    }
    std::vector<std::string> numbers;
    numbers.reserve(parts.size());
    for (const std::string& part : parts) {
        numbers.push_back(std::to_string(readNumber(parameter, part)));
    }
    return join(numbers, "/");
}

int readYesNo(const Parameter& parameter, const std::string& text) {
    const std::string plain = fold(text);
    if (plain == "yes" || plain == "y" || plain == "true" || plain == "1") {
        return 1;
    }
    if (plain == "no" || plain == "n" || plain == "false" || plain == "0") {
        return 0;
    }
    refuse(parameter, text);
}

int readDecimal(const Parameter& parameter, const std::string& text) {
    std::string plain = text.ends_with("\u00bd") ? text.substr(0, text.size() - 2) + ".5" : text;
    plain = plain.ends_with(" 1/2") ? plain.substr(0, plain.size() - 4) + ".5" : plain;
    const std::size_t point = std::min(plain.find_first_of(".,"), plain.size());
    const std::string fraction = plain.substr(std::min(point + 1, plain.size()));
    const std::string digits = plain.substr(0, point) + (fraction + "00").substr(0, 2);
    const std::optional<int> hundredths = wholeNumber(digits);
    if (!hundredths || fraction.size() > 2 || *hundredths < parameter.least || *hundredths > parameter.most) {
        refuse(parameter, text);
    }
    return *hundredths;
}

std::string readSquare(const Parameter& parameter, const std::string& text) {
    const std::optional<Square> square = squareNamed(join(split(text, " "), ""));
    if (!square) {
        refuse(parameter, text);
    }
    requireOnBoard({parameter.columns, parameter.rows}, *square);
    return nameOf(*square);
}

std::string readWord(const Parameter& parameter, std::string_view text) {
    const auto bare = [](std::string_view word) { return join(split(keywordFor(word), "-"), ""); };
    for (std::size_t index = 0; index < parameter.speltOut.size(); ++index) {
        if (bare(parameter.speltOut[index]) == bare(text)) {
            return parameter.words[index];
        }
    }
    return parameter.words[findKeyword(text, parameter.words, parameter.name)];
}

std::string readWords(const Parameter& parameter, const std::string& text) {
    std::set<std::string> words;
    if (fold(text) != "none") {
        std::string closedUp = text;
        replaceAll(closedUp, " (", "(");
        for (const std::string& word : split(closedUp, " ,;/+")) {
            const auto [name, number] = parameter.most > 0 ? traitAndNumber(word) : std::pair(word, 1);
            words.insert(readWord(parameter, name) + (number != 1 ? fmt::format("({})", number) : ""));
        }
    }
    return join({words.begin(), words.end()}, " ");
}

std::string limited(const Parameter& parameter, const std::string& text, std::size_t longest) {
    if (lengthOf(text) > longest) {
        throw Refusal(fmt::format("The {} is {} characters long. Shorten it to {} at most.", parameter.name,
                                  lengthOf(text), longest));
    }
    return text;
}

std::string readName(const Parameter& parameter, const std::string& text) {
    if (!canBeSeen(text)) {
        throw Refusal(
            fmt::format("The {} has only characters that cannot be seen. Type it again.", parameter.name));
    }
    return limited(parameter, tidy(withoutDirectionMarks(text)), longestName);
}

}  // namespace

Parameter required(Parameter parameter) {
    parameter.need = Parameter::Need::Required;
    return parameter;
}

Parameter choice(Parameter parameter) {
    parameter.need = Parameter::Need::Choice;
    return parameter;
}

Parameter clearable(Parameter parameter) {
    parameter.clearable = true;
    return parameter;
}

Parameter repeatable(Parameter parameter) {
    parameter.repeatable = true;
    return parameter;
}

Parameter counting(Parameter parameter) {
    parameter.isCount = true;
    return parameter;
}

Parameter unitParameter(std::string name, std::string help) {
    return required({std::move(name), Kind::Unit, std::move(help)});
}

Parameter targetParameter(std::string help) {
    Parameter target = belongingTo(Parameter::Whose::Anyones, unitParameter("target", std::move(help)));
    target.isHostile = true;
    return target;
}

Parameter tableParameter(std::string help) {
    return {.name = "place", .kind = Parameter::Kind::Place, .help = std::move(help), .isTable = true};
}

Parameter ownSideParameter(std::string help) {
    return belongingTo(Parameter::Whose::OwnSide, {"side", Parameter::Kind::Side, std::move(help)});
}

Parameter belongingTo(Parameter::Whose whose, Parameter parameter) {
    parameter.whose = whose;
    return parameter;
}

Parameter opponentsChoice(Parameter parameter) {
    return belongingTo(Parameter::Whose::Opponent, choice(std::move(parameter)));
}

Parameter numberParameter(std::string_view name, std::string help, int least, int most) {
    return {.name = std::string(name),
            .kind = Kind::Number,
            .help = std::move(help),
            .least = least,
            .most = most};
}

Parameter yesNoParameter(std::string_view name, std::string help) {
    return {std::string(name), Kind::YesNo, std::move(help)};
}

Parameter wordParameter(std::string_view name, std::string help, std::vector<std::string> words) {
    return {
        .name = std::string(name), .kind = Kind::Word, .help = std::move(help), .words = std::move(words)};
}

Parameter numbersParameter(std::string_view name, std::string help, int least, int most) {
    Parameter parameter = numberParameter(name, std::move(help), least, most);
    parameter.kind = Kind::Numbers;
    return parameter;
}

std::vector<int> numbersIn(std::string_view list) {
    std::vector<int> numbers;
    for (const std::string& part : split(list, "/")) {
        numbers.push_back(wholeNumber(part).value_or(0));
    }
    return numbers;
}

Value usualValue(const Parameter& option) {
    return option.words.empty() ? Value(option.usual) : Value(option.words.front());
}

bool isReference(const Parameter& parameter) {
    return parameter.kind <= Kind::Place;
}

Value readValue(const Parameter& parameter, std::string_view text, const Scale& scale) {
    if (!isUtf8(text)) {
        throw Refusal(
            fmt::format("The {} '{}' is not UTF-8 text. Type it again.", parameter.name, tidy(text)));
    }
    const std::string tidied = tidy(text);
    if (tidied.empty()) {
        if (!parameter.clearable) {
            throw Refusal(
                fmt::format("Nothing is given for {}. Give {}.", parameter.name, expectation(parameter)));
        }
        return "";
    }
    switch (parameter.kind) {
        case Kind::Number:
            return readNumber(parameter, tidied);
        case Kind::Numbers:
            return readNumbers(parameter, tidied);
        case Kind::Square:
            return readSquare(parameter, tidied);
        case Kind::Decimal:
            return readDecimal(parameter, tidied);
        case Kind::Distance:
            return scale.read(tidied, parameter.name).value;
        case Kind::YesNo:
            return readYesNo(parameter, tidied);
        case Kind::Word:
            return readWord(parameter, tidied);
        case Kind::Words:
            return readWords(parameter, tidied);
        case Kind::Text:
            return limited(parameter, tidied,
                           std::max(longestText, static_cast<std::size_t>(parameter.most)));
        default:
            return readName(parameter, tidied);
    }
}

std::string writeValue(const Parameter& parameter, const Value& value, const Scale& scale) {
    const int* number = std::get_if<int>(&value);
    if (number != nullptr && parameter.kind == Kind::YesNo) {
        return *number != 0 ? "yes" : "no";
    }
    if (number != nullptr && parameter.kind == Kind::Decimal) {
        return decimalText(*number);
    }
    return number != nullptr && parameter.kind == Kind::Distance ? scale.write({*number}) : toText(value);
}

std::string_view kindName(const Parameter& parameter) {
    constexpr std::array<std::string_view, 15> names{"unit",   "officer",  "side",    "formation", "place",
                                                     "number", "distance", "yes-no",  "word",      "words",
                                                     "name",   "text",     "numbers", "square",    "decimal"};
    return names.at(static_cast<std::size_t>(parameter.kind));
}

std::string expectation(const Parameter& parameter) {
    switch (parameter.kind) {
        case Kind::Number:
            return fmt::format("a whole number from {} to {}", parameter.least, parameter.most);
        case Kind::YesNo:
            return "yes or no";
        case Kind::Word:
            return listOf(parameter.words, "or");
        case Kind::Words:
            return join(parameter.words) + " or none";
        case Kind::Numbers:
            return fmt::format("whole numbers from {} to {}, with / between them", parameter.least,
                               parameter.most);
        case Kind::Square:
            return fmt::format("a square from a1 to {}",
                               nameOf(Square{parameter.columns - 1, parameter.rows - 1}));
        case Kind::Decimal:
            return fmt::format("a number from {} to {}, such as 1.5", decimalText(parameter.least),
                               decimalText(parameter.most));
        case Kind::Unit:
            if (!parameter.counts.empty()) {
                return fmt::format("a unit and its {}, as NAME@2", parameter.counts);
            }
            if (parameter.columns > 0) {
                return "a unit or a square";
            }
            return parameter.measuredFrom.empty() ? "a unit" : "a unit and its distance, as NAME@DISTANCE";
        case Kind::Officer:

            return "an officer";
        case Kind::Text:
            return "some text";
        default:
            return fmt::format("a {}", kindName(parameter));
    }
}

std::vector<std::string> namesOf(const std::vector<Parameter>& parameters) {
    std::vector<std::string> names(parameters.size());
    std::ranges::transform(parameters, names.begin(), &Parameter::name);
    return names;
}

}  // namespace adjutant
