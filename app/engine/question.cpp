#include "engine/question.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace adjutant {
namespace {

/// The chances of each total of `count` dice, where one die scores `n` with chance `die[n]`.
std::vector<double> convolve(const std::vector<double>& die, int count) {
    std::vector<double> totals{1.0};
    for (int thrown = 0; thrown < count; ++thrown) {
        std::vector<double> next(totals.size() + die.size() - 1);
        for (std::size_t total = 0; total < totals.size(); ++total) {
            for (std::size_t score = 0; score < die.size(); ++score) {
                next[total + score] += totals[total] * die[score];
            }
        }
        totals = std::move(next);
    }
    return totals;
}

std::vector<double> chances(const HitDice& dice) {
    const int hitting = std::clamp(dice.upwards ? dice.faces + 1 - dice.level : dice.level, 0, dice.faces);
    const double faces = dice.faces;
    return convolve({(dice.faces - hitting) / faces, hitting / faces}, dice.count);
}

std::vector<double> chances(const SummedDice& dice) {
    std::vector<double> die(static_cast<std::size_t>(dice.faces) + 1, 1.0 / dice.faces);
    die.front() = 0.0;
    return convolve(die, dice.count);
}

std::vector<double> chances(const BandedDie& die) {
    std::vector<double> bands;
    int below = 0;
    for (std::size_t band = 0; band <= die.tops.size(); ++band) {
        const int top = band < die.tops.size() ? std::clamp(die.tops[band], below, die.faces) : die.faces;
        bands.push_back(static_cast<double>(top - below) / die.faces);
        below = top;
    }
    return bands;
}

std::vector<double> chances(const CardDraw& draw) {
    const double left = draw.deck->cardsLeft();
    std::vector<double> cards;
    for (const int count : draw.deck->drawPile()) {
        cards.push_back(count / left);
    }
    return cards;
}

}  // namespace

bool isChance(const Question& question) {
    return diceFor(question).faces > 0 || std::holds_alternative<CardDraw>(question.form);
}

std::vector<double> chancesOf(const Question& question) {
    return std::visit(
        [](const auto& form) -> std::vector<double> {
            if constexpr (requires { chances(form); }) {
                return chances(form);
            } else {
                throw std::logic_error("a choice has no chances");
            }
        },
        question.form);
}

int usualAnswer(const Question& question) {
    return std::visit(Overloaded{
                          [](const Amount& amount) { return amount.usual.value_or(amount.least); },
                          [](const Pick& pick) { return static_cast<int>(pick.usual); },
                          [](const CardPlay& play) { return static_cast<int>(play.usual); },
                          [](const auto&) { return 0; },
                      },
                      question.form);
}

Handful diceFor(const Question& question) {
    return std::visit(Overloaded{
                          [](const HitDice& dice) { return Handful{dice.count, dice.faces}; },
                          [](const SummedDice& dice) { return Handful{dice.count, dice.faces, dice.marks}; },
                          [](const BandedDie& die) { return Handful{1, die.faces}; },
                          [](const auto&) { return Handful{}; },
                      },
                      question.form);
}

int readDice(const Question& question, const std::vector<int>& rolled) {
    if (const auto* dice = std::get_if<HitDice>(&question.form)) {
        return static_cast<int>(std::ranges::count_if(
            rolled, [&](int face) { return dice->upwards ? face >= dice->level : face <= dice->level; }));
    }
    if (const auto* die = std::get_if<BandedDie>(&question.form)) {
        const auto band = std::ranges::find_if(die->tops, [&](int top) { return rolled.at(0) <= top; });
        return static_cast<int>(band - die->tops.begin());
    }
    return std::reduce(rolled.begin(), rolled.end());
}

Answer answerByChance(const Question& question, Dice& dice) {
    if (const auto* draw = std::get_if<CardDraw>(&question.form)) {
        return {.value = static_cast<int>(dice.weighted(draw->deck->drawPile()))};
    }
    const Handful handful = diceFor(question);
    Answer answer{.dice = {.faces = handful.faces}};
    for (int die = 0; die < handful.count; ++die) {
        answer.dice.rolled.push_back(dice.roll(handful.faces));
    }
    answer.value = readDice(question, answer.dice.rolled);
    return answer;
}

void markHits(const Question& question, Throw& dice) {
    if (const auto* wanted = std::get_if<HitDice>(&question.form);
        wanted != nullptr && !dice.rolled.empty()) {
        dice.hitsFrom = wanted->upwards ? std::max(1, wanted->level) : 1;
        dice.hitsTo = wanted->upwards ? wanted->faces : wanted->level;
    }
}

}  // namespace adjutant
