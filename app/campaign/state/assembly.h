#pragma once

#include <vector>

#include "campaign/state/campaign.h"

// Between a campaign and the one battle that a rule sees.
namespace adjutant {

/// A battle with copies of the forces at its place.
Battle assemble(const Campaign& campaign, const BattleState& state);

/// The battle at a place, or else all that stands there with no battle begun.
Battle assembleTable(const Campaign& campaign, PlaceId place);

/// These units as if they stood at one table, with no battle begun.
Battle assembleMakeshift(const Campaign& campaign, const std::vector<UnitId>& units);

/// Every force and place on the map, for a rule that looks at them all.
Battle assembleEverything(const Campaign& campaign);
/// A copy of every side, formation, officer and unit.
Forces allForces(const Campaign& campaign);

/// Writes back what a rule did to an assembled battle.
void absorb(Campaign& campaign, const Battle& battle);

/// For the units that have been added or moved since `before`: officers follow their brigades, and open
/// battles take in newcomers.
void musterForces(Campaign& campaign, const Campaign& before = {});

}  // namespace adjutant
