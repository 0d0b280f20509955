#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/action.h"

namespace adjutant {

/// Real dice, counts of hits and printed cards that are given with an action, each in the log's order.
struct Given {
    std::vector<std::string> dice;
    std::vector<std::string> hits;
    std::vector<std::string> cards;
};

/// A question that was put to a person.
struct Asked {
    std::string key;
    /// How far the dice had run. With the key, it tells whether a later run has reached the same question.
    std::int64_t dicePosition = 0;
    std::optional<std::string> answer;
};

/// All that is needed to run an action again from its start and reach the same point.
struct Script {
    std::string action;
    Arguments arguments;
    bool forced = false;
    Given given;
    std::vector<Asked> asked;
};

}  // namespace adjutant
