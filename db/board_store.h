#pragma once

#include "campaign/state/campaign.h"
#include "db/touched.h"

// Each table's terrain and baselines, to and from their rows.
namespace adjutant::db {

void addBoardRows(Tables& tables, const Place& place);
void loadBoards(const Selection& selection, SharedList<Place>& places);

}  // namespace adjutant::db
