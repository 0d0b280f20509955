#include "campaign/view/knowledge.h"

#include "campaign/view/filter.h"
#include "campaign/view/war_secrets.h"
#include "model/positions.h"

namespace adjutant {
namespace {

Unit strangerFor(const Unit& unit, const Game& game) {
    Unit stranger{.id = unit.id,
                  .side = unit.side,
                  .place = unit.place,
                  .name = unit.name,
                  .tag = unit.tag,
                  .type = unit.type};
    Dice dice(0, "strangers");
    game.complete(stranger, dice);
    stranger.strength = unit.removed() ? 0 : stranger.fullStrength;
    for (const Key<std::string> key : {squareKey, facingKey}) {
        if (const Value* value = unit.values.find(key.name)) {
            stranger.values.put(key.name, *value);
        }
    }
    return stranger;
}

Armies forcesKnownTo(const Campaign& campaign, const Game& game, SideId side) {
    Armies known = campaign.forces;
    const auto isEnemy = [&](const auto& member) { return member.side != side; };
    for (Side& each : known.sides) {
        each = each.id == side ? each : Side{each.id, each.name, each.letter};
    }
    known.formations.eraseIf(isEnemy);
    known.officers.eraseIf(isEnemy);
    for (Officer* deserter : known.officers.editWhere([&](const Officer& officer) {
             return officer.formation && known.formations.find(*officer.formation) == nullptr;
         })) {
        deserter->formation.reset();
    }
    known.units.eraseIf([&](const Unit& unit) { return !knowsOf(campaign, side, unit); });
    for (Unit* enemy : known.units.editWhere(isEnemy)) {
        *enemy = strangerFor(*enemy, game);
    }
    return known;
}

BattleState battleKnownTo(BattleState battle, const Armies& known, const GameSpec& game, SideId side) {
    for (BattleSide& each : battle.sides) {
        if (each.id != side) {
            each.values = {};
            for (const Parameter& counter : game.counters) {
                each.values.put(counter.name, counter.usual);
            }
        }
    }
    std::erase_if(battle.roll, [&](const auto& each) { return known.units.find(each.first) == nullptr; });
    for (auto& [id, part] : battle.roll) {
        if (const Unit& unit = byId(known.units, id); unit.side != side) {
            part.started = part.left = unit.fullStrength;
        }
    }
    battle.strengthByBound.clear();
    return battle;
}

SharedList<Place> placesKnownTo(const Campaign& campaign, const Armies& known, SideId side) {
    std::set<std::pair<std::optional<PlaceId>, SideId>> present;
    for (const Unit& unit : known.units) {
        if (!unit.removed()) {
            present.emplace(unit.place, unit.side);
        }
    }
    SharedList<Place> places = campaign.places;
    for (Place place : campaign.places) {
        place.holder = campaign.war.isOn() ? place.holder : std::nullopt;
        std::erase_if(place.board.baselines,
                      [&](const auto& each) { return !present.contains({place.id, each.first}); });
        if (!present.contains({place.id, side})) {
            place.heldEdges.clear();
            place.mustLeave.clear();
            place.counters = {};
            place.scenario = place.scenario.fromAfar();
        }
        place.scenario.deployment = {};
        places.update(place);
    }
    return places;
}

}  // namespace

Campaign campaignKnownTo(const Campaign& whole, const Game& game, const Seat& seat) {
    const SideId side = seat.side.value();
    const Campaign campaign = withoutWarSecrets(whole, seat);
    Campaign known = campaign;
    known.seed = 0;
    known.diceStreams = {};
    known.forces = forcesKnownTo(campaign, game, side);
    known.places = placesKnownTo(campaign, known.forces, side);
    known.battles.eraseIf([&](const BattleState& battle) { return findById(battle.sides, side) == nullptr; });
    for (const BattleState* battle : known.openBattles()) {
        known.battles.put(battleKnownTo(*battle, known.forces, game.spec(), side));
    }
    std::erase_if(known.marches, [&](const March& march) { return march.side != side; });
    known.sightings.eraseIf([&](const Sighting& seen) { return seen.seer != side; });
    known.clock.keeper.reset();
    forgetEnemiesInWar(known, seat);
    return known;
}

}  // namespace adjutant
