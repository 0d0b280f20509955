#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// A road's fields but for its two ends.
std::vector<Parameter> roadFields();

/// Refuses a road from a place to itself, or a second one the same way between two places.
void addRoad(Campaign& campaign, PlaceId from, PlaceId to, const Values& fields);

/// `add-road`, `edit-road`, `remove-road` and `arrange`.
std::vector<Action> mapActions();

/// If no place lies on a picture of that height, as none does that was given by its latitude, fits them all
/// onto it.
void bringOntoPicture(Campaign& campaign, int height);

}  // namespace adjutant
