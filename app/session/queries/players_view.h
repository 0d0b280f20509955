#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/view/spectacle.h"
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
    std::vector<Throw> dice;
    /// The rest, for a screen.
    Spectacle spectacle;
};

/// `snapshot` is the referee's.
PlayersView playersViewOf(const Store& store, const Snapshot& snapshot, PlaceId table);

/// The table of the newest battle that is open, or else of the last to end, or else the first.
PlaceId tableInPlay(const View& view);

}  // namespace adjutant
