#include "campaign/war/owners.h"

#include <algorithm>
#include <utility>

#include "campaign/war/players.h"

namespace adjutant {
namespace {

/// Nobody, if two are level.
std::optional<SideId> leaderAmong(const std::vector<SideId>& sides, const Scores& scores) {
    const auto pointsOf = [&](SideId side) { return scores.bySide.at(side).points; };
    const auto best = std::ranges::max_element(sides, {}, pointsOf);
    return best != sides.end() && std::ranges::count(sides, pointsOf(*best), pointsOf) == 1
               ? std::optional(*best)
               : std::nullopt;
}

}  // namespace

void passToStrongest(Stage& stage, PlaceId place, const std::vector<Force>& takers) {
    Campaign& campaign = stage.campaign;
    std::map<PlayerId, int> strengths;
    for (const Force& force : takers) {
        strengths[force.player] += strengthOf(force, campaign);
    }
    if (strengths.empty()) {
        return;
    }
    const Player& taker =
        byId(campaign.war.players,
             std::ranges::max_element(strengths, {}, [](const auto& each) { return each.second; })->first);
    Values values{{"place", campaign.nameOf(place)}};
    if (const std::optional<SideId> loser = std::exchange(byId(campaign.places, place).holder, taker.side)) {
        values.put("enemy", campaign.forces.nameOf(*loser));
    }
    if (!taker.name.empty()) {
        values.put("player", taker.name);
    }
    Town town = campaign.war.town(place);
    town.player = taker.id;
    town.claim.clear();
    campaign.war.towns.put(town);
    stage.referee.tell({"war-taken", {.side = taker.side}, values});
}

void changeOwners(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    std::map<PlaceId, std::vector<Force>> byPlace;
    for (const Force& force : forcesOf(campaign)) {
        if (force.posting.spot.place) {
            byPlace[*force.posting.spot.place].push_back(force);
        }
    }
    for (const auto& [place, there] : byPlace) {
        const SideId side = there.front().side;
        const std::optional<SideId> owner = byId(campaign.places, place).holder;
        if (std::ranges::count(there, side, &Force::side) < std::ssize(there) ||
            (owner && !campaign.war.areHostile(side, *owner))) {
            continue;
        }
        std::vector<UnitId> takers;
        for (const Force& force : there) {
            std::ranges::copy_if(force.units, std::back_inserter(takers),
                                 [&](UnitId unit) { return !byId(campaign.war.postings, unit).retreated; });
        }
        passToStrongest(stage, place, forcesOf(campaign, takers));
    }
}

Scores scoresOf(const Campaign& campaign) {
    Scores scores;
    for (const Side& side : campaign.forces.sides) {
        scores.bySide[side.id] = {};
    }
    for (const Place& place : campaign.places) {
        const auto add = [&](Score& score) { score = {score.points + place.points, score.places + 1}; };
        if (place.holder) {
            add(scores.bySide[*place.holder]);
        }
        if (const Town* town = campaign.war.towns.find(place.id); town != nullptr && town->player) {
            add(scores.byPlayer[*town->player]);
        }
    }
    return scores;
}

void judgeVictory(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const WarRules::Victory& victory = warRulesOf(stage.game).victory;
    const Scores scores = scoresOf(campaign);
    const Battle everything = victory.winsIf ? assembleEverything(campaign) : Battle{};
    std::vector<SideId> all;
    std::vector<SideId> winners;
    for (const auto& [side, score] : scores.bySide) {
        all.push_back(side);
        if ((victory.points && score.points >= *victory.points) ||
            (victory.winsIf && victory.winsIf(everything, side))) {
            winners.push_back(side);
        }
    }
    if (winners.empty() && campaign.war.turn < victory.lastTurn.value_or(WarRules::lastPossibleTurn)) {
        return;
    }
    const std::optional<SideId> winner = campaign.war.winner =
        leaderAmong(winners.empty() ? all : winners, scores);
    campaign.war.step = War::Step::Over;
    Values values{{"turn", campaign.war.turn}};
    if (winner) {
        values.put("points", scores.bySide.at(*winner).points);
    }
    stage.referee.tell({winner ? "war-won" : "war-drawn", {.side = winner}, values});
}

}  // namespace adjutant
