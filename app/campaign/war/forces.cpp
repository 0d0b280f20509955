#include "campaign/war/forces.h"

#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/routes.h"
#include "campaign/war/players.h"
#include "model/positions.h"

namespace adjutant {

std::vector<Force> forcesOf(const Campaign& campaign, const std::vector<UnitId>& units) {
    using Likeness =
        std::tuple<PlayerId, const Spot&, const std::optional<MarchOrder>&, const std::string&, bool>;
    std::vector<Force> forces;
    std::map<Likeness, std::size_t> found;
    PlayerFinder players(campaign.war);
    for (const UnitId id : units) {
        const Unit* unit = campaign.forces.units.find(id);
        const Posting* posting = campaign.war.postings.find(id);
        const std::optional<PlayerId> player = unit != nullptr ? players.of(*unit) : std::nullopt;
        if (!player || posting == nullptr || posting->awaited || unit->removed()) {
            continue;
        }
        const auto [entry, isNew] = found.try_emplace(
            Likeness(*player, posting->spot, posting->order, posting->force, posting->inside), forces.size());
        if (isNew) {
            forces.push_back({.side = unit->side, .player = *player, .posting = *posting});
        }
        forces[entry->second].units.push_back(id);
    }
    return forces;
}

std::vector<Force> forcesOf(const Campaign& campaign) {
    std::vector<UnitId> units(campaign.war.postings.size());
    std::ranges::transform(campaign.war.postings, units.begin(), &Posting::id);
    return forcesOf(campaign, units);
}

std::vector<Force> forcesAt(const Campaign& campaign, const Spot& spot) {
    std::vector<UnitId> units;
    for (const Posting& posting : campaign.war.postings) {
        if (posting.spot == spot) {
            units.push_back(posting.id);
        }
    }
    return forcesOf(campaign, units);
}

const Officer* seniorOfficerOf(const Force& force, const Campaign& campaign) {
    Formations formations;
    for (const UnitId unit : force.units) {
        formations.insert(byId(campaign.forces.units, unit).formation);
    }
    formations.erase(std::nullopt);
    const std::vector<const Officer*> officers = campaign.officersOf(formations);
    const auto senior = std::ranges::find_if(officers, [&](const Officer* officer) {
        return officer->ridesWith && std::ranges::binary_search(force.units, *officer->ridesWith);
    });
    return senior != officers.end() ? *senior : nullptr;
}

std::string nameOf(const Force& force, const Campaign& campaign) {
    if (!force.posting.force.empty()) {
        return force.posting.force;
    }
    const Officer* senior = seniorOfficerOf(force, campaign);
    return senior != nullptr ? senior->name : byId(campaign.forces.units, force.units.front()).name;
}

bool isMounted(const Force& force, const Campaign& campaign, const Game& game) {
    return std::ranges::all_of(force.units, [&](UnitId id) {
        const Unit& unit = byId(campaign.forces.units, id);
        return game.isMounted(unit) && !game.isArtillery(unit);
    });
}

int strengthOf(const Force& force, const Campaign& campaign) {
    int strength = 0;
    for (const UnitId unit : force.units) {
        strength += byId(campaign.forces.units, unit).strength;
    }
    return strength;
}

std::string whereIs(const Campaign& campaign, const Spot& spot) {
    return (spot.place ? "at " : "on ") + describeSpot(campaign, spot);
}

Spot spotAlong(const Road& road, int along) {
    if (along <= 0 || along >= road.phases) {
        return {.place = along <= 0 ? road.from : road.to};
    }
    return {.road = road.id, .along = along};
}

void changePostings(Campaign& campaign, const std::vector<UnitId>& units,
                    const std::function<void(Posting&)>& change) {
    for (const UnitId unit : units) {
        Posting posting = byId(std::as_const(campaign.war.postings), unit);
        change(posting);
        campaign.war.postings.update(posting);
    }
}

void moveUnits(Campaign& campaign, const std::vector<UnitId>& units, const Spot& spot,
               std::optional<PlaceId> cameFrom) {
    changePostings(campaign, units, [&](Posting& posting) {
        posting.spot = spot;
        posting.cameFrom = cameFrom;
        posting.inside = false;
    });
    const std::optional<PlaceId> place = campaign.battleAt(spot.place) == nullptr ? spot.place : std::nullopt;
    for (const UnitId unit : units) {
        relocate(byId(campaign.forces.units, unit), place);
    }
}

void tellOfForce(Stage& stage, const Force& force, const std::string& kind, Values values) {
    values.put("name", nameOf(force, stage.campaign));
    stage.referee.tell(eventFor(stage.campaign, force.player, kind, std::move(values)));
}

int shareOf(int whole, Percent share) {
    return static_cast<int>(((std::int64_t{whole} * share.value) + 99) / 100);
}

void takeLosses(Stage& stage, const Losses& losses, const std::string& cause) {
    Losses taken;
    for (const auto& [id, wanted] : losses) {
        if (const int amount =
                std::min(wanted, byId(std::as_const(stage.campaign.forces.units), id).strength);
            amount > 0) {
            byId(stage.campaign.forces.units, id).strength -= amount;
            taken[id] = amount;
        }
    }
    tellOfLosses(stage, taken, cause);
}

void tellOfLosses(Stage& stage, const Losses& losses, const std::string& cause) {
    const Campaign& campaign = stage.campaign;
    std::map<PlayerId, std::pair<int, std::vector<std::string>>> byPlayer;
    PlayerFinder players(campaign.war);
    for (const auto& [id, amount] : losses) {
        const Unit& unit = byId(campaign.forces.units, id);
        if (const std::optional<PlayerId> player = players.of(unit); player && amount > 0) {
            auto& [total, parts] = byPlayer[*player];
            total += amount;
            parts.push_back(fmt::format("{} {}{}", unit.name, amount, unit.removed() ? " (its last)" : ""));
        }
    }
    for (const auto& [player, lost] : byPlayer) {
        stage.referee.tell(
            eventFor(campaign, player, "war-losses",
                     {{"amount", lost.first}, {"cause", cause}, {"units", join(lost.second, "; ")}}));
    }
}

}  // namespace adjutant
