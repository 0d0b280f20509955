#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/own/formula.h"

namespace adjutant::own {

/// What a formula's figure is in a sentence.
std::string spelt(const Formula& formula, int figure, const Battle& battle);

/// A sentence for the players, with formulas in braces: {unit}, {3 * total inches}, {hits|hit|hits}.
class Message {
public:
    Message() = default;
    Message(const std::string& text, Scope& scope);

    [[nodiscard]] bool empty() const { return pieces_.empty(); }
    /// For an event whose phrase is `pattern`. Distances stay numbers, to be shown in the referee's scale.
    [[nodiscard]] Values values(const Frame& frame) const;
    [[nodiscard]] std::string text(const Frame& frame) const;

    static constexpr const char* pattern =
        "{text}[{far1:distance}{text1}][{far2:distance}{text2}][{far3:distance}{text3}]";

private:
    /// Some words, and then perhaps a formula.
    struct Piece {
        std::string words;
        std::optional<Formula> formula;
        std::vector<std::string> nouns;
    };

    static std::string spell(const Piece& piece, const Frame& frame);

    std::vector<Piece> pieces_;
};

}  // namespace adjutant::own
