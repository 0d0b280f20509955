#pragma once

#include "campaign/state/campaign.h"
#include "db/touched.h"

namespace adjutant::db {

Campaign loadCampaign(Database& database);

/// Brings a campaign up to date with the file, of which only what was touched has changed.
void reload(Database& database, Campaign& campaign, const Touched& touched);

Scale loadScale(Database& database);

}  // namespace adjutant::db
