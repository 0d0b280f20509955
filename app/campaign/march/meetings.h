#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `engage`, `give-way` and `follow`, for enemies who have met on a road; `hold-edge` and `release-edge`.
std::vector<Action> meetingActions();

}  // namespace adjutant
