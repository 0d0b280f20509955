#include "engine/dice_notation.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace adjutant {
namespace {

/// The least and the greatest that a term can add, with no more than the explosions that are allowed.
std::pair<int, int> reachOf(const DiceTerm& term) {
    const int throws = term.explodes ? notation::mostExplosions + 1 : 1;
    const int top = term.faces * (term.bringsDice ? 1 : throws);
    std::vector<int> telling = term.marks;
    if (telling.empty()) {
        telling = {1, top, std::clamp(term.hits ? term.hits->level : 1, 1, top)};
    }
    std::ranges::transform(telling, telling.begin(), [&](int die) { return term.scoreOf(die); });
    const auto [least, best] = std::ranges::minmax(telling);
    const int most = term.bringsDice && term.scoreOf(top) > 0 ? throws : best;
    const int times = term.kept * term.factor;
    return times > 0 ? std::pair(least * times, most * times) : std::pair(most * times, least * times);
}

std::pair<int, int> reachOf(const DiceExpression& expression) {
    if (expression.finish.test) {
        return {0, 1};
    }
    int least = expression.bonus;
    int most = least;
    for (const DiceTerm& term : expression.terms) {
        const auto [low, high] = reachOf(term);
        least += low;
        most += high;
    }
    return {expression.finish(least), expression.finish(most)};
}

bool isEndless(const DiceExpression& expression, int sign) {
    return !expression.finish.test && std::ranges::any_of(expression.terms, [&](const DiceTerm& term) {
        return term.factor * sign > 0 &&
               (term.bringsDice ? term.scoreOf(term.faces) > 0 : term.explodes && !term.hits);
    });
}

/// Throws some of a term's dice, notes them, and gives what they show.
std::vector<int> throwSome(ThrownTerm& thrown, std::ptrdiff_t count, const DiceTerm& term,
                           const Thrower& thrower) {
    std::vector<int> shown = count > 0 ? thrower(static_cast<int>(count), term) : std::vector<int>{};
    std::ranges::transform(shown, shown.begin(), [&](int face) { return term.markOn(face); });
    thrown.faces.insert(thrown.faces.end(), shown.begin(), shown.end());
    return shown;
}

void explode(ThrownTerm& thrown, const DiceTerm& term, const Thrower& thrower) {
    for (int round = 1; round <= notation::mostExplosions; ++round) {
        const std::vector<int> more =
            throwSome(thrown, std::ranges::count(thrown.dice, round * term.faces), term, thrower);
        if (more.empty()) {
            return;
        }
        for (std::size_t next = 0; int& die : thrown.dice) {
            die += die == round * term.faces ? more.at(next++) : 0;
        }
    }
}

ThrownTerm throwTerm(const DiceTerm& term, const Thrower& thrower) {
    ThrownTerm thrown;
    thrown.dice = throwSome(thrown, term.count, term, thrower);
    if (const std::optional<HitTest>& test = term.rerolls) {
        const auto isAgain = [&](int die) { return test->passes(die); };
        const std::vector<int> again =
            throwSome(thrown, std::ranges::count_if(thrown.dice, isAgain), term, thrower);
        for (std::size_t next = 0; int& die : thrown.dice) {
            die = isAgain(die) ? again.at(next++) : die;
        }
    }
    if (term.explodes) {
        explode(thrown, term, thrower);
    }
    if (term.bringsDice) {
        thrown.dice = thrown.faces;
    }
    thrown.kept = thrown.dice;
    for (int dropped = term.kept; dropped < term.count; ++dropped) {
        thrown.kept.erase(term.keepsLowest ? std::ranges::max_element(thrown.kept)
                                           : std::ranges::min_element(thrown.kept));
    }
    for (const int die : thrown.kept) {
        thrown.score += term.scoreOf(die);
    }
    return thrown;
}

std::string comparison(const HitTest& test) {
    constexpr std::array<const char*, 3> signs{"<=", ">=", "="};
    return signs.at(static_cast<std::size_t>(test.sense)) + std::to_string(test.level);
}

std::string signedText(int number) {
    return number != 0 ? fmt::format("{:+}", number) : "";
}

std::optional<std::string> doubtAbout(const DiceTerm& term) {
    DiceTerm other = term;
    other.factor = 1;
    const std::string written = toText(other);
    if (term.hits && !term.explodes && term.kept > 1 && term.hits->level > term.markOn(term.faces)) {
        other.hits.reset();
        return fmt::format(
            "{} tests each die by itself, and no die shows over {}. To test their sum, write ({}){}.",
            written, term.markOn(term.faces), toText(other), comparison(*term.hits));
    }
    if (term.hits && term.explodes && !term.bringsDice && term.kept == term.count &&
        term.hits->level <= term.faces) {
        other.bringsDice = true;
        return fmt::format(
            "{} adds each extra throw to its die, so a die is one hit at most. For extra dice that can hit "
            "too, "
            "write {}.",
            written, toText(other));
    }
    if (term.marks.empty() && term.faces == 66) {
        return "d66 is one die of 66 faces. For two d6 read as tens and units, write d6x10+d6.";
    }
    if (term.marks.empty() && term.faces == 666) {
        return "d666 is one die of 666 faces. For three d6 read as its digits, write d6x100+d6x10+d6.";
    }
    return std::nullopt;
}

}  // namespace

bool HitTest::passes(int die) const {
    return die == level || (sense == Sense::AtMost && die < level) ||
           (sense == Sense::AtLeast && die > level);
}

int DiceTerm::markOn(int face) const {
    return marks.empty() ? face : marks.at(static_cast<std::size_t>(face - 1));
}

int DiceTerm::scoreOf(int die) const {
    return hits ? static_cast<int>(hits->passes(die)) : die;
}

int Finish::divide(int sum) const {
    const auto [whole, left] = std::div(sum, divisor);
    return roundsDown ? whole - static_cast<int>(left < 0) : whole + static_cast<int>(left > 0);
}

int Finish::operator()(int sum) const {
    const int total = divide(sum) + added;
    return test ? static_cast<int>(test->passes(total)) : total;
}

bool DiceExpression::countsHits() const {
    return finish.test ||
           (bonus == 0 && finish == Finish{} &&
            std::ranges::all_of(terms, [](const DiceTerm& term) { return term.hits && term.factor == 1; }));
}

int DiceExpression::least() const {
    return reachOf(*this).first;
}

std::optional<int> DiceExpression::most() const {
    return isEndless(*this, 1) ? std::nullopt : std::optional(reachOf(*this).second);
}

bool DiceExpression::hasNoLeast() const {
    return isEndless(*this, -1);
}

std::string toText(const DiceTerm& term) {
    std::string text = term.count > 1 ? std::to_string(term.count) + "d" : "d";
    if (term.marks.empty()) {
        text += std::to_string(term.faces);
    } else {
        text += term.marks == averageMarks() ? "Av" : fmt::format("{{{}}}", fmt::join(term.marks, ","));
    }
    if (term.rerolls) {
        text +=
            "ro" + comparison(*term.rerolls).substr(term.rerolls->sense == HitTest::Sense::Exactly ? 1 : 0);
    }
    text += term.explodes && !term.bringsDice ? "!" : "";
    if (term.kept < term.count) {
        text += (term.keepsLowest ? "kl" : "kh") + std::to_string(term.kept);
    }
    if (term.hits) {
        text += comparison(*term.hits) + (term.bringsDice ? "!" : "");
    }
    return std::abs(term.factor) > 1 ? text + "x" + std::to_string(std::abs(term.factor)) : text;
}

std::string toText(const DiceExpression& expression) {
    std::string text;
    for (const DiceTerm& term : expression.terms) {
        text += term.factor < 0 ? '-' : '+';
        text += toText(term);
    }
    text = text.substr(text.starts_with('+') ? 1 : 0) + signedText(expression.bonus);
    const Finish& finish = expression.finish;
    if (finish.divisor > 1) {
        const bool isOnePart = text.find_first_of("+-") == std::string::npos;
        text = fmt::format("{}/{} rounded {}", isOnePart ? text : "(" + text + ")", finish.divisor,
                           finish.roundsDown ? "down" : "up");
    }
    if (finish.added != 0) {
        text = "(" + text + ")" + signedText(finish.added);
    }
    return finish.test ? "(" + text + ")" + comparison(*finish.test) : text;
}

std::vector<std::string> doubtsAbout(const DiceExpression& expression) {
    std::vector<std::string> doubts;
    for (const DiceTerm& term : expression.terms) {
        if (const std::optional<std::string> doubt = doubtAbout(term);
            doubt && std::ranges::count(doubts, *doubt) == 0) {
            doubts.push_back(*doubt);
        }
    }
    return doubts;
}

ThrownDice throwDice(const DiceExpression& expression, const Thrower& thrower) {
    ThrownDice thrown{.total = expression.bonus};
    for (const DiceTerm& term : expression.terms) {
        thrown.total += term.factor * thrown.terms.emplace_back(throwTerm(term, thrower)).score;
    }
    thrown.total = expression.finish(thrown.total);
    return thrown;
}

}  // namespace adjutant
