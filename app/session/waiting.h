#pragma once

#include <optional>
#include <string>
#include <vector>

#include "session/log_entry.h"
#include "session/perform.h"
#include "session/state.h"

// The actions that are waiting for an answer: one at each table, and one for the campaign as a whole.
namespace adjutant {

/// An action that is waiting for an answer, as one seat may see it.
struct Pending {
    std::string summary;
    /// What has happened so far. None of it counts until the action is finished.
    LogEntry entry;
    /// The one to answer next, or else who is being waited for. Empty if this release asks other questions
    /// than the one that began it: it can then only be restarted or cancelled.
    std::optional<Prompt> question;
    /// All that this seat may answer now.
    std::vector<Prompt> questions;
    int answersGiven = 0;
    /// None for an action of the whole campaign.
    std::optional<PlaceId> place;
    std::string placeName;
};

/// Picks a waiting action, and one of its questions.
struct Which {
    Seat seat;
    std::optional<PlaceId> place;
    /// The id of the question that is meant. If none is given, the next that the seat may answer.
    std::string question;
};

/// Each waiting action, as far as it has gone.
std::vector<Performance> replayAll(const State& state);

/// Whether the seat has any part in it or news of it.
bool concerns(const State& state, const Performance& sofar, const Seat& seat);
Pending pendingFor(const State& state, const Performance& sofar, const Seat& seat);

/// With its secret options, for the screen that is handed over. Empty if it is no longer open.
std::optional<Prompt> questionAsAsked(const State& state, const std::string& id);

/// Refuses unless exactly one is meant.
const Performance& pick(const State& state, const std::vector<Performance>& waiting, const Which& which);
[[noreturn]] void refuseOutOfStep(const Script& script);
/// Refuses if it has none for that seat.
const Prompt& questionFor(const State& state, const Performance& sofar, const Which& which);

/// Refuses while an action is waiting at that table or for the whole campaign. For the set-up, anywhere. But
/// the sides may prepare for a battle at the same time.
void requireFree(const State& state, const std::vector<Performance>& waiting, const Remit& remit,
                 std::optional<PlaceId> table, const Seat& seat);

/// Refuses a change after which one of these would not have come to where its players have seen it come.
void requireUndisturbed(const State& after, const std::vector<Performance>& waiting, const Seat& seat);

/// The script without the seat's last answer, or nothing if it has given none. A player may take back only
/// what has shown him nothing.
std::optional<Script> withoutLastAnswer(const State& state, const Performance& sofar, const Seat& seat);
void requireMayCancel(const State& state, const Performance& sofar, const Seat& seat);

}  // namespace adjutant
