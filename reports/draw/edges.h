#pragma once

#include <optional>
#include <string>

#include "campaign/view/view.h"

namespace adjutant::reports {

/// Who holds the edge at which a road meets a place.
std::optional<SideId> holderOfEdge(const View& view, const Road& road, PlaceId place);

/// Such as "the west edge", or "the York road" where the edge has no name.
std::string edgeInWords(const View& view, const Road& road, PlaceId place);

}  // namespace adjutant::reports
