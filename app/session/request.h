#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "campaign/state/script.h"
#include "campaign/state/stage.h"
#include "session/loaded_rules.h"
#include "session/table_referee.h"

namespace adjutant {

/// An action as a person asks for it, before its names are looked up.
struct Request {
    std::string action;
    std::vector<std::pair<std::string, std::string>> arguments;
    bool force = false;
    Given given;
    Unanswered unanswered = Unanswered::Wait;
    Seat seat;
    /// Whether nothing is rolled until the referee has allowed it.
    bool needsApproval = false;
    /// If it is given, the request is refused unless the state still has this serial.
    std::optional<int> serial;
};

/// Reads and checks each argument, and refuses if one that is required is missing.
Arguments resolveArguments(const Campaign& campaign, const GameSpec& game, const ActionSpec& action,
                           const Request& request);

/// The arguments as a referee would type them, with each unit by its tag.
std::vector<std::pair<std::string, std::string>> typedArguments(const Campaign& campaign,
                                                                const ActionSpec& action,
                                                                const Arguments& arguments);

/// A few words for an action, such as "Fire: Dyve's Foot, Holles's Foot". It names no one whom the reader
/// does not know of.
std::string summarise(const Campaign& campaign, const ActionSpec& action, const Arguments& arguments,
                      std::optional<SideId> reader = std::nullopt);

}  // namespace adjutant
