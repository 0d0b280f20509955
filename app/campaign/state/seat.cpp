#include "campaign/state/seat.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {

std::vector<Seat> playersIn(const Campaign& campaign) {
    std::map<std::pair<SideId, std::string>, Seat> distinct;
    for (const Unit& unit : campaign.forces.units) {
        if (!unit.player.empty()) {
            distinct.try_emplace({unit.side, fold(unit.player)}, seatOf(unit));
        }
    }
    for (const Player& player : campaign.war.players) {
        if (!player.name.empty()) {
            distinct.try_emplace({player.side, fold(player.name)}, Seat{player.side, player.name});
        }
    }
    std::vector<Seat> players;
    players.reserve(distinct.size());
    for (const auto& [key, seat] : distinct) {
        players.push_back(seat);
    }
    return players;
}

bool Seat::speaksFor(const Seat& other) const {
    return isReferee() || (side == other.side &&
                           (player.empty() || other.player.empty() || fold(player) == fold(other.player)));
}

void requireCommand(const Campaign& campaign, const Seat& seat, const Unit& unit) {
    if (!seat.speaksFor(seatOf(unit))) {
        const Seat owner = unit.side == seat.side ? seatOf(unit) : Seat{unit.side};
        throw NotYours(fmt::format("{} takes its orders from {}, not from {}. Name only units of your own.",
                                   unit.name, nameOf(owner, campaign), nameOf(seat, campaign)));
    }
}

Seat findSeat(const Campaign& campaign, std::string_view typed) {
    std::vector<std::string> sides(campaign.forces.sides.size());
    std::ranges::transform(campaign.forces.sides, sides.begin(), &Side::name);
    const auto isWhole = [wanted = fold(typed)](const std::string& name) { return fold(name) == wanted; };
    const std::vector<Seat> players =
        std::ranges::any_of(sides, isWhole) ? std::vector<Seat>{} : playersIn(campaign);
    if (const std::vector<std::size_t> matches = matchNames(typed, sides);
        !matches.empty() && std::ranges::none_of(players, isWhole, &Seat::player)) {
        return {campaign.forces.sides[onlyMatch(matches, typed, sides, "side")].id};
    }
    std::vector<std::string> names;
    std::vector<std::string> inFull;
    for (const Seat& each : players) {
        names.push_back(each.player);
        inFull.push_back(fmt::format("{}/{}", campaign.forces.nameOf(*each.side), each.player));
    }
    std::vector<std::size_t> matches = matchNames(typed, names);
    matches = matches.empty() ? matchNames(typed, inFull) : matches;
    // Only the sides are offered, since who plays for them may be a secret.
    return players[onlyMatch(matches, typed, matches.empty() ? sides : inFull,
                             players.empty() ? "side" : "side or player")];
}

std::string nameOf(const Seat& seat, const Campaign& campaign) {
    if (seat.isReferee()) {
        return "the referee";
    }
    return seat.player.empty() ? campaign.forces.nameOf(*seat.side) : seat.player;
}

}  // namespace adjutant
