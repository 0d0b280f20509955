#include "campaign/state/assembly.h"

#include "campaign/state/entry.h"
#include "campaign/state/names.h"

namespace adjutant {
namespace {

void addWarScene(Battle& battle, const War& war) {
    if (!war.isOn()) {
        return;
    }
    battle.war = WarScene{war.turn, war.weather, war.counters};
    for (const Unit& unit : battle.forces.units) {
        if (const Posting* posting = war.postings.find(unit.id); posting != nullptr && !posting->supplied) {
            battle.war->unsupplied.insert(unit.id);
        }
    }
    for (const Side& side : battle.forces.sides) {
        battle.war->purses[side.id] = war.purseOf(side.id);
    }
}

void absorbWarScene(War& war, const Battle& battle) {
    war.counters = battle.war->counters;
    for (const auto& [side, purse] : battle.war->purses) {
        war.shareOut(side, purse - war.purseOf(side));
    }
    for (const Site& site : battle.sites) {
        Town town = war.town(site.id);
        town.income = site.town.get(Key<int>{"income"});
        town.walls = site.town.get(Key<int>{"walls"});
        town.stores = site.town.get(Key<int>{"stores"});
        if (town != war.town(site.id)) {
            war.towns.put(town);
        }
    }
    std::ranges::copy(battle.war->deeds.levies, std::back_inserter(war.deeds.levies));
    std::ranges::copy(battle.war->deeds.closures, std::back_inserter(war.deeds.closures));
}

/// Adds the sides, formations and officers that go with a battle's units.
void addCommand(Battle& battle, const Campaign& campaign) {
    Formations formations;
    for (const Unit& unit : battle.forces.units) {
        formations.insert(unit.formation);
    }
    formations.erase(std::nullopt);
    for (std::optional<FormationId> formation : Formations(formations)) {
        do {
            formation = byId(campaign.forces.formations, formation.value()).parent;
        } while (formation && formations.insert(formation).second);
    }
    battle.forces.sides = campaign.forces.sides;
    for (const std::optional<FormationId> formation : formations) {
        battle.forces.formations.push_back(byId(campaign.forces.formations, *formation));
    }
    for (const Officer* officer : campaign.officersOf(formations)) {
        battle.forces.officers.push_back(*officer);
    }
    addWarScene(battle, campaign.war);
}

void officersRideWithUnits(Campaign& campaign, const Campaign& before) {
    Formations stirred;
    const auto stirBoth = [&](const auto* old, const auto* now) {
        stirred.insert(either(old, now).formation);
        stirred.insert(either(now, old).formation);
    };
    campaign.forces.officers.eachChangeSince(before.forces.officers, stirBoth);
    const bool spareOfficers = stirred.contains(std::nullopt);
    campaign.forces.units.eachChangeSince(before.forces.units, stirBoth);
    stirred.erase(std::nullopt);
    std::map<FormationId, std::vector<const Unit*>> commands;
    for (const Unit* unit : campaign.unitsOf(stirred)) {
        commands[*unit->formation].push_back(unit);
    }
    if (spareOfficers) {
        stirred.emplace();
    }
    for (const Officer* old : campaign.officersOf(stirred)) {
        Officer officer = *old;
        const auto command = officer.formation ? commands.find(*officer.formation) : commands.end();
        if (command == commands.end() || officer.status != OfficerStatus::Active) {
            officer.ridesWith.reset();
        } else {
            // He keeps to his unit while it stands, and otherwise joins one that is near if he can.
            const Unit* unit = std::ranges::max(command->second, {}, [&](const Unit* each) {
                return std::tuple(!each->removed(), each->id == old->ridesWith, each->place == old->place);
            });
            officer.ridesWith = unit->id;
            officer.place = unit->place;
        }
        campaign.forces.officers.update(officer);
    }
}

void enlist(BattleState& battle, const std::vector<const Unit*>& units) {
    std::map<SideId, int> strengths;
    for (const Unit* each : units) {
        const Unit& unit = *each;
        if (unit.place != battle.place || (unit.removed() && !battle.roll.contains(unit.id))) {
            continue;
        }
        if (findById(battle.sides, unit.side) == nullptr) {
            battle.sides.push_back({.id = unit.side});
            std::ranges::sort(battle.sides, {}, &BattleSide::id);
        }
        if (gapOf(unit)) {
            continue;
        }
        // A unit that is given back more than it has lost here counts as having started with that much.
        Participant& part = battle.roll[unit.id];
        part = {unit.side, unit.name, unit.type, std::clamp(part.started, unit.strength, unit.fullStrength),
                unit.strength};
        strengths[unit.side] += unit.strength;
    }
    const bool opening = battle.strengthByBound.empty();
    for (const BattleSide& side : battle.sides) {
        battle.strengthByBound[{battle.bound, side.id}] = strengths[side.id];
        battle.strengthByBound.try_emplace({0, side.id}, opening ? strengths[side.id] : 0);
    }
}

}  // namespace

Battle assemble(const Campaign& campaign, const BattleState& state) {
    Battle battle{state, {}};
    battle.board = byId(campaign.places, state.place).board;
    battle.sites = {campaign.siteOf(state.place)};
    for (const Unit* unit : campaign.unitsAt({state.place})) {
        if (gapOf(*unit)) {
            battle.waiting[unit->side] += unit->strength;
            ++battle.unitsWaiting[unit->side];
        } else {
            battle.forces.units.emplace_back(*unit).name = nameInSentence(campaign, *unit);
        }
    }
    addCommand(battle, campaign);
    return battle;
}

Battle assembleTable(const Campaign& campaign, PlaceId place) {
    if (const BattleState* open = campaign.battleAt(place)) {
        return assemble(campaign, *open);
    }
    BattleState state{.place = place};
    const std::vector<const Unit*> units = campaign.unitsAt({place});
    for (const Side& side : campaign.forces.sides) {
        if (std::ranges::count(units, side.id, &Unit::side) > 0) {
            state.sides.push_back({.id = side.id});
        }
    }
    return assemble(campaign, state);
}

Battle assembleMakeshift(const Campaign& campaign, const std::vector<UnitId>& units) {
    Battle battle;
    for (const Side& side : campaign.forces.sides) {
        battle.sides.push_back({.id = side.id});
    }
    Places places;
    for (const UnitId unit : std::set(units.begin(), units.end())) {
        places.insert(battle.forces.units.emplace_back(byId(campaign.forces.units, unit)).place);
    }
    places.erase(std::nullopt);
    for (const std::optional<PlaceId> place : places) {
        battle.sites.push_back(campaign.siteOf(*place));
    }
    addCommand(battle, campaign);
    return battle;
}

Forces allForces(const Campaign& campaign) {
    const Armies& all = campaign.forces;
    return {all.sides,
            {all.formations.begin(), all.formations.end()},
            {all.officers.begin(), all.officers.end()},
            {all.units.begin(), all.units.end()}};
}

Battle assembleEverything(const Campaign& campaign) {
    Battle all;
    all.forces = allForces(campaign);
    std::erase_if(all.forces.units, [&](const Unit& unit) {
        const Posting* posting = campaign.war.postings.find(unit.id);
        return posting != nullptr && posting->awaited;
    });
    for (const Side& side : campaign.forces.sides) {
        all.sides.push_back({.id = side.id});
    }
    for (const Place& place : campaign.places) {
        if (!campaign.war.isOn() || !place.isTemporary()) {
            all.sites.push_back(campaign.siteOf(place.id));
        }
    }
    all.bound = campaign.war.turn;
    addWarScene(all, campaign.war);
    return all;
}

void absorb(Campaign& campaign, const Battle& battle) {
    for (const Side& side : battle.forces.sides) {
        byId(campaign.forces.sides, side.id).values = side.values;
    }
    for (const Unit& unit : battle.forces.units) {
        if (const Unit& old = byId(std::as_const(campaign.forces.units), unit.id); old != unit) {
            Unit changed = unit;
            changed.name = old.name;
            campaign.forces.units.update(changed);
        }
    }
    for (const Officer& officer : battle.forces.officers) {
        campaign.forces.officers.update(officer);
    }
    for (const Site& site : battle.sites) {
        Place place = byId(std::as_const(campaign.places), site.id);
        place.counters = site.counters;
        place.board = site.id == battle.place ? battle.board : place.board;
        campaign.places.update(place);
    }
    if (battle.war) {
        absorbWarScene(campaign.war, battle);
    }
    if (BattleState* state = campaign.battles.edit(battle.id)) {
        *state = static_cast<const BattleState&>(battle);
        enlist(*state, campaign.unitsAt({battle.place}));
    }
}

void musterForces(Campaign& campaign, const Campaign& before) {
    officersRideWithUnits(campaign, before);
    std::vector<UnitId> gone;
    campaign.forces.units.eachChangeSince(before.forces.units, [&](const Unit*, const Unit* unit) {
        if (unit != nullptr && gapOf(*unit) && (!unit->place || unit->removed())) {
            gone.push_back(unit->id);
        }
    });
    for (const UnitId unit : gone) {
        forgetGap(byId(campaign.forces.units, unit).values);
    }
    for (const BattleState* battle : campaign.openBattles()) {
        enlist(byId(campaign.battles, battle->id), campaign.unitsAt({battle->place}));
    }
}

}  // namespace adjutant
