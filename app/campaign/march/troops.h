#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// The parameters that name a body of troops, and the standing units that they name.
std::vector<Parameter> troopParameters(const GameSpec& game);
std::vector<UnitId> troopsNamed(const Stage& stage);

}  // namespace adjutant
