#include "engine/dice_notation.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "base/refusal.h"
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
        int sign = takeSign().value_or(1);
        for (;;) {
            addPart(sign);
            const std::optional<int> next = takeSign();
            if (!next) {
                break;
            }
            sign = *next;
        }
        if (at_ < text_.size()) {
            const bool compares = text_.find_first_of("<>=", at_) == at_;
            refuse(compares
                       ? "a comparison counts the dice that hit, so it must follow them, as in 38d10<=3. "
                         "The odds give the chance of reaching each total."
                       : "'" + text_.substr(at_) + "' does not belong there. " + std::string(examples));
        }
        if (read_.terms.empty()) {
            throw Refusal("'" + text_ + "' has no dice in it. " + std::string(examples));
        }
        return read_;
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

    std::optional<int> takeSign() {
        if (take("-")) {
            return -1;
        }
        return take("+") ? std::optional(1) : std::nullopt;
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
        return next != std::string::npos && text_[next] == 'd';
    }

    void addPart(int sign) {
        if (atDice()) {
            addTerm(sign);
            return;
        }
        if (!atNumber()) {
            refuse("dice or a number must come. " + std::string(examples));
        }
        read_.bonus += sign * number("a number", 0, notation::largestNumber);
        if (std::abs(read_.bonus) > notation::largestNumber) {
            refuse("the numbers come to over " + std::to_string(notation::largestNumber) + ". Lower them.");
        }
    }

    void addTerm(int sign) {
        DiceTerm term;
        term.count = atNumber() ? number("the number of dice", 1, notation::mostDice) : 1;
        dice_ += term.count;
        if (dice_ > notation::mostDice) {
            refuse("there are over " + std::to_string(notation::mostDice) + " dice in all. Throw fewer.");
        }
        take("d");
        term.faces = take("%") ? percentDie : number("the number of faces", 1, notation::mostFaces);
        term.explodes = take("!");
        if (term.explodes && term.faces == 1) {
            --at_;
            refuse("a die with one face would explode for ever. Take out the '!'.");
        }
        readKeeping(term);
        term.hits = readHitTest();
        if (take("x") || take("*")) {
            if (term.explodes) {
                refuse("exploding dice cannot be multiplied. Take out the '!' or the multiplier.");
            }
            term.factor = number("the multiplier", 1, notation::mostFactor);
        }
        term.factor *= sign;
        read_.terms.push_back(term);
    }

    void readKeeping(DiceTerm& term) {
        term.kept = term.count;
        if (take("k")) {
            term.keepsLowest = !take("h") && take("l");
            term.kept = atNumber() ? number("how many dice to keep", 1, term.count) : 1;
        } else if (const bool dropsHighest = take("dh"); dropsHighest || take("dl")) {
            if (term.count == 1) {
                refuse("the only die cannot be dropped. Throw more dice.");
            }
            term.keepsLowest = dropsHighest;
            term.kept -= atNumber() ? number("how many dice to drop", 0, term.count - 1) : 1;
        }
        term.keepsLowest = term.keepsLowest && term.kept < term.count;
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
    DiceExpression read_;
};

/// The least and the greatest that a term can add, with no more than the explosions that are allowed.
std::pair<int, int> reachOf(const DiceTerm& term) {
    const int top = term.faces * (term.explodes ? notation::mostExplosions + 1 : 1);
    int least = term.scoreOf(1);
    int most = least;
    for (const int die : {top, std::clamp(term.hits ? term.hits->level : 1, 1, top)}) {
        least = std::min(least, term.scoreOf(die));
        most = std::max(most, term.scoreOf(die));
    }
    const int times = term.kept * term.factor;
    return times > 0 ? std::pair(least * times, most * times) : std::pair(most * times, least * times);
}

bool isEndless(const DiceTerm& term) {
    return term.explodes && !term.hits;
}

void explode(ThrownTerm& thrown, const DiceTerm& term, const Thrower& thrower) {
    for (int round = 1; round <= notation::mostExplosions; ++round) {
        const auto live = static_cast<int>(std::ranges::count(thrown.dice, round * term.faces));
        if (live == 0) {
            return;
        }
        const std::vector<int> more = thrower(live, term.faces);
        thrown.faces.insert(thrown.faces.end(), more.begin(), more.end());
        for (std::size_t next = 0; int& die : thrown.dice) {
            die += die == round * term.faces ? more.at(next++) : 0;
        }
    }
}

ThrownTerm throwTerm(const DiceTerm& term, const Thrower& thrower) {
    ThrownTerm thrown{.faces = thrower(term.count, term.faces)};
    thrown.dice = thrown.faces;
    if (term.explodes) {
        explode(thrown, term, thrower);
    }
    thrown.kept = thrown.dice;
    while (std::ssize(thrown.kept) > term.kept) {
        thrown.kept.erase(term.keepsLowest ? std::ranges::max_element(thrown.kept)
                                           : std::ranges::min_element(thrown.kept));
    }
    for (const int die : thrown.kept) {
        thrown.score += term.scoreOf(die);
    }
    return thrown;
}

}  // namespace

bool HitTest::passes(int die) const {
    return die == level || (sense == Sense::AtMost && die < level) ||
           (sense == Sense::AtLeast && die > level);
}

int DiceTerm::scoreOf(int die) const {
    return hits ? static_cast<int>(hits->passes(die)) : die;
}

bool DiceExpression::countsHits() const {
    return bonus == 0 &&
           std::ranges::all_of(terms, [](const DiceTerm& term) { return term.hits && term.factor == 1; });
}

int DiceExpression::least() const {
    return std::accumulate(terms.begin(), terms.end(), bonus,
                           [](int sum, const DiceTerm& term) { return sum + reachOf(term).first; });
}

std::optional<int> DiceExpression::most() const {
    if (std::ranges::any_of(terms, [](const DiceTerm& term) { return isEndless(term) && term.factor > 0; })) {
        return std::nullopt;
    }
    return std::accumulate(terms.begin(), terms.end(), bonus,
                           [](int sum, const DiceTerm& term) { return sum + reachOf(term).second; });
}

bool DiceExpression::hasNoLeast() const {
    return std::ranges::any_of(terms,
                               [](const DiceTerm& term) { return isEndless(term) && term.factor < 0; });
}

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

std::string toText(const DiceTerm& term) {
    std::string text = term.count > 1 ? std::to_string(term.count) : "";
    text += "d" + std::to_string(term.faces) + (term.explodes ? "!" : "");
    if (term.kept < term.count) {
        text += (term.keepsLowest ? "kl" : "kh") + std::to_string(term.kept);
    }
    if (term.hits) {
        constexpr std::array<const char*, 3> signs{"<=", ">=", "="};
        text += signs.at(static_cast<std::size_t>(term.hits->sense)) + std::to_string(term.hits->level);
    }
    return std::abs(term.factor) > 1 ? text + "x" + std::to_string(std::abs(term.factor)) : text;
}

std::string toText(const DiceExpression& expression) {
    std::string text;
    for (const DiceTerm& term : expression.terms) {
        text += term.factor < 0 ? '-' : '+';
        text += toText(term);
    }
    if (expression.bonus != 0) {
        text += expression.bonus < 0 ? '-' : '+';
        text += std::to_string(std::abs(expression.bonus));
    }
    return text.starts_with('+') ? text.substr(1) : text;
}

ThrownDice throwDice(const DiceExpression& expression, const Thrower& thrower) {
    ThrownDice thrown{.total = expression.bonus};
    for (const DiceTerm& term : expression.terms) {
        thrown.total += term.factor * thrown.terms.emplace_back(throwTerm(term, thrower)).score;
    }
    return thrown;
}

}  // namespace adjutant
