#pragma once

#include <optional>
#include <string>

#include "cli/commands.h"
#include "session/session.h"

namespace adjutant::cli {

/// Refereeing by typed lines.
class Terminal {
public:
    Terminal(const Call& call, Session& session, Seat seat = {})
        : call_(call), session_(session), seat_(std::move(seat)) {}

    /// Takes commands until the input ends or the referee quits.
    void referee();

    /// Asks an action's questions until it is finished or cancelled. If the input ends first, or a question
    /// is not this seat's, or the referee goes to another table, it stays pending.
    void seeThrough(Outcome outcome);

private:
    std::optional<std::string> readLine(const std::string& prompt);
    std::optional<std::string> askFor(const Pending& pending);
    Outcome take(const std::string& answer, const Pending& pending);
    void goTo(const std::string& table);
    void showNewLines(const std::vector<Line>& lines);
    void obey(const std::string& line, const Snapshot& snapshot);
    void say(const std::string& text) const;

    const Call& call_;
    Session& session_;
    Seat seat_;
    std::optional<PlaceId> table_;
    std::vector<Line> shown_;
    bool finished_ = false;
};

}  // namespace adjutant::cli
