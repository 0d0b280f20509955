#pragma once

#include "campaign/state/campaign.h"
#include "db/journal.h"

namespace adjutant::db {

/// A campaign, or the part of one that was loaded, as the rows that hold it.
Tables rowsOf(const Campaign& campaign);

/// It costs nothing for what the two still share.
std::vector<Change> changesBetween(Journal& journal, const Campaign& before, const Campaign& after);

/// Adds a row for each value: the key's cells, its name, its value.
void addValueRows(std::vector<Row>& rows, const Row& key, const Values& values);

}  // namespace adjutant::db
