#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/deed.h"
#include "engine/dice.h"
#include "engine/question.h"

namespace adjutant {

/// What is kept of an answer.
Answered noteOf(const Question& question, const Answer& answer);

/// The answers that an action once had, for taking it again. Each serves once, for the same question about
/// the same unit.
class Recollection {
public:
    explicit Recollection(std::vector<Answered> answers) : left_(std::move(answers)) {}

    /// Its old answer, as far as that still fits. A throw that never happened is made with `dice`, and a
    /// choice that was never made takes its default. Refuses if a card that moved the battle on is not in its
    /// deck.
    Answer answerTo(const Question& question, Dice& dice);

    std::optional<Answered> take(std::string_view key, const Subject& about);

    [[nodiscard]] const std::vector<Answered>& unused() const { return left_; }
    /// The keys of the choices that have taken their defaults.
    [[nodiscard]] const std::vector<std::string>& assumed() const { return assumed_; }

private:
    std::vector<Answered> left_;
    std::vector<std::string> assumed_;
};

}  // namespace adjutant
