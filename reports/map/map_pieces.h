#pragma once

#include <map>
#include <optional>
#include <vector>

#include "reports/map/map_drawing.h"
#include "reports/map/map_symbols.h"

namespace adjutant::reports {

/// A counter that has still to be given its room.
struct Piece {
    Counter counter;
    /// None for a sighting.
    std::optional<ForceMark> force;
};

using Pieces = std::map<Spot, std::vector<Piece>>;

/// What stands at each spot, as far as the view knows: forces, columns and sightings.
Pieces piecesOf(const View& view);

}  // namespace adjutant::reports
