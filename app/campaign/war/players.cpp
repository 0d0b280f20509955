#include "campaign/war/players.h"

#include <algorithm>
#include <tuple>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {

const std::string& nameOf(const Player& player, const Campaign& campaign) {
    return player.name.empty() ? campaign.forces.nameOf(player.side) : player.name;
}

std::optional<PlayerId> PlayerFinder::of(const Unit& unit) {
    if (const auto known = met_.find({unit.side, unit.player}); known != met_.end()) {
        return known->second;
    }
    auto found = std::ranges::find_if(
        war_.players, [&](const Player& each) { return each.side == unit.side && each.name == unit.player; });
    if (found == war_.players.end()) {
        found = std::ranges::find_if(war_.players, [&](const Player& each) {
            return each.side == unit.side && fold(each.name) == fold(unit.player);
        });
    }
    return found != war_.players.end() ? std::optional(met_[{unit.side, unit.player}] = found->id)
                                       : std::nullopt;
}

const Player& findPlayer(const Campaign& campaign, std::string_view typed) {
    const std::vector<Player>& players = campaign.war.players;
    std::vector<std::string> names;
    std::vector<std::string> inFull;
    for (const Player& player : players) {
        names.push_back(nameOf(player, campaign));
        inFull.push_back(campaign.forces.nameOf(player.side) + "/" + player.name);
    }
    const std::vector<std::size_t> named = matchNames(typed, names);
    const std::vector<std::size_t> matches = named.empty() ? matchNames(typed, inFull) : named;
    return players[onlyMatch(matches, typed, matches.empty() ? names : inFull, "player")];
}

std::optional<Player> playerNamed(const Campaign& campaign, const Arguments& arguments,
                                  std::string_view name) {
    const std::string typed = arguments.text(name);
    return typed.empty() ? std::nullopt : std::optional(findPlayer(campaign, typed));
}

Parameter playerParameter(std::string name, std::string help) {
    return {.name = std::move(name),
            .kind = Parameter::Kind::Name,
            .help = std::move(help),
            .whose = Parameter::Whose::OwnName};
}

bool isPrivyTo(const Seat& seat, const Player& player) {
    return seat.speaksFor(seatOf(player));
}

Event eventFor(const Campaign& campaign, PlayerId player, std::string kind, Values values) {
    const Player& reader = byId(campaign.war.players, player);
    values.put("player", nameOf(reader, campaign));
    if (!reader.name.empty()) {
        values.set(forPlayerKey, reader.name);
    }
    return {std::move(kind), {.side = reader.side}, std::move(values)};
}

bool giveTown(Campaign& campaign, PlaceId place, const std::string& owner) {
    const std::string wanted = fold(owner);
    const std::vector<Player>& players = campaign.war.players;
    const std::vector<Side>& sides = campaign.forces.sides;
    const auto side =
        std::ranges::find_if(sides, [&](const Side& each) { return fold(each.name) == wanted; });
    const auto player = std::ranges::find_if(
        players, [&](const Player& each) { return !each.name.empty() && fold(each.name) == wanted; });
    Town town = campaign.war.town(place);
    town.claim.clear();
    town.player.reset();
    std::optional<SideId> holder;
    if (side != sides.end()) {
        holder = side->id;
    } else if (player != players.end()) {
        holder = player->side;
        town.player = player->id;
    } else if (!wanted.empty()) {
        return false;
    }
    byId(campaign.places, place).holder = holder;
    campaign.war.towns.update(town);
    return true;
}

PlaceId homeOf(const Campaign& campaign, const Unit& unit) {
    const std::string player = fold(unit.player);
    const std::string side = fold(campaign.forces.nameOf(unit.side));
    const auto remoteness = [&](const Place& place) {
        const std::string claim = campaign.war.town(place.id).claim;
        const std::string owner = fold(claim.empty() ? ownerOf(campaign, place.id) : claim);
        return std::tuple(owner.empty() || owner != player, owner != side, place.holder != unit.side);
    };
    return std::ranges::min_element(campaign.places, {}, remoteness)->id;
}

std::string ownerOf(const Campaign& campaign, PlaceId place) {
    const Town town = campaign.war.town(place);
    if (town.player) {
        return nameOf(byId(campaign.war.players, *town.player), campaign);
    }
    const std::optional<SideId> holder = byId(campaign.places, place).holder;
    return holder ? campaign.forces.nameOf(*holder) : town.claim;
}

}  // namespace adjutant
