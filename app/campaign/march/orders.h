#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `march`, `leave`, `halt`, `march-on`, `turn-back` and `force-entry`.
std::vector<Action> orderActions(const GameSpec& game);

/// Turns a column towards the place that it last left.
void turnBack(Stage& stage, March& march);

}  // namespace adjutant
