#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/event.h"
#include "model/phrases.h"
#include "session/snapshot.h"

namespace adjutant {

/// What everyone round one table may see. It is made only of what every side in the battle can read.
struct PlayersView {
    /// The card or phase in play, or how the battle ended, or else the campaign's title.
    std::string headline;
    std::optional<SideId> side;
    std::string allows;
    /// The bound, and the cards left.
    std::string progress;
    /// The latest action that anyone saw, as far as it has gone.
    std::vector<Line> lines;
    /// For a screen with no room for all of those: each unit's whole loss, and every order and verdict.
    std::vector<Line> inBrief;
    std::vector<Throw> dice;
};

/// `snapshot` is the referee's.
PlayersView playersViewOf(const Store& store, const Snapshot& snapshot, PlaceId table);

}  // namespace adjutant
