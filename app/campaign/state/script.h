#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/seat.h"
#include "engine/action.h"

namespace adjutant {

/// Real dice, counts of hits and printed cards that are given with an action, each in the log's order.
struct Given {
    std::vector<std::string> dice;
    std::vector<std::string> hits;
    std::vector<std::string> cards;
    bool operator==(const Given&) const = default;
};

/// A question that was put to a person.
struct Asked {
    std::string key;
    /// How far the dice had run. With the key, it tells whether a later run has reached the same question.
    std::int64_t dicePosition = 0;
    std::optional<std::string> answer;
    /// Of whom it was asked. Each side's questions come in order, but those of different sides need not.
    std::optional<SideId> side;
    /// Format 1 did not keep the side, and asked every question in order.
    bool sideIsKnown = true;
    /// Among all the questions that have ever been put to that side. It is 0 until the question is saved.
    int number = 0;
    bool operator==(const Asked&) const = default;
};

/// Each side's questions are counted apart, so that an id tells it nothing of what the others are asked.
inline std::string idOf(const Asked& asked) {
    return "q" + std::to_string(numberOf(asked.side.value_or(SideId{}))) + "-" + std::to_string(asked.number);
}

/// All that is needed to run an action again from its start and reach the same point.
struct Script {
    std::string action;
    Arguments arguments;
    bool forced = false;
    Given given;
    /// Those with answers come first, in the order of answering.
    std::vector<Asked> asked;
    /// Who began it.
    Seat by;
    /// Whether another action was waiting then, whose dice it must leave alone.
    bool overlaps = false;
    /// Among those that are waiting. It is 0 until the script is saved.
    int id = 0;
    bool operator==(const Script&) const = default;
};

}  // namespace adjutant
