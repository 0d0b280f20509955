#pragma once

#include <optional>
#include <string>
#include <vector>

#include "json/values.h"
#include "server/seating.h"
#include "session/queries/players_view.h"
#include "session/session.h"

namespace adjutant::server {

/// What one seat sees, kept up to date. All of it is made from what that seat may know, so even its changing
/// tells nothing more.
class Outlook {
public:
    explicit Outlook(std::optional<Seat> seat) : seat_(std::move(seat)) {}

    /// Says whether anything that it sees has changed. `table` is the one on the public display, if one is
    /// chosen.
    bool refresh(const Session& session, std::optional<PlaceId> table);

    [[nodiscard]] const std::optional<Seat>& seat() const { return seat_; }
    [[nodiscard]] int serial() const { return snapshot_.serial; }
    /// It changes with the card or the phase, and when something that the seat has seen is undone.
    [[nodiscard]] const std::string& moment() const { return moment_; }
    /// What `show --as` or `display` gives, with the moment.
    [[nodiscard]] const std::string& viewJson() const { return view_; }
    [[nodiscard]] const std::vector<LogEntry>& recent() const { return recent_; }

    // The first is only for a side or a player, and the second only for the public.
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const PlayersView& display() const { return display_; }

private:
    void noticeUndoing(const Session& session, std::vector<LogEntry> now);

    std::optional<Seat> seat_;
    Snapshot snapshot_;
    std::optional<PlaceId> table_;
    PlayersView display_;
    std::vector<LogEntry> recent_;
    std::optional<std::vector<Event>> undone_;
    int undoings_ = 0;
    std::string moment_;
    std::string view_;
};

}  // namespace adjutant::server
