#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/seat.h"
#include "model/phrases.h"

namespace adjutant {

namespace db {
struct LoggedAction;
}  // namespace db

struct Performance;

/// One action as a reader may see it.
struct LogEntry {
    /// Counted among the entries that this reader may see. It is 0 where they have not been counted.
    int number = 0;
    std::string action;
    std::optional<BattleId> battle;
    std::string place;
    std::optional<int> bound;
    std::vector<Line> lines;
    std::vector<Event> events;
};

LogEntry entryFor(const db::LoggedAction& logged, const Seat& reader, const Phrasebook& phrases,
                  const Scale& scale);

/// As far as it has gone. It has no number.
LogEntry entryFor(const Performance& done, const Seat& reader, const Phrasebook& phrases);

}  // namespace adjutant
