#pragma once

#include <string>

#include "campaign/state/stage.h"

namespace adjutant {

/// Raises the units and closes the roads that a club's rules have called for.
void carryOutDeeds(Stage& stage);

/// With no name it is called after its place and type.
UnitId raiseUnit(Stage& stage, const Player& player, PlaceId place, const std::string& type,
                 const std::string& name);

}  // namespace adjutant
