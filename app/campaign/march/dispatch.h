#pragma once

#include <vector>

#include "campaign/march/routes.h"
#include "campaign/state/stage.h"

// Forming columns and sending them on their way.
namespace adjutant {

/// Takes the units out of any columns, into new ones that stand where they stood: one for each spot and pace.
std::vector<MarchId> formColumns(Stage& stage, const std::vector<UnitId>& units, bool splitByPace);

/// Picks a column's way through the stops, and tells of it and of any quicker one.
Route chooseRoute(Stage& stage, const March& march, const std::vector<PlaceId>& stops);
void dispatch(Stage& stage, March& march, const Route& route);

/// Sends off every beaten side that has not been given orders, towards the nearest place that it holds. Says
/// whether there was any.
bool retreatTheBeaten(Stage& stage);

}  // namespace adjutant
