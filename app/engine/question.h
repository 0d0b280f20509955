#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/deck.h"
#include "engine/dice.h"
#include "engine/event.h"
#include "engine/figures.h"

namespace adjutant {

/// Chance: how many of these dice come up at or under the level?
struct HitDice {
    int count = 0;
    int faces = 0;
    int level = 0;
    /// Counts those at or over it instead.
    bool upwards = false;
};

/// Chance: in which band does this die fall? `tops` holds the highest face of each band but the last.
struct BandedDie {
    int faces = 0;
    std::vector<int> tops;
};

/// Chance: what do these dice add up to?
struct SummedDice {
    int count = 0;
    int faces = 0;
    /// What a player sees on each face, if not its number. The answer is still by number.
    std::vector<int> marks;
};

/// Chance: which card comes off this deck?
struct CardDraw {
    const Deck* deck = nullptr;
    /// Drawn unseen into a hand, so never asked of a person.
    bool dealt = false;
};

/// A choice of 1 for yes or 0 for no. No is the default.
struct YesNo {};

/// A choice of a whole number.
struct Amount {
    int least = 0;
    int most = 0;
    /// The default, if it is not the least.
    std::optional<int> usual;
    /// Whether it is made behind the hand-over screen.
    bool secret = false;
    /// What each number would mean, in a row for each from the least.
    Figures meanings;
};

/// A choice among words, answered by index.
struct Pick {
    std::vector<std::string> options;
    std::size_t usual = 0;
    /// Whether it is made behind the hand-over screen.
    bool secret = false;
    /// A few words to go under each option, or none.
    std::vector<std::string> details;
    /// The unit that each option stands for, or none.
    std::vector<UnitId> units;
};

/// A secret choice of a card from a hand, answered as a card of the deck.
struct CardPlay {
    const Deck* deck = nullptr;
    const Hand* hand = nullptr;
    std::size_t usual = 0;
};

/// Something that a rule cannot know. It lives only for the call that asks it.
struct Question {
    /// Stable between releases. A choice that can be given as an argument has the argument's name.
    std::string_view key;
    Subject about;
    std::variant<HitDice, BandedDie, SummedDice, CardDraw, YesNo, Amount, Pick, CardPlay> form;
    /// For the wording of the prompt.
    Values values;
};

struct Answer {
    int value = 0;
    Throw dice;
};

bool isChance(const Question& question);

/// The probability of each answer to a chance question, by the answer's value.
std::vector<double> chancesOf(const Question& question);

/// The answer that a choice takes when nobody is asked.
int usualAnswer(const Question& question);

struct Handful {
    int count = 0;
    int faces = 0;
    std::span<const int> marks;
};

/// The dice that a question needs: none for a card or a choice.
Handful diceFor(const Question& question);

/// The answer that these faces give to a dice question.
int readDice(const Question& question, const std::vector<int>& rolled);

/// Notes on the dice of an answer which faces hit, if the question counts hits.
void markHits(const Question& question, Throw& dice);

/// Rolls or draws the answer to a chance question.
Answer answerByChance(const Question& question, Dice& dice);

/// Joins lambdas into one visitor of a variant.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace adjutant
