#pragma once

#include <set>
#include <vector>

#include "campaign/state/seat.h"
#include "campaign/war/forces.h"

namespace adjutant {

/// Brings every sighting up to date, and drops those that are seen to be gone or are too old.
void scout(Campaign& campaign, const Game& game, const std::vector<Force>& forces);

/// Those who hold the field see which way a force has left it, however far off its refuge is.
void watchRetreat(Campaign& campaign, const Game& game, const std::vector<Force>& watchers,
                  const std::vector<Force>& retreating);

/// The newest of each that the seat knows, in the order of their keys. The umpire has every side's.
std::vector<Sighting> sightingsKnownTo(const Campaign& campaign, const Seat& seat);

/// Where a seat believes hostile troops to be.
std::set<Spot> enemiesKnownTo(const Campaign& campaign, const Seat& seat);

}  // namespace adjutant
