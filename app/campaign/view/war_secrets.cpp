#include "campaign/view/war_secrets.h"

#include <set>
#include <utility>

#include "campaign/war/players.h"

namespace adjutant {
namespace {

void forgetTheAwaited(Campaign& campaign) {
    War& war = campaign.war;
    Formations absent;
    std::set<std::optional<PlayerId>> absentPlayers;
    PlayerFinder players(war);
    campaign.forces.units.eraseIf([&](const Unit& unit) {
        const Posting* posting = war.postings.find(unit.id);
        const bool awaited = posting != nullptr && posting->awaited;
        if (awaited) {
            absent.insert(unit.formation);
            absentPlayers.insert(players.of(unit));
        }
        return awaited;
    });
    war.postings.eraseIf([](const Posting& posting) { return posting.awaited; });
    for (const Unit& unit : campaign.forces.units) {
        absent.erase(unit.formation);
        absentPlayers.erase(players.of(unit));
    }
    for (const Town& town : war.towns) {
        absentPlayers.erase(town.player);
    }
    absent.erase(std::nullopt);
    campaign.forces.formations.eraseIf(
        [&](const Formation& formation) { return absent.contains(formation.id); });
    campaign.forces.officers.eraseIf(
        [&](const Officer& officer) { return absent.contains(officer.formation); });
    for (Officer* officer : campaign.forces.officers.editWhere([&](const Officer& each) {
             return each.ridesWith && campaign.forces.units.find(*each.ridesWith) == nullptr;
         })) {
        officer->ridesWith.reset();
    }
    std::erase_if(war.players, [&](const Player& player) { return absentPlayers.contains(player.id); });
    std::erase_if(war.scoutings,
                  [&](const Scouting& each) { return each.player && absentPlayers.contains(each.player); });
}

}  // namespace

Campaign withoutWarSecrets(Campaign campaign, const Seat& seat) {
    if (!campaign.war.isOn() || seat.isReferee()) {
        return campaign;
    }
    forgetTheAwaited(campaign);
    for (Posting* posting : campaign.war.postings.editWhere([&](const Posting& each) {
             return each.order &&
                    !seat.speaksFor(seatOf(byId(std::as_const(campaign.forces.units), each.id)));
         })) {
        posting->order.reset();
    }
    return campaign;
}

void forgetEnemiesInWar(Campaign& known, const Seat& seat) {
    War& war = known.war;
    war.postings.eraseIf(
        [&](const Posting& posting) { return known.forces.units.find(posting.id) == nullptr; });
    std::erase_if(war.contacts,
                  [&](const Contact& contact) { return known.battleAt(contact.table()) == nullptr; });
    std::erase_if(war.scoutings, [&](const Scouting& each) {
        return each.seen.seer != seat.side ||
               (each.player && !isPrivyTo(seat, byId(war.players, *each.player)));
    });
    for (Player& player : war.players) {
        player.purse = isPrivyTo(seat, player) ? player.purse : 0;
    }
    for (Town* town : war.towns.editWhere([&](const Town& each) {
             return byId(std::as_const(known.places), each.id).holder != seat.side;
         })) {
        town->stores = 0;
    }
    war.tracks.clear();
    war.counters = {};
    war.drawn = {};
}

}  // namespace adjutant
