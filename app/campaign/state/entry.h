#pragma once

#include <optional>

#include "campaign/state/campaign.h"

// Which units have still to enter their table, in the Gap Game.
namespace adjutant {

inline constexpr Key<int> gapKey{"gap"};
/// Lower goes first, within an arm.
inline constexpr Key<int> gapOrderKey{"gap-order"};

bool opensByGaps(const Campaign& campaign);

/// The gap that a unit is waiting at.
std::optional<int> gapOf(const Unit& unit);
/// Takes a gap, and the place in its queue, out of a unit's values.
void forgetGap(Values& values);

/// Whether the enemy is to learn of this unit only when it enters.
bool isYetToEnter(const Campaign& campaign, const Unit& unit);

}  // namespace adjutant
