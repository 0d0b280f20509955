#pragma once

#include <optional>

#include "campaign/state/campaign.h"
#include "db/journal.h"

// Terrain and baselines, to and from their rows.
namespace adjutant::db {

struct Part;

void addBoardRows(Tables& tables, const Campaign& campaign);
/// Every place's, or only the part's.
void loadBoards(Database& database, Campaign& campaign, const Part* part);

}  // namespace adjutant::db
