#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "campaign/state/seat.h"
#include "model/game.h"

// Who plays in a war, and what is said to him alone.

namespace adjutant {

/// The campaign must be a war.
inline const WarRules& warRulesOf(const Game& game) {
    return game.spec().campaign->war.value();
}

inline Seat seatOf(const Player& player) {
    return {player.side, player.name};
}

/// One with no name goes by his side's.
const std::string& nameOf(const Player& player, const Campaign& campaign);

/// Finds units' players, remembering each spelling that it has met.
class PlayerFinder {
public:
    explicit PlayerFinder(const War& war) : war_(war) {}

    /// None for a unit that has come since the war was last kept up.
    std::optional<PlayerId> of(const Unit& unit);

private:
    const War& war_;
    std::map<std::pair<SideId, std::string>, PlayerId> met_;
};

/// By any unambiguous beginning, or as SIDE/PLAYER. A side will do if it has only one.
const Player& findPlayer(const Campaign& campaign, std::string_view typed);
/// The one that the arguments name, if they do.
std::optional<Player> playerNamed(const Campaign& campaign, const Arguments& arguments,
                                  std::string_view name = "player");
/// For a player, himself.
Parameter playerParameter(std::string name, std::string help);

/// Whether a seat may know that player's orders and purse.
bool isPrivyTo(const Seat& seat, const Player& player);

/// An event that only he, his whole side's seat and the umpire may read.
Event eventFor(const Campaign& campaign, PlayerId player, std::string kind, Values values);

/// Gives a place to a player or a side, by the whole of the name. Says whether there is one.
bool giveTown(Campaign& campaign, PlaceId place, const std::string& owner);
/// Where a new unit starts: the first town that is its player's, or else its side's, or else the first of
/// all.
PlaceId homeOf(const Campaign& campaign, const Unit& unit);
/// Its player's name, or else its side's.
std::string ownerOf(const Campaign& campaign, PlaceId place);

}  // namespace adjutant
