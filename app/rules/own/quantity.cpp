#include "rules/own/quantity.h"

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {

namespace {

constexpr int packingBase = 1000;

std::optional<int> facesOfDie(const std::string& word) {
    return word.starts_with('d') ? wholeNumber(word.substr(1)) : std::nullopt;
}

std::optional<Handfuls> takeDice(Tokens& tokens) {
    const std::optional<int> count = wholeNumber(tokens.peek());
    const std::optional<int> faces = facesOfDie(tokens.peek(count ? 1 : 0));
    if (!faces) {
        return std::nullopt;
    }
    Handfuls dice{count.value_or(1), *faces};
    for (int taken = count ? 2 : 1; taken > 0; --taken) {
        tokens.next("");
    }
    if (tokens.take("+")) {
        dice.bonus = wholeNumber(tokens.next("a number")).value_or(packingBase);
    }
    if (dice.count < 1 || dice.count > limits::dice || dice.faces < 2 || dice.faces > limits::faces ||
        dice.bonus >= packingBase) {
        throw Refusal(
            fmt::format("Give 1 to {} dice of 2 to {} faces, and add only a plain number, as in 2d6+1.",
                        limits::dice, limits::faces));
    }
    return dice;
}

}  // namespace

std::optional<Handfuls> Handfuls::read(const std::string& text) {
    if (const std::optional<int> number = wholeNumber(text)) {
        return *number >= 0 && *number < packingBase ? std::optional(Handfuls{.bonus = *number})
                                                     : std::nullopt;
    }
    Tokens tokens(text);
    const std::optional<Handfuls> dice = takeDice(tokens);
    return tokens.peek().empty() ? dice : std::nullopt;
}

Handfuls Handfuls::unpack(int figure) {
    return {figure / packingBase / packingBase, figure / packingBase % packingBase, figure % packingBase};
}

int Handfuls::packed() const {
    return (((count * packingBase) + faces) * packingBase) + bonus;
}

std::string Handfuls::text() const {
    if (count == 0) {
        return std::to_string(bonus);
    }
    return fmt::format("{}d{}{}", count > 1 ? std::to_string(count) : "", faces,
                       bonus > 0 ? fmt::format("+{}", bonus) : "");
}

Quantity readQuantity(Tokens& tokens, Scope& scope) {
    const bool isNamed = scope.find(tokens.peek()) || scope.glossary.numbers.contains(tokens.peek());
    if (const std::optional<Handfuls> dice = isNamed ? std::nullopt : takeDice(tokens)) {
        return {{constantFormula(dice->packed()).value, Sort::Dice}};
    }
    Formula formula = readFormula(tokens, scope);
    if (!isNumeric(formula.sort) && formula.sort != Sort::Dice) {
        throw Refusal(fmt::format("A number is needed, but this is {}. Name one of its figures, after a dot.",
                                  nounFor(formula.sort)));
    }
    return {std::move(formula)};
}

}  // namespace adjutant::own
