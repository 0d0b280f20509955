#pragma once

#include "campaign/state/campaign.h"
#include "db/journal.h"
#include "db/touched.h"

namespace adjutant::db {

void addScenarioRows(Tables& tables, const Place& place);
void loadScenarios(const Selection& selection, SharedList<Place>& places);

}  // namespace adjutant::db
