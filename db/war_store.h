#pragma once

#include "campaign/state/campaign.h"
#include "db/touched.h"

namespace adjutant::db {

/// Adds the rows of all that a war does not share with the other.
void addWarRows(Tables& tables, const War& war, const War& other);

/// With no list of what was touched, all of it. The rest of the campaign must have been loaded.
void loadWar(Database& database, Campaign& campaign, const Touched* touched);

}  // namespace adjutant::db
