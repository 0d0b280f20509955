#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

namespace adjutant {

/// If `check` refuses, adds its reason to the faults, after the name of its `owner`.
void noteRefusal(std::vector<std::string>& faults, const std::string& owner,
                 const std::function<void()>& check);

/// Everything about a whole campaign that play could never have brought about.
std::vector<std::string> faultsIn(const Campaign& campaign, const Game& game);

/// The first figure or reference that the rules could not safely be given. Quick enough for every load, and
/// content with a part.
/// It passes over what is shared with a campaign that is known to be `sound`.
std::optional<std::string> dangerIn(const Campaign& campaign, const GameSpec& game,
                                    const Campaign& sound = {});

}  // namespace adjutant
