#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "campaign/view/view.h"
#include "db/database.h"

// Finding the rows that play can reach, so that it costs the same in a campaign of any size.
namespace adjutant::db {

struct Part {
    Ids places;
    Ids roads;
    Ids units;
    Ids formations;
    Ids officers;
    Ids battles;
    /// With the marches: the places that they and the battles can change, or see into.
    std::optional<Ids> focus;
};

/// One place with its open battle, its units, and their formations and officers. Empty with no battle there.
std::optional<Part> tableAt(Database& database, PlaceId place);

/// Every open battle and every march, with all that a card can change and all that could see it happen.
/// Empty while a beaten side has still to flee, as it may go anywhere.
std::optional<Part> partForACard(Database& database, const CommonRules& rules);

/// All that can differ from an earlier view if there has been nothing since but play in its battles.
Part partToRefresh(Database& database, const CommonRules& rules, const View& earlier);

bool anyoneMustRetreat(Database& database);

/// Reads "COLUMNS FROM TABLE" in the order of its first `keys` columns: every row or, with a part, those
/// whose first column is among its `ids`.
void select(Database& database, const Part* part, Ids Part::* ids, const std::string& from, int keys,
            const std::function<void(Columns&)>& take);

}  // namespace adjutant::db
