#pragma once

#include <string>
#include <vector>

#include "campaign/march/routes.h"
#include "campaign/state/stage.h"

// How columns move along roads, meet, and arrive. A column whose march is over has no units, until
// `tidyColumns` takes it away; so a reference to one stays good while others move.
namespace adjutant {

const March* marchOf(const Campaign& campaign, UnitId unit);

/// The enemy columns at the same spot of a road.
std::vector<March*> enemiesBeside(Campaign& campaign, const March& march);
/// Whether an enemy at its spot stands in its way, going forward along the road or back.
bool isBlocked(Campaign& campaign, const March& march, bool forward);

/// "Dyve's Foot and Dutton's Foot", or for many, "Dyve's Foot and 5 more".
std::string describeUnits(const Campaign& campaign, const std::vector<UnitId>& units);
/// An event about a column, dated, with its units' names.
Event columnEvent(const Campaign& campaign, const std::string& kind, const March& march);
/// Whom an entry in a unit's service record is about: the unit, and any officer who rides with it.
Subject serviceOf(const Campaign& campaign, UnitId unit);
/// Tells it, and enters it in each unit's service record.
void tellOfColumn(Stage& stage, const Event& event, const March& march);

/// Puts a column that is in a place on the first leg of its route.
void setOut(Stage& stage, March& march);
/// Sets out the columns that have had their orders: those at one place, or with none all. Says whether there
/// were any.
bool obeyOrders(Stage& stage, std::optional<PlaceId> place = std::nullopt);

/// Moves it one phase. Says whether it has arrived or been stopped, which the referee should hear of.
bool stepColumn(Stage& stage, March& march);
/// Moves each of them one phase, and says the same of any.
bool stepColumns(Stage& stage, std::vector<March*> waiting);
/// Ends its march, with its units in that place.
void standAt(Campaign& campaign, March& march, PlaceId place);

/// After anything has changed: drops units that no longer march, lets in columns that stand at an open edge,
/// halts those that share a place with an enemy, and frees those whose enemy has gone.
void tidyColumns(Stage& stage);

}  // namespace adjutant
