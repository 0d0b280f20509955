#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// The kind of event with which a turn's news begins.
inline constexpr const char* marchesBegin = "war-marches";

/// `execute`, `end-turn`, `news`, and `weather` if the war has any.
std::vector<Action> turnActions(const WarRules& rules);

}  // namespace adjutant
