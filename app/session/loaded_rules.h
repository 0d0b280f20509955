#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "campaign/actions.h"

namespace adjutant {

/// A game with all that is made from its declarations.
struct LoadedRules {
    RuleBook book;
    std::shared_ptr<const Game> game;
    std::vector<Action> actions;
    Phrasebook phrases;

    explicit LoadedRules(RuleBook rules);

    /// By name, shortcut or any unambiguous beginning.
    [[nodiscard]] const Action& findAction(std::string_view typed) const;
    /// For a role that every game has one action for: moving on, beginning, ending, or losses.
    [[nodiscard]] const Action& actionThat(Remit::Role role) const;
};

}  // namespace adjutant
