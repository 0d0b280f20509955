#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

namespace adjutant {

/// What an action works with.
struct Stage {
    Campaign& campaign;
    const Game& game;
    const Arguments& arguments;
    Referee& referee;
    /// Set by the action: the battle whose log it belongs in.
    std::optional<BattleId> battle;
};

/// Anything that the referee can do, as one step of undo.
struct Action {
    ActionSpec spec;
    std::function<void(Stage&)> run;
    /// For an action that touches one battle and nothing else: its rule.
    std::optional<BattleAction> local;
};

/// The game's own actions, then those of every game. They refer to `game`, which must outlive them.
std::vector<Action> actionsOf(const Game& game);

/// The wording of every event and question in a campaign of this game.
Phrasebook phrasesOf(const Game& game);

}  // namespace adjutant
