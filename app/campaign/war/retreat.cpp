#include "campaign/war/retreat.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/routes.h"
#include "campaign/war/scouting.h"
#include "campaign/war/supply.h"

namespace adjutant {
namespace {

bool isClearOf(const std::set<Spot>& enemies, const Spot& from, const Refuge& refuge) {
    return std::ranges::none_of(enemies, [&](const Spot& enemy) {
        const bool ahead =
            !from.road || (refuge.leg.forward ? enemy.along > from.along : enemy.along < from.along);
        return enemy.place == refuge.place || (enemy.road == refuge.leg.road && ahead);
    });
}

PlaceId umpiresRefuge(Stage& stage, const Spot& from, const std::vector<Refuge>& clear, PlaceId picked) {
    if (std::ranges::count(clear, picked, &Refuge::place) == 0) {
        const Campaign& campaign = stage.campaign;
        std::vector<std::string> names(clear.size());
        std::ranges::transform(clear, names.begin(),
                               [&](const Refuge& each) { return campaign.nameOf(each.place); });
        stage.referee.object(
            {"retreat",
             fmt::format("{} is no neighbour of {} with a clear road and no enemy. {}",
                         campaign.nameOf(picked), describeSpot(campaign, from),
                         names.empty() ? "There is none." : "Choose " + listOf(names, "or") + ".")});
    }
    return picked;
}

}  // namespace

std::vector<Refuge> refugesFrom(const Campaign& campaign, const Spot& spot) {
    const std::vector<Leg> legs =
        spot.place ? waysOut(campaign, *spot.place)
                   : std::vector<Leg>{{spot.road.value(), false}, {spot.road.value(), true}};
    std::vector<Refuge> refuges(legs.size());
    std::ranges::transform(legs, refuges.begin(), [&](Leg leg) { return Refuge{endOf(campaign, leg), leg}; });
    return refuges;
}

std::optional<PlaceId> bestRefuge(const Campaign& campaign, SideId side, std::optional<PlaceId> cameFrom,
                                  const std::vector<Refuge>& clear, const std::set<PlaceId>& behindTheEnemy) {
    if (clear.empty()) {
        return std::nullopt;
    }
    if (std::ranges::count(clear, cameFrom, &Refuge::place) > 0 && !behindTheEnemy.contains(*cameFrom)) {
        return cameFrom;
    }
    std::set<PlaceId> owned;
    for (const Place& place : campaign.places) {
        if (place.holder == side) {
            owned.insert(place.id);
        }
    }
    const auto remoteness = [&](const Refuge& refuge) {
        const std::optional<Route> home = quickestRouteToAny(campaign, {.place = refuge.place}, owned, {});
        return std::tuple(!home, home ? home->phases : 0, behindTheEnemy.contains(refuge.place),
                          byId(campaign.roads, refuge.leg.road).phases);
    };
    return std::ranges::min(clear, {}, remoteness).place;
}

void retreat(Stage& stage, const Contact& contact, SideId side) {
    Campaign& campaign = stage.campaign;
    const std::vector<Force> forces = forcesOf(campaign);
    const std::set<Spot> enemies = spotsHostileTo(side, campaign, forces);
    std::vector<Refuge> clear = refugesFrom(campaign, contact.spot);
    std::erase_if(clear, [&](const Refuge& refuge) { return !isClearOf(enemies, contact.spot, refuge); });
    const auto picked = stage.arguments.findId<PlaceId>("to");
    std::set<PlaceId> behindTheEnemy;
    for (const Force& force : forcesAt(campaign, contact.spot)) {
        if (campaign.war.areHostile(side, force.side) && force.posting.arrived > 0 &&
            force.posting.cameFrom) {
            behindTheEnemy.insert(*force.posting.cameFrom);
        }
    }
    std::vector<Force> trapped;
    std::vector<UnitId> gone;
    for (const Force& force : forces) {
        if (force.side != side || force.posting.spot != contact.spot) {
            continue;
        }
        changePostings(campaign, force.units, [](Posting& posting) { posting.order.reset(); });
        if (force.posting.inside && contact.kind != Contact::Kind::Storm) {
            tellOfForce(stage, force, "war-back-inside", {{"where", describeSpot(campaign, contact.spot)}});
            continue;
        }
        const std::optional<PlaceId> refuge =
            picked ? umpiresRefuge(stage, contact.spot, clear, *picked)
                   : bestRefuge(campaign, side, force.posting.cameFrom, clear, behindTheEnemy);
        if (!refuge || (force.posting.inside && !picked)) {
            trapped.push_back(force);
            continue;
        }
        tellOfForce(stage, force, "war-retreats", {{"place", campaign.nameOf(*refuge)}});
        moveUnits(campaign, force.units, {.place = refuge}, contact.spot.place);
        std::ranges::copy(force.units, std::back_inserter(gone));
        changePostings(campaign, force.units, [](Posting& posting) {
            posting.retreated = true;
            posting.arrived = momentsInATurn;
        });
    }
    watchRetreat(campaign, stage.game, forcesAt(campaign, contact.spot), forcesOf(campaign, gone));
    surrender(stage, trapped);
}

void surrender(Stage& stage, const std::vector<Force>& forces) {
    if (forces.empty()) {
        return;
    }
    Campaign& campaign = stage.campaign;
    stage.referee.tell({"war-surrender",
                        {.side = forces.front().side},
                        {{"where", whereIs(campaign, forces.front().posting.spot)}}});
    Losses all;
    for (const Force& force : forces) {
        for (const UnitId unit : force.units) {
            all[unit] = byId(std::as_const(campaign.forces.units), unit).strength;
        }
    }
    takeLosses(stage, all, "by surrender");
}

}  // namespace adjutant
