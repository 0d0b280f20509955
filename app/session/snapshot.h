#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "session/store.h"
#include "session/waiting.h"

namespace adjutant {

struct Viewpoint {
    Seat seat;
    /// The table that is being looked at, if one is.
    std::optional<PlaceId> table;
    /// Whether the losses so far of the action that is waiting there are shown. Only for the referee.
    bool provisional = false;
};

/// An action of the history that undo or redo would take.
struct Landmark {
    int number = 0;
    std::string action;
    std::string summary;
    std::int64_t stamp = 0;
    /// The table whose own last action it is, if it is not the last of all.
    std::optional<PlaceId> table;
    bool corrects = false;

    bool operator==(const Landmark&) const = default;
};

/// Everything for a screen.
struct Snapshot {
    View view;
    /// All the waiting actions that concern the seat.
    std::vector<Pending> waiting;
    /// The one that holds up the table. With no table, the first that the seat is asked about, or else the
    /// first.
    std::optional<Pending> pending;
    /// Only the referee has these.
    std::optional<Landmark> undo;
    std::optional<Landmark> redo;
    /// That of the state which it shows.
    int serial = 0;
    /// What the view was made from, so that the next look need work out only what has changed.
    std::shared_ptr<const State> basis;
};

/// Makes `shown` what the viewpoint now sees. If the file cannot be read, it stays as it was.
void lookAt(const State& state, const File& file, const Viewpoint& viewpoint, Snapshot& shown);

}  // namespace adjutant
