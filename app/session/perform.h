#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/request.h"

namespace adjutant {

/// One run of an action, to its end or to a question. Nothing has been saved.
struct Performance {
    Campaign campaign;
    Script script;
    std::vector<Event> events;
    std::optional<BattleId> battle;
    std::optional<Prompt> question;
    /// The script's answers no longer fit the questions that the rules ask.
    bool outOfStep = false;
    std::vector<std::string> warnings;
};

struct Direction {
    Unanswered unanswered = Unanswered::Wait;
    /// An answer to the script's open question.
    std::optional<std::string> reply;
    /// The action's number, which seeds any whims.
    int number = 0;
};

Performance perform(const LoadedRules& rules, Campaign campaign, Script script, const Direction& direction);

}  // namespace adjutant
