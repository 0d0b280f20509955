#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/state/campaign.h"

namespace adjutant {

/// Who asks. With no side it is the referee. A player knows all that his side does, but commands only the
/// units that are his or nobody's in particular.
struct Seat {
    std::optional<SideId> side;
    std::string player;

    [[nodiscard]] bool isReferee() const { return !side; }
    /// Whether it may act or answer for that player of that side. With no player named, any of the side may.
    [[nodiscard]] bool speaksFor(const Seat& other) const;
    bool operator==(const Seat&) const = default;
};

/// Whoever commands the unit.
inline Seat seatOf(const Unit& unit) {
    return {unit.side, unit.player};
}

/// Refuses a unit that the seat knows of but does not command.
void requireCommand(const Campaign& campaign, const Seat& seat, const Unit& unit);

/// Each who commands a unit, or has a part in the war.
std::vector<Seat> playersIn(const Campaign& campaign);

/// A side or else a player, by any unambiguous beginning of the name, or as SIDE/PLAYER.
Seat findSeat(const Campaign& campaign, std::string_view typed);

/// "the referee", a side's name or a player's.
std::string nameOf(const Seat& seat, const Campaign& campaign);

}  // namespace adjutant
