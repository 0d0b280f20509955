#include "rules/own/message.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/quantity.h"

namespace adjutant::own {

Message::Message(const std::string& text, Scope& scope) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t open = std::min(text.find('{', at), text.size());
        const std::size_t close = std::min(text.find('}', at), text.size());
        if (close < open || (open < text.size() && close == text.size())) {
            throw Refusal("A brace has no partner. Write a name as {unit}.");
        }
        Piece& piece = pieces_.emplace_back(Piece{.words = text.substr(at, open - at)});
        at = close + 1;
        if (open == text.size()) {
            break;
        }
        piece.nouns = split(text.substr(open + 1, close - open - 1), "|");
        if (piece.nouns.size() != 1 && piece.nouns.size() != 3) {
            throw Refusal("Put one formula between braces, or count something as {hits|hit|hits}.");
        }
        Tokens tokens(piece.nouns.front());
        piece.nouns.erase(piece.nouns.begin());
        piece.formula = readFormula(tokens, scope);
        if (isNumeric(piece.formula->sort) && tokens.take("inches")) {
            piece.formula->sort = Sort::Distance;
        }
        tokens.expectEnd();
    }
}

std::string spelt(const Formula& formula, int figure, const Battle& battle) {
    switch (formula.sort) {
        case Sort::Number:
            return std::to_string(figure);
        case Sort::Distance:
            return Scale{}.write({figure});
        case Sort::Dice:
            return Handfuls::unpack(figure).text();
        case Sort::Word:
            return figure != noWord && figure < std::ssize(formula.words)
                       ? fold(labelFor(formula.words[static_cast<std::size_t>(figure)]))
                       : "none";
        default:
            return nameOf(battle, formula.sort, figure);
    }
}

std::string Message::spell(const Piece& piece, const Frame& frame) {
    if (!piece.formula) {
        return "";
    }
    const int figure = (*piece.formula)(frame);
    return piece.formula->sort == Sort::Number && !piece.nouns.empty()
               ? counted(figure, piece.nouns[0], piece.nouns[1])
               : spelt(*piece.formula, figure, frame.battle);
}

Values Message::values(const Frame& frame) const {
    constexpr int mostDistances = 3;
    Values values;
    std::string slot = "text";
    std::string words;
    for (int distances = 0; const Piece& piece : pieces_) {
        words += piece.words;
        if (piece.formula && piece.formula->sort == Sort::Distance && distances < mostDistances) {
            values.put(slot, std::exchange(words, ""));
            slot = fmt::format("text{}", ++distances);
            values.put(fmt::format("far{}", distances), (*piece.formula)(frame));
        } else {
            words += spell(piece, frame);
        }
    }
    values.put(slot, words);
    return values;
}

std::string Message::text(const Frame& frame) const {
    std::string words;
    for (const Piece& piece : pieces_) {
        words += piece.words + spell(piece, frame);
    }
    return words;
}

}  // namespace adjutant::own
