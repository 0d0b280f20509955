#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/request.h"

namespace adjutant {

namespace db {
struct Step;
}  // namespace db

/// One run of an action, to its end or to a question. Nothing has been saved.
struct Performance {
    Campaign campaign;
    Script script;
    std::vector<Event> events;
    std::optional<BattleId> battle;
    /// The sides that had troops at that battle, before the action or after it.
    std::set<SideId> present;
    /// Where it is taken. None for an action of the whole campaign.
    std::optional<PlaceId> table;
    /// Those that are open. With none it has finished, unless it is out of step.
    std::vector<Prompt> questions;
    /// The script's answers no longer fit the questions that the rules ask.
    bool outOfStep = false;
    /// How far the program's dice have run in it.
    std::int64_t diceUsed = 0;
    std::vector<std::string> warnings;
    std::vector<Answered> answers;
};

/// A finished action as the history has it, but for its number.
db::Step stepOf(const LoadedRules& rules, const Campaign& before, const Performance& done);

Performance perform(const LoadedRules& rules, const Campaign& campaign, Script script,
                    const Direction& direction = {});

}  // namespace adjutant
