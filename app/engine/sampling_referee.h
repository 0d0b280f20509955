#pragma once

#include "engine/referee.h"

namespace adjutant {

/// Throws dice of its own, and takes the default at every choice.
class SamplingReferee : public Referee {
public:
    explicit SamplingReferee(const Dice& dice) : dice_(dice) {}

    Answer ask(const Question& question) override {
        return isChance(question) ? answerByChance(question, dice_) : Answer{.value = usualAnswer(question)};
    }

    [[nodiscard]] std::int64_t diceThrown() const { return dice_.position(); }

private:
    Dice dice_;
};

}  // namespace adjutant
