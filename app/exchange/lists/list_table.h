#pragma once

#include "exchange/lists/army_list.h"
#include "exchange/tables/formats.h"

namespace adjutant {

/// The list as rows under the game's own columns. What the game has no column for goes to the notes, or is
/// left out with a warning.
OpenTable tableOfList(const ArmyList& list, const TableShape& shape, const ReadOptions& options,
                      TableFile& table);

}  // namespace adjutant
