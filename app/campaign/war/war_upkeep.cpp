#include "campaign/war/war_upkeep.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "campaign/edit/editors.h"
#include "campaign/march/routes.h"
#include "campaign/war/contacts.h"
#include "campaign/war/deeds.h"
#include "campaign/war/players.h"
#include "campaign/war/scouting.h"
#include "campaign/war/supply.h"
#include "model/positions.h"

namespace adjutant {
namespace {

/// From linked tables, whose columns halt where they are.
void beginWar(Campaign& campaign) {
    campaign.war.turn = 1;
    for (const March& march : std::exchange(campaign.marches, {})) {
        const Spot spot = spotOf(campaign, march);
        for (const UnitId unit : march.units) {
            campaign.war.postings.put({unit, spot, startOf(campaign, march.route.front())});
        }
    }
    campaign.sightings = {};
    campaign.clock = {};
    for (Place* place : campaign.places.editWhere(
             [](const Place& each) { return !each.mustLeave.empty() || !each.heldEdges.empty(); })) {
        place->mustLeave.clear();
        place->heldEdges.clear();
    }
}

/// A volley changes none of this, and so costs no more in a war than in a battle on its own.
bool isAsItWasKept(const Campaign& before, const Campaign& now) {
    const auto standsAlike = [](const Unit& one, const Unit& other) {
        return one.place == other.place && one.side == other.side && one.player == other.player &&
               one.type == other.type && one.removed() == other.removed() &&
               one.values.get(arrivesKey) == other.values.get(arrivesKey);
    };
    const War& war = now.war;
    return !before.places.empty() && war.turn == before.war.turn && war.truces == before.war.truces &&
           war.contacts == before.war.contacts && now.forces.sides == before.forces.sides &&
           !now.forces.units.differsFrom(before.forces.units, standsAlike) &&
           !war.postings.differsFrom(before.war.postings) && !war.towns.differsFrom(before.war.towns) &&
           !now.places.differsFrom(
               before.places,
               [](const Place& one, const Place& other) { return one.holder == other.holder; }) &&
           !now.battles.differsFrom(before.battles, [](const BattleState& one, const BattleState& other) {
               return one.open == other.open;
           });
}

/// A force goes by its senior officer or its first unit, and its player must learn what to call it without
/// them.
void tellOfNewNames(Stage& stage) {
    const Campaign& before = stage.settled;
    const Campaign& now = stage.campaign;
    const auto servesAlike = [](const Officer& one, const Officer& other) {
        return one.status == other.status;
    };
    const auto standsAlike = [](const Unit& one, const Unit& other) {
        return one.removed() == other.removed();
    };
    if (!now.forces.officers.differsFrom(before.forces.officers, servesAlike) &&
        !now.forces.units.differsFrom(before.forces.units, standsAlike)) {
        return;
    }
    for (const Force& old : forcesOf(before)) {
        const std::vector<Force> left = forcesOf(now, old.units);
        if (left.size() == 1 && nameOf(left.front(), now) != nameOf(old, before)) {
            stage.referee.tell(eventFor(now, left.front().player, "war-renamed",
                                        {{"name", nameOf(old, before)}, {"new", nameOf(left.front(), now)}}));
        }
    }
}

bool isOnTheMap(const Campaign& campaign, const Spot& spot) {
    const Road* road = spot.road ? campaign.roads.find(*spot.road) : nullptr;
    return spot.place ? campaign.places.find(*spot.place) != nullptr
                      : road != nullptr && spot.along <= road->phases;
}

void forgetWhatIsGone(Campaign& campaign) {
    War& war = campaign.war;
    const auto lacksSide = [&](SideId side) { return findById(campaign.forces.sides, side) == nullptr; };
    const auto lacksPlayer = [&](std::optional<PlayerId> player) {
        return player && findById(war.players, *player) == nullptr;
    };
    std::erase_if(war.players, [&](const Player& player) { return lacksSide(player.side); });
    std::erase_if(war.truces,
                  [&](const auto& truce) { return lacksSide(truce.first) || lacksSide(truce.second); });
    war.winner = war.winner && lacksSide(*war.winner) ? std::nullopt : war.winner;
    war.postings.eraseIf(
        [&](const Posting& posting) { return campaign.forces.units.find(posting.id) == nullptr; });
    war.towns.eraseIf([&](const Town& town) { return campaign.places.find(town.id) == nullptr; });
    for (Town* town : war.towns.editWhere([&](const Town& each) { return lacksPlayer(each.player); })) {
        town->player.reset();
    }
    std::erase_if(war.contacts, [&](const Contact& contact) {
        return !isOnTheMap(campaign, contact.spot) || (contact.first && lacksSide(*contact.first));
    });
    std::erase_if(war.scoutings, [&](const Scouting& each) {
        return !isOnTheMap(campaign, each.seen.spot) || lacksSide(each.seen.seer) ||
               lacksSide(each.seen.enemy) || lacksPlayer(each.player);
    });
    std::erase_if(war.tracks, [&](const Track& track) {
        return !isOnTheMap(campaign, {.road = track.road, .along = std::max(track.from, track.to)}) ||
               lacksSide(track.side);
    });
}

/// A name that was only a slip in a roster goes again, unless it has come by something.
void enrolPlayers(Campaign& campaign, const WarRules& rules) {
    War& war = campaign.war;
    const int start = rules.money ? rules.money->start : 0;
    std::set<std::optional<PlayerId>> needed;
    PlayerFinder players(war);
    for (const Unit& unit : campaign.forces.units) {
        if (!players.of(unit)) {
            war.players.push_back({campaign.newId<PlayerId>("player"), unit.side, unit.player, start});
        }
        needed.insert(players.of(unit));
    }
    for (const Town& town : SharedList(war.towns)) {
        if (!town.claim.empty()) {
            giveTown(campaign, town.id, town.claim);
        }
        needed.insert(war.town(town.id).player);
    }
    std::erase_if(war.players, [&](const Player& player) {
        return !needed.contains(player.id) && (player.purse == 0 || player.purse == start);
    });
}

void followTheMap(const Campaign& campaign, const Unit& unit, Posting& posting) {
    const auto isGone = [&](PlaceId place) { return campaign.places.find(place) == nullptr; };
    if (const Road* road = posting.spot.road ? campaign.roads.find(*posting.spot.road) : nullptr) {
        posting.spot = spotAlong(*road, posting.spot.along);
    }
    if (posting.cameFrom && isGone(*posting.cameFrom)) {
        posting.cameFrom.reset();
    }
    if (unit.removed() || (posting.order && std::ranges::any_of(posting.order->stops, isGone))) {
        posting.order.reset();
    }
    if (!isOnTheMap(campaign, posting.spot)) {
        if (!unit.removed()) {
            throw Refusal(
                fmt::format("{} would have nowhere to be. Give it another place first.", unit.name));
        }
        posting.spot = {.place = posting.cameFrom.value_or(campaign.places.front().id)};
    }
}

void post(Stage& stage, const Unit& unit) {
    Campaign& campaign = stage.campaign;
    const Posting* old = campaign.war.postings.find(unit.id);
    Posting posting = old != nullptr ? *old : Posting{unit.id};
    const bool onField = unit.place && isField(campaign, *unit.place);
    if (unit.place && !onField && unit.place != posting.spot.place) {
        posting = {
            .id = unit.id, .spot = {.place = unit.place}, .force = posting.force, .order = posting.order};
    }
    if (const auto contact = std::ranges::find(campaign.war.contacts, unit.place, &Contact::field);
        onField && contact != campaign.war.contacts.end()) {
        posting.spot = contact->spot;
    }
    followTheMap(campaign, unit, posting);
    const std::string arrives = unit.values.get(arrivesKey);
    posting.awaited = !arrives.empty() && hasArrivals(stage.game.spec()) &&
                      warRulesOf(stage.game).turnFrom(arrives) > campaign.war.turn;
    campaign.war.postings.update(posting);

    std::optional<PlaceId> place = posting.spot.place;
    if (posting.awaited) {
        place.reset();
    } else if (campaign.battleAt(onField ? unit.place : place) != nullptr) {
        place = unit.place;
    }
    if (place != unit.place) {
        relocate(byId(campaign.forces.units, unit.id), place);
    }
}

}  // namespace

bool isField(const Campaign& campaign, PlaceId place) {
    return byId(campaign.places, place).isTemporary() && campaign.roadsAt({place}).empty();
}

void keepUpWar(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const std::optional<WarRules>& rules = stage.game.spec().campaign->war;
    if (!rules) {
        campaign.war = {};
        return;
    }
    if (!campaign.war.isOn()) {
        beginWar(campaign);
    }
    // So that a road can be closed for so many turns.
    campaign.clock.bound = campaign.war.turn;
    carryOutDeeds(stage);
    tellOfNewNames(stage);
    if (isAsItWasKept(stage.settled, campaign)) {
        return;
    }
    enrolPlayers(campaign, *rules);
    forgetWhatIsGone(campaign);
    for (const Unit& unit : SharedList(campaign.forces.units)) {
        post(stage, unit);
    }
    const std::vector<Force> forces = forcesOf(campaign);
    findContacts(stage, forces);
    scout(campaign, stage.game, forces);
    // Later it is traced only as a turn ends, or it would give away an enemy that no one has seen.
    if (campaign.war.turn == 1 && campaign.war.step == War::Step::Orders) {
        traceSupply(campaign, stage.game, forces);
    }
}

}  // namespace adjutant
