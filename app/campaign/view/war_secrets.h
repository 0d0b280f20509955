#pragma once

#include "campaign/state/seat.h"

namespace adjutant {

/// Without what a war keeps even from a seat's own side: the troops that have yet to arrive, and its allies'
/// orders. The enemy is still in it.
Campaign withoutWarSecrets(Campaign campaign, const Seat& seat);

/// For a campaign from which the enemy has been taken out: takes out what its war knows of him.
void forgetEnemiesInWar(Campaign& known, const Seat& seat);

}  // namespace adjutant
