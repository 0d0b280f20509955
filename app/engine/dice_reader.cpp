#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "base/refusal.h"
#include "engine/dice_notation.h"
#include "engine/measures.h"

namespace adjutant {
namespace {

using Sense = HitTest::Sense;

constexpr std::string_view examples = "Write dice such as 3d6+2, d%, 4d6kh3, 38d10<=3 or 3d6!.";

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Lower case, with the signs that a word processor puts in turned back into those of a keyboard.
std::string plainSpelling(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> signs{{{"\u2264", "<="},
                                                                                  {"\u2265", ">="},
                                                                                  {"\u2212", "-"},
                                                                                  {"\u2013", "-"},
                                                                                  {"\u00d7", "x"},
                                                                                  {"\u00a0", " "},
                                                                                  {"\t", " "}}};
    std::string plain;
    while (!text.empty()) {
        const auto* sign =
            std::ranges::find_if(signs, [&](const auto& each) { return text.starts_with(each.first); });
        const char letter = text.front();
        if (sign != signs.end()) {
            plain += sign->second;
        } else if (letter < ' ' || letter > '~') {
            plain += '?';  // so that a message never quotes half a character
        } else {
            plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        text.remove_prefix(sign != signs.end() ? sign->first.size() : 1);
    }
    return plain;
}

class Parser {
public:
    explicit Parser(std::string_view text) : text_(plainSpelling(text)) {}

    DiceExpression whole() {
        DiceExpression read = sum();
        if (at_ < text_.size()) {
            const bool compares = text_.find_first_of("<>=", at_) == at_;
            refuse(compares
                       ? "a comparison counts the dice that hit, so it must follow them, as in 38d10<=3. "
                         "To test a total, put it in brackets, as in (2d6+1)>=7."
                       : "'" + text_.substr(at_) + "' does not belong there. " + std::string(examples));
        }
        if (read.terms.empty()) {
            throw Refusal("'" + text_ + "' has no dice in it. " + std::string(examples));
        }
        return read;
    }

private:
    [[noreturn]] void refuse(const std::string& why) const {
        const std::string where =
            at_ < text_.size() ? "at character " + std::to_string(at_ + 1) : "at its end";
        throw Refusal("'" + text_ + "' cannot be rolled: " + where + ", " + why);
    }

    void skipSpaces() { at_ = std::min(text_.find_first_not_of(' ', at_), text_.size()); }

    bool take(std::string_view word) {
        skipSpaces();
        const bool there = std::string_view(text_).substr(at_).starts_with(word);
        at_ += there ? word.size() : 0;
        return there;
    }

    bool takeBeforeNumber(std::string_view word) {
        const std::size_t start = at_;
        const bool there = take(word) && atNumber();
        at_ = there ? at_ : start;
        return there;
    }

    /// "+-" is a minus, as it comes from filling a modifier into a form.
    std::optional<int> takeSign() {
        if (take("-")) {
            return take("-") ? 1 : -1;
        }
        if (take("+")) {
            return take("-") ? -1 : 1;
        }
        return std::nullopt;
    }

    bool atNumber() {
        skipSpaces();
        return at_ < text_.size() && isDigit(text_[at_]);
    }

    int number(const std::string& what, int least, int most) {
        const bool there = atNumber();
        const std::size_t start = at_;
        int value = 0;
        for (; at_ < text_.size() && isDigit(text_[at_]); ++at_) {
            value = std::min((value * 10) + (text_[at_] - '0'), most + 1);
        }
        if (!there || value < least || value > most) {
            at_ = start;
            refuse("give " + what + ", from " + std::to_string(least) + " to " + std::to_string(most) + ".");
        }
        return value;
    }

    bool atDice() {
        skipSpaces();
        const std::size_t next = text_.find_first_not_of("0123456789 ", at_);
        return next != std::string::npos && (text_[next] == 'd' || text_[next] == 'w');
    }

    [[nodiscard]] int withinLimit(int number) const {
        if (std::abs(number) > notation::largestNumber) {
            refuse("the numbers come to over " + std::to_string(notation::largestNumber) + ". Lower them.");
        }
        return number;
    }

    void requireUnfinished(const DiceExpression& part) const {
        if (part.finish != Finish{}) {
            refuse(
                "a division or a test of the total must take in all the dice, and come last. Write it as in "
                "(2d6+d4)/2 or (2d6+d4)>=7.");
        }
    }

    void add(DiceExpression& one, DiceExpression other) const {
        if (one.terms.empty()) {
            std::swap(one, other);
        }
        if (other.terms.empty() && one.finish.divisor > 1 && !one.finish.test) {
            one.finish.added = withinLimit(one.finish.added + other.bonus);
        } else if (!other.terms.empty() || other.bonus != 0) {
            requireUnfinished(one);
            requireUnfinished(other);
            one.bonus = withinLimit(one.bonus + other.bonus);
            one.terms.insert(one.terms.end(), other.terms.begin(), other.terms.end());
        }
    }

    void multiply(DiceExpression& one, DiceExpression other) const {
        if (one.terms.empty() && !other.terms.empty()) {
            std::swap(one, other);
        }
        if (!other.terms.empty()) {
            refuse("dice can be multiplied only by a number, as in d6x10.");
        }
        const int times = other.bonus;
        const auto requireFactor = [this](int factor) {
            if (factor == 0 || std::abs(factor) > notation::mostFactor) {
                refuse("give the multiplier, from 1 to " + std::to_string(notation::mostFactor) + ".");
            }
        };
        requireFactor(times);
        if (times != 1) {
            requireUnfinished(one);
        }
        for (DiceTerm& term : one.terms) {
            if (term.explodes && std::abs(times) > 1) {
                refuse("exploding dice cannot be multiplied. Take out the '!' or the multiplier.");
            }
            term.factor *= times;
            requireFactor(term.factor);
        }
        one.bonus = withinLimit(one.bonus * times);
    }

    void divide(DiceExpression& part) {
        requireUnfinished(part);
        if (part.terms.empty()) {
            refuse("only dice can be divided, as in d6/2.");
        }
        part.finish.divisor = number("the divisor", 2, notation::mostFactor);
        const bool saysHow = take("rounded") || take("round");
        part.finish.roundsDown = take("down");
        if (!part.finish.roundsDown && !take("up") && saysHow) {
            refuse("say 'up' or 'down'.");
        }
    }

    // Brackets nest no deeper than the text is long.
    DiceExpression sum() {
        DiceExpression read;
        for (std::optional<int> sign = takeSign().value_or(1); sign; sign = takeSign()) {
            DiceExpression part = product();
            multiply(part, {.bonus = *sign});
            add(read, std::move(part));
        }
        return read;
    }

    DiceExpression product() {
        DiceExpression read = operand();
        for (;;) {
            if (take("x") || take("*")) {
                multiply(read, operand());
            } else if (take("/")) {
                divide(read);
            } else {
                return read;
            }
        }
    }

    DiceExpression operand() {
        if (atDice()) {
            return {.terms = {readTerm()}};
        }
        if (atNumber()) {
            return {.bonus = number("a number", 0, notation::largestNumber)};
        }
        if (!take("(")) {
            refuse("dice or a number must come. " + std::string(examples));
        }
        DiceExpression read = sum();
        if (!take(")")) {
            refuse("a bracket is still open. Close it.");
        }
        if (!read.terms.empty() && !read.finish.test) {
            read.finish.test = readHits();
        }
        return read;
    }

    DiceTerm readTerm() {
        DiceTerm term;
        term.count = atNumber() ? number("the number of dice", 1, notation::mostDice) : 1;
        dice_ += term.count;
        if (dice_ > notation::mostDice) {
            refuse("there are over " + std::to_string(notation::mostDice) + " dice in all. Throw fewer.");
        }
        skipSpaces();
        ++at_;  // the d, or the German w
        readFaces(term);
        if (take("ro")) {
            term.rerolls = readHitTest();
            if (!term.rerolls) {
                term.rerolls =
                    HitTest{Sense::Exactly, number("the face to throw again", 0, notation::mostFaces)};
            }
        } else if (takeBeforeNumber("r")) {
            refuse("write 'ro' to throw some dice again once, as in 10d6ro1.");
        }
        readExplosion(term);
        readKeeping(term);
        term.hits = readHits();
        if (term.hits && !term.explodes && term.kept == term.count) {
            readExplosion(term);
            term.bringsDice = term.explodes;
        }
        return term;
    }

    void readFaces(DiceTerm& term) {
        if (take("av")) {
            term.marks = averageMarks();
        } else if (take("{")) {
            do {
                const int sign = take("-") ? -1 : 1;
                term.marks.push_back(sign * number("what a face shows", 0, notation::largestMark));
            } while (take(","));
            if (!take("}")) {
                refuse("put commas between the faces and a brace after them, as in d{2,3,3,4,4,5}.");
            }
            std::ranges::sort(term.marks);
        } else {
            term.faces = take("%") ? percentDie : number("the number of faces", 1, notation::mostFaces);
            return;
        }
        term.faces = static_cast<int>(term.marks.size());
    }

    void readExplosion(DiceTerm& term) {
        term.explodes = take("!");
        if (term.explodes && (term.faces == 1 || term.rerolls || !term.marks.empty())) {
            --at_;
            refuse(term.faces == 1 ? "a die with one face would explode for ever. Take out the '!'."
                                   : "only plain dice can explode, with no 'ro' and no faces of their own. "
                                     "Take out the '!'.");
        }
    }

    void readKeeping(DiceTerm& term) {
        term.kept = term.count;
        if (take("k")) {
            term.keepsLowest = !take("h") && take("l");
            term.kept = atNumber() ? number("how many dice to keep", 1, term.count) : 1;
        } else if (const bool dropsHighest = take("dh");
                   dropsHighest || take("dl") || takeBeforeNumber("d")) {
            if (term.count == 1) {
                refuse("the only die cannot be dropped. Throw more dice.");
            }
            term.keepsLowest = dropsHighest;
            term.kept -= atNumber() ? number("how many dice to drop", 0, term.count - 1) : 1;
        }
        term.keepsLowest = term.keepsLowest && term.kept < term.count;
    }

    /// A comparison, or "4+".
    std::optional<HitTest> readHits() {
        if (atNumber()) {
            const std::size_t end = text_.find_first_not_of("0123456789", at_);
            if (end == std::string::npos || text_[end] != '+') {
                return std::nullopt;
            }
            const HitTest test{Sense::AtLeast, number("the figure to hit on", 0, notation::largestNumber)};
            take("+");
            return test;
        }
        return readHitTest();
    }

    std::optional<HitTest> readHitTest() {
        const auto level = [this](int least, int most) {
            return number("the figure to hit on", least, most);
        };
        constexpr int most = notation::largestNumber;
        if (take("<=")) {
            return HitTest{Sense::AtMost, level(0, most)};
        }
        if (take(">=")) {
            return HitTest{Sense::AtLeast, level(0, most)};
        }
        if (take("<")) {
            return HitTest{Sense::AtMost, level(1, most) - 1};
        }
        if (take(">")) {
            return HitTest{Sense::AtLeast, level(0, most - 1) + 1};
        }
        if (take("==") || take("=")) {
            return HitTest{Sense::Exactly, level(0, most)};
        }
        return std::nullopt;
    }

    std::string text_;
    std::size_t at_ = 0;
    int dice_ = 0;
};

}  // namespace

DiceExpression readDiceExpression(std::string_view text) {
    if (text.size() > notation::longestText) {
        throw Refusal("Those dice take over " + std::to_string(notation::longestText) +
                      " characters to write. Shorten them.");
    }
    if (text.find_first_not_of(' ') == std::string_view::npos) {
        throw Refusal("No dice are given. " + std::string(examples));
    }
    return Parser(text).whole();
}

}  // namespace adjutant
