#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// The next step of a war that plays itself, when no battle is open.
Proposal nextMoveInWar(const Campaign& campaign, const Game& game, Dice& dice);

}  // namespace adjutant
