#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// Moves every force at once, as far as its pace, its order and the enemy let it.
void moveEveryone(Stage& stage);

}  // namespace adjutant
