#pragma once

#include <functional>
#include <optional>

#include "campaign/state/assembly.h"
#include "campaign/state/campaign.h"
#include "model/game.h"

namespace adjutant {

/// What an action works with.
struct Stage {
    Campaign& campaign;
    const Game& game;
    const Arguments& arguments;
    Referee& referee;
    /// The campaign as it was when last kept up: see upkeep.h. If it is empty, everything counts as changed.
    Campaign settled;
    /// Set by the action: the battle whose log it belongs in, and a table that it has chosen to be taken at.
    std::optional<BattleId> battle;
    std::optional<PlaceId> table;
};

/// A rule, and the forces that it is to be tried on for its odds.
struct Ordeal {
    BattleAction rule;
    Battle start;
};

/// Anything that can be done, as one step of undo.
struct Action {
    ActionSpec spec;
    std::function<void(Stage&)> run;
    Remit remit = remits::setUp;
    /// For an action that is a rule of one battle: that rule.
    std::optional<BattleAction> local;
    /// For one that is not, and yet has odds.
    std::function<Ordeal(const Campaign&, const Arguments&)> ordeal;
};

}  // namespace adjutant
