#pragma once

#include <optional>
#include <string>

#include "rules/own/formula.h"

namespace adjutant::own {

/// Such as 2d6+1, or a plain number. A formula holds one as a single figure.
struct Handfuls {
    int count = 0;
    int faces = 0;
    int bonus = 0;

    /// None if the text is neither.
    static std::optional<Handfuls> read(const std::string& text);
    static Handfuls unpack(int figure);
    [[nodiscard]] int packed() const;
    [[nodiscard]] std::string text() const;
};

/// An amount that may have to be thrown for.
struct Quantity {
    Formula formula;

    [[nodiscard]] bool isDice() const { return formula.sort == Sort::Dice; }
    [[nodiscard]] Handfuls operator()(const Frame& frame) const {
        return isDice() ? Handfuls::unpack(formula(frame)) : Handfuls{.bonus = formula(frame)};
    }
};

/// A number's formula, some dice, or a weapon's rating that is dice.
Quantity readQuantity(Tokens& tokens, Scope& scope);

}  // namespace adjutant::own
