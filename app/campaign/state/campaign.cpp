#include "campaign/state/campaign.h"

namespace adjutant {

Dice Campaign::dice(const std::string& stream) const {
    const DiceStream* run = diceStreams.find(stream);
    return {seed, stream, run != nullptr ? run->position : 0};
}

void Campaign::keep(const std::string& stream, const Dice& dice) {
    if (dice.position() > 0) {
        diceStreams.put({stream, dice.position()});
    }
}

Site Campaign::siteOf(PlaceId place) const {
    const Place& found = byId(places, place);
    Site site{place, found.name, found.points, found.holder, battleAt(place) != nullptr, found.counters};
    for (const Feature& feature : found.scenario.features) {
        if (feature.holder) {
            site.objectives[*feature.holder] += feature.points;
        }
    }
    if (const Town* town = war.towns.find(place)) {
        site.town = {{"income", town->income},
                     {"walls", town->walls},
                     {"stores", town->stores},
                     {"depot", town->depot ? 1 : 0},
                     {"besieged", town->besieged ? 1 : 0}};
    }
    return site;
}

const BattleState* Campaign::battleAt(std::optional<PlaceId> place) const {
    const std::vector<const BattleState*> open = openBattles();
    const auto found = std::ranges::find(open, place, &BattleState::place);
    return found != open.end() ? *found : nullptr;
}

std::vector<const BattleState*> Campaign::openBattles() const {
    return indexes.battlesByOpenness.find(battles, {true});
}

std::vector<const Unit*> Campaign::unitsAt(const Places& where) const {
    return indexes.unitsByPlace.find(forces.units, where);
}

std::vector<const Unit*> Campaign::unitsOf(const Formations& formations) const {
    return indexes.unitsByFormation.find(forces.units, formations);
}

const Unit* Campaign::unitTagged(const std::string& tag) const {
    const std::vector<const Unit*> found = indexes.unitsByTag.find(forces.units, {tag});
    return found.empty() ? nullptr : found.front();
}

std::vector<const Unit*> Campaign::unitsNamed(const std::set<std::string>& names) const {
    return indexes.unitsByName.find(forces.units, names);
}

std::vector<const Officer*> Campaign::officersOf(const Formations& formations) const {
    return indexes.officersByFormation.find(forces.officers, formations);
}

std::vector<const Road*> Campaign::roadsAt(const std::set<PlaceId>& ends) const {
    std::vector<const Road*> found;
    std::ranges::set_union(indexes.roadsByStart.find(roads, ends), indexes.roadsByEnd.find(roads, ends),
                           std::back_inserter(found), {}, &Road::id, &Road::id);
    return found;
}

std::set<SideId> Campaign::sidesAt(PlaceId place) const {
    std::set<SideId> sides;
    for (const Unit* unit : unitsAt({place})) {
        if (!unit->removed()) {
            sides.insert(unit->side);
        }
    }
    return sides;
}

void Campaign::renewIndexes() {
    indexes.unitsByPlace.renew(forces.units);
    indexes.unitsByFormation.renew(forces.units);
    indexes.unitsByTag.renew(forces.units);
    indexes.unitsByName.renew(forces.units);
    indexes.officersByFormation.renew(forces.officers);
    indexes.roadsByStart.renew(roads);
    indexes.roadsByEnd.renew(roads);
    indexes.battlesByOpenness.renew(battles);
}

Places placesStirred(const Campaign& before, const Campaign& now) {
    Places stirred;
    const auto stirBoth = [&](const auto* old, const auto* item) {
        stirred.insert(either(old, item).place);
        stirred.insert(either(item, old).place);
    };
    now.forces.units.eachChangeSince(before.forces.units, stirBoth);
    now.battles.eachChangeSince(before.battles, stirBoth);
    now.places.eachChangeSince(
        before.places, [&](const Place* old, const Place* place) { stirred.insert(either(old, place).id); });
    for (const BattleState* battle : now.openBattles()) {
        stirred.insert(battle->place);
    }
    std::erase_if(stirred, [&](std::optional<PlaceId> id) { return !id || now.places.find(*id) == nullptr; });
    return stirred;
}

}  // namespace adjutant
