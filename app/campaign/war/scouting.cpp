#include "campaign/war/scouting.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "campaign/march/horizon.h"
#include "campaign/war/players.h"

namespace adjutant {
namespace {

constexpr int turnsRemembered = 2;

using Eyes = std::pair<SideId, std::optional<PlayerId>>;
/// By whose they are, and the place or road.
using Seen = std::map<std::pair<SideId, Spot>, Sighting>;
using UnitsBySpot = std::map<std::pair<SideId, Spot>, int>;

Eyes eyesOf(const Force& force, const Game& game) {
    return {force.side, warRulesOf(game).alliesShareSightings ? std::nullopt : std::optional(force.player)};
}

Seen inSightOf(const Horizon& horizon, SideId seer, const UnitsBySpot& bodies, int turn) {
    Seen seen;
    UnitsBySpot counts;
    for (const auto& [body, units] : bodies) {
        if (const auto& [side, spot] = body; side != seer && horizon.takesIn(spot)) {
            const std::pair key(side, wholeOf(spot));
            seen.try_emplace(key, Sighting{seer, side, spot, turn}).first->second.size =
                roughSize(counts[key] += units);
        }
    }
    return seen;
}

}  // namespace

void scout(Campaign& campaign, const Game& game, const std::vector<Force>& forces) {
    War& war = campaign.war;
    const bool shared = warRulesOf(game).alliesShareSightings;
    std::map<Eyes, Ranges> scouts;
    UnitsBySpot bodies;
    for (const Force& force : forces) {
        const bool hasHorse = std::ranges::any_of(force.units, [&](UnitId unit) {
            return game.isMounted(byId(std::as_const(campaign.forces.units), unit));
        });
        scouts[eyesOf(force, game)].emplace_back(force.posting.spot, sightOf(game.spec().common, hasHorse));
        bodies[{force.side, force.posting.spot}] += static_cast<int>(force.units.size());
    }
    std::map<Eyes, std::vector<Sighting>> remembered;
    // Until the first marches, a force that moves has only been put right by the umpire.
    const bool settingUp = war.turn == 1 && war.step == War::Step::Orders;
    for (const Scouting& old : std::exchange(war.scoutings, {})) {
        if (!settingUp && war.turn - old.seen.bound <= turnsRemembered && old.player.has_value() != shared) {
            remembered[{old.seen.seer, old.player}].push_back(old.seen);
            scouts.try_emplace({old.seen.seer, old.player});
        }
    }
    for (const auto& [eyes, ranges] : scouts) {
        const Horizon horizon(campaign, ranges);
        Seen seen = inSightOf(horizon, eyes.first, bodies, war.turn);
        for (Sighting old : remembered[eyes]) {
            old.state = Sighting::State::OutOfSight;
            if (!horizon.takesIn(old.spot)) {
                seen.try_emplace({old.enemy, wholeOf(old.spot)}, old);
            }
        }
        for (const auto& [key, sighting] : seen) {
            war.scoutings.push_back({eyes.second, sighting});
        }
    }
}

void watchRetreat(Campaign& campaign, const Game& game, const std::vector<Force>& watchers,
                  const std::vector<Force>& retreating) {
    UnitsBySpot bodies;
    for (const Force& force : retreating) {
        bodies[{force.side, force.posting.spot}] += static_cast<int>(force.units.size());
    }
    for (const Force& watcher : watchers) {
        for (const auto& [body, units] : bodies) {
            const Scouting fresh{eyesOf(watcher, game).second,
                                 {watcher.side, body.first, body.second, campaign.war.turn, roughSize(units),
                                  Sighting::State::OutOfSight}};
            if (watcher.side != body.first) {
                std::erase_if(campaign.war.scoutings, [&](const Scouting& old) {
                    return old.player == fresh.player && keyOf(old.seen) == keyOf(fresh.seen);
                });
                campaign.war.scoutings.push_back(fresh);
            }
        }
    }
}

std::vector<Sighting> sightingsKnownTo(const Campaign& campaign, const Seat& seat) {
    std::map<std::tuple<SideId, SideId, Spot>, Sighting> newest;
    const auto freshness = [](const Sighting& seen) {
        return std::pair(seen.state == Sighting::State::InSight, seen.bound);
    };
    for (const auto& [player, seen] : campaign.war.scoutings) {
        if (seat.speaksFor({seen.seer}) &&
            (!player || isPrivyTo(seat, byId(campaign.war.players, *player)))) {
            Sighting& known = newest.try_emplace(keyOf(seen), seen).first->second;
            known = freshness(seen) > freshness(known) ? seen : known;
        }
    }
    std::vector<Sighting> sightings;
    sightings.reserve(newest.size());
    for (const auto& [key, seen] : newest) {
        sightings.push_back(seen);
    }
    return sightings;
}

std::set<Spot> enemiesKnownTo(const Campaign& campaign, const Seat& seat) {
    std::set<Spot> spots;
    for (const Sighting& seen : sightingsKnownTo(campaign, seat)) {
        if (campaign.war.areHostile(seen.seer, seen.enemy)) {
            spots.insert(seen.spot);
        }
    }
    return spots;
}

}  // namespace adjutant
