#pragma once

#include <memory>
#include <vector>

#include "campaign/state/campaign.h"
#include "campaign/state/script.h"
#include "session/loaded_rules.h"

namespace adjutant {

/// A campaign at one moment, without its history. A copy is cheap, and nothing that happens later changes it.
struct State {
    std::shared_ptr<const LoadedRules> rules;
    Campaign campaign;
    /// The actions that are waiting for an answer, oldest first.
    std::vector<Script> scripts;
    /// Higher for each later state of one session.
    int serial = 0;

    [[nodiscard]] const Game& game() const { return *rules->game; }
};

}  // namespace adjutant
