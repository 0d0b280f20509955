#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/ids.h"
#include "engine/tally.h"
#include "engine/values.h"

namespace adjutant {

/// Whom an event or a question concerns.
struct Subject {
    /// The side that owns an event, or answers a question. With none it is the referee's.
    std::optional<SideId> side;
    std::optional<UnitId> unit;
    std::optional<UnitId> target;
    std::optional<OfficerId> officer;
    bool operator==(const Subject&) const = default;
};

/// Dice as they fell. Empty when only their result is known.
struct Throw {
    int faces = 0;
    std::vector<int> rolled;
    bool byPlayers = false;
    /// The faces that hit, where hits were counted. Both are 0 otherwise.
    int hitsFrom = 0;
    int hitsTo = 0;

    [[nodiscard]] bool countsHits() const { return hitsFrom > 0; }
    [[nodiscard]] bool hitsOn(int face) const { return face >= hitsFrom && face <= hitsTo; }
    bool operator==(const Throw&) const = default;
};

enum class Audience {
    Table,   ///< every side in the battle
    Owner,   ///< its own side and the referee
    Secret,  ///< its own side alone
    Public,  ///< everyone, wherever they are
};

/// In a war: the player for whom an event is. His allies are not told.
inline constexpr Key<std::string> forPlayerKey{"for"};

/// One fact for the log. Sentences are made from events when they are shown, and are never stored.
struct Event {
    std::string kind;
    Subject about;
    Values values;
    std::vector<Modifier> working;
    Throw dice;
    Audience audience = Audience::Table;
    bool operator==(const Event&) const = default;
};

}  // namespace adjutant
