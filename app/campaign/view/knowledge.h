#pragma once

#include "campaign/state/seat.h"
#include "model/game.h"

namespace adjutant {

/// The campaign as one side could suppose it to be, for running a rule where the result must tell it nothing
/// new. What it does not know of is left out. An enemy that it is fighting is a fresh unit of its type, with
/// no officer, and the dice are not the real ones.
Campaign campaignKnownTo(const Campaign& whole, const Game& game, const Seat& seat);

}  // namespace adjutant
