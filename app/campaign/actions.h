#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// The game's own actions, then those of every game. They refer to `game`, which must outlive them.
std::vector<Action> actionsOf(const Game& game);

/// The wording of every event and question in a campaign of this game.
Phrasebook phrasesOf(const Game& game);

}  // namespace adjutant
