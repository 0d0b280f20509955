#pragma once

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "campaign/state/seat.h"
#include "campaign/view/view.h"

// Who is where, as far as a view can tell.
namespace adjutant {

/// The sides that the viewer has at a place, or believes to be there.
std::set<SideId> sidesKnownAt(const View& view, PlaceId place);

/// Whether a battle is open there or could begin: two sides face each other, and neither must leave.
bool isBattlefield(const View& view, PlaceId place);

/// Of what may be hundreds: the tables, the places where a unit is known to be, and `current`. Sorted.
std::vector<PlaceId> placesToSee(const View& view, PlaceId current);

/// Whether a unit at a place has still to come through its gap: of one side, or of any.
bool anyYetToEnter(const View& view, PlaceId place, std::optional<SideId> side = std::nullopt);

/// In any case of letters. Null if there is none whose tag the viewer knows.
const UnitView* unitTagged(const View& view, std::string_view tag);

/// Each side, and in a war each player.
std::vector<Seat> readersOf(const View& view);

}  // namespace adjutant
