#pragma once

#include <string>

#include "campaign/state/campaign.h"
#include "db/touched.h"

// Places, roads, marches, sightings and the clock, to and from their rows.
namespace adjutant::db {

void addRows(Tables& tables, const Place& place);
void addRows(Tables& tables, const Road& road);
void addRows(Tables& tables, const Sighting& seen);
void addRows(Tables& tables, const March& march);
void addClockRows(Tables& tables, const Clock& clock);

/// With no list of what was touched, all of it.
void loadMap(Database& database, Campaign& campaign, const Touched* touched);

/// A picture is never changed or journalled: undo only changes which one the map refers to.
int addPicture(Database& database, const std::string& bytes);
std::string loadPicture(Database& database, int id);

}  // namespace adjutant::db
