#pragma once

#include <string>

#include "campaign/state/campaign.h"
#include "db/journal.h"

// Places, roads, marches, sightings and the clock, to and from their rows.
namespace adjutant::db {

struct Part;

void addMapRows(Tables& tables, const Campaign& campaign);

// With no part, these load everything.
void loadPlaces(Database& database, Campaign& campaign, const Part* part);
/// Everything between the places.
void loadRoadsAndMarches(Database& database, Campaign& campaign, const Part* part = nullptr);
bool hasRoads(Database& database);

/// A picture is never changed or journalled: undo only changes which one the map refers to.
int addPicture(Database& database, const std::string& bytes);
std::string loadPicture(Database& database, int id);

}  // namespace adjutant::db
