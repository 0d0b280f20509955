#pragma once

#include <optional>

#include "campaign/view/view.h"

// The one filter over what a reader may see of the state and of the log.
namespace adjutant {

/// No side has this id, so it reads only what all who are present read.
inline constexpr SideId bystander{-1};

/// With no viewer it is the referee's, who sees all but hands.
View viewOf(const Campaign& whole, const Game& game, std::optional<SideId> viewer,
            const std::string& player = "");

/// Makes a view of `before` into one of `now`. After play it works out again only what is at the places that
/// were stirred; after a change to the map or to how an army is made up, everything.
void updateView(View& view, const Campaign& before, const Campaign& now, const Game& game);

/// Whether a side knows of a unit: its own, and those that have entered a battle that it is fighting.
bool knowsOf(const Campaign& campaign, std::optional<SideId> viewer, const Unit& unit);

/// `present` says whether the viewer was in the event's battle.
bool mayRead(const Event& event, std::optional<SideId> viewer, bool present, const std::string& player = "");

/// Those that a bystander at their table may read.
std::vector<Event> inTheOpen(std::vector<Event> events);

}  // namespace adjutant
