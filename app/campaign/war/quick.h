#pragma once

#include <functional>
#include <optional>

#include "model/game.h"

namespace adjutant {

/// What decides a diced contact besides the strengths.
struct QuickTerms {
    std::optional<SideId> first;
    /// In a storm: the garrison's side, and its walls.
    std::optional<SideId> garrison;
    int walls = 0;
    std::function<bool(SideId, SideId)> areHostile;
};

/// Each side multiplies its strength by 2d6. It crosses off the losses, and leaves it to the caller to tell
/// of them.
Verdict diceContact(Battle& battle, const QuickTerms& terms, Referee& referee);

}  // namespace adjutant
