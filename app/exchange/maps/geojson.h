#pragma once

#include <vector>

#include "campaign/state/campaign.h"
#include "campaign/state/geography.h"
#include "exchange/tables/table_file.h"

// GeoJSON (RFC 7946): points for towns, lines for roads, and any shapes for the ground under them.

namespace adjutant {

/// As `readTable`, but it also takes GeoJSON, with a row for each feature. A road that does not name its ends
/// has the nearest of `places`.
TableFile readMapTable(Source source, const TableShape& shape, const ReadOptions& options,
                       const SharedList<Place>& places);

/// A polygon is land and a line is a river, unless its properties say otherwise.
std::vector<Outline> readOutlines(const Source& source);

}  // namespace adjutant
