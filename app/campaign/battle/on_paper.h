#pragma once

#include <vector>

#include "campaign/state/stage.h"

// Keeping the file and the paper in step, for a table that has no laptop or no printer.
namespace adjutant {

/// `result` and `pencilled`.
std::vector<Action> paperActions(const GameSpec& game);

/// Refuses more than the unit has.
int readLoss(const std::string& unit, int strength, const std::string& typed);

/// Takes the winner, the losses and the rest from the arguments of `result`.
void enterResult(Stage& stage, PlaceId place);

}  // namespace adjutant
