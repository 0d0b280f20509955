#include "campaign/state/campaign.h"

#include "campaign/battle/gaps.h"

namespace adjutant {
namespace {

/// Adds the sides, formations and officers that go with a battle's units.
void addCommand(Battle& battle, const Forces& all) {
    std::set<std::optional<FormationId>> formations;
    for (const Unit& unit : battle.forces.units) {
        formations.insert(unit.formation);
    }
    battle.forces.sides = all.sides;
    std::ranges::copy_if(all.formations, std::back_inserter(battle.forces.formations),
                         [&](const Formation& formation) { return formations.contains(formation.id); });
    std::ranges::copy_if(
        all.officers, std::back_inserter(battle.forces.officers),
        [&](const Officer& officer) { return officer.formation && formations.contains(officer.formation); });
}

void officersRideWithUnits(Forces& forces) {
    std::map<FormationId, std::vector<const Unit*>> commands;
    for (const Unit& unit : forces.units) {
        if (unit.formation) {
            commands[*unit.formation].push_back(&unit);
        }
    }
    for (Officer& officer : forces.officers) {
        const auto command = officer.formation ? commands.find(*officer.formation) : commands.end();
        if (command == commands.end() || officer.status != OfficerStatus::Active) {
            officer.ridesWith.reset();
            continue;
        }
        // He keeps to his unit while it stands, and otherwise joins one that is near if he can.
        const Unit* unit = std::ranges::max(command->second, {}, [&](const Unit* each) {
            return std::tuple(!each->removed(), each->id == officer.ridesWith, each->place == officer.place);
        });
        officer.ridesWith = unit->id;
        officer.place = unit->place;
    }
}

void enlist(BattleState& battle, const Forces& forces) {
    std::map<SideId, int> strengths;
    for (const Unit& unit : forces.units) {
        if (unit.place != battle.place || (unit.removed() && !battle.startingStrength.contains(unit.id))) {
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
        int& started = battle.startingStrength[unit.id];
        started = std::clamp(started, unit.strength, unit.fullStrength);
        battle.lastStrength[unit.id] = unit.strength;
        strengths[unit.side] += unit.strength;
    }
    const bool opening = battle.strengthByBound.empty();
    for (const BattleSide& side : battle.sides) {
        battle.strengthByBound[{battle.bound, side.id}] = strengths[side.id];
        battle.strengthByBound.try_emplace({0, side.id}, opening ? strengths[side.id] : 0);
    }
}

}  // namespace

Dice Campaign::dice(const std::string& stream) const {
    const auto position = dicePositions.find(stream);
    return {seed, stream, position != dicePositions.end() ? position->second : 0};
}

void Campaign::keep(const std::string& stream, const Dice& dice) {
    if (dice.position() > 0) {
        dicePositions[stream] = dice.position();
    }
}

Board Campaign::boardAt(PlaceId place) const {
    const auto found = boards.find(place);
    return found != boards.end() ? found->second : Board{};
}

Site Campaign::siteOf(PlaceId place) const {
    const Place& found = byId(places, place);
    return {place, found.name, found.points, found.holder, battleAt(place) != nullptr, found.counters};
}

bool Campaign::keepsUp(const Spot& spot) const {
    if (!focus) {
        return true;
    }
    return spot.place ? focus->contains(*spot.place) : findById(roads, spot.road) != nullptr;
}

const BattleState* Campaign::battleAt(std::optional<PlaceId> place) const {
    const auto found = std::ranges::find_if(
        battles, [&](const BattleState& battle) { return battle.open && battle.place == place; });
    return found != battles.end() ? &*found : nullptr;
}

std::vector<const BattleState*> Campaign::openBattles() const {
    std::vector<const BattleState*> open;
    for (const BattleState& battle : battles) {
        if (battle.open) {
            open.push_back(&battle);
        }
    }
    return open;
}

Battle assemble(const Campaign& campaign, const BattleState& state) {
    Battle battle{state, {}};
    battle.board = campaign.boardAt(state.place);
    battle.sites = {campaign.siteOf(state.place)};
    for (const Unit& unit : campaign.forces.units) {
        if (unit.place == state.place && gapOf(unit)) {
            battle.waiting[unit.side] += unit.strength;
            ++battle.unitsWaiting[unit.side];
        } else if (unit.place == state.place) {
            battle.forces.units.push_back(unit);
        }
    }
    addCommand(battle, campaign.forces);
    return battle;
}

Battle assembleTable(const Campaign& campaign, PlaceId place) {
    if (const BattleState* open = campaign.battleAt(place)) {
        return assemble(campaign, *open);
    }
    BattleState state{.place = place};
    for (const Side& side : campaign.forces.sides) {
        if (std::ranges::any_of(campaign.forces.units, [&](const Unit& unit) {
                return unit.side == side.id && unit.place == place;
            })) {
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
    for (const UnitId unit : std::set(units.begin(), units.end())) {
        battle.forces.units.push_back(byId(campaign.forces.units, unit));
    }
    for (const Place& place : campaign.places) {
        if (std::ranges::count(battle.forces.units, place.id, &Unit::place) > 0) {
            battle.sites.push_back(campaign.siteOf(place.id));
        }
    }
    addCommand(battle, campaign.forces);
    return battle;
}

void absorb(Campaign& campaign, const Battle& battle) {
    for (const Side& side : battle.forces.sides) {
        byId(campaign.forces.sides, side.id).values = side.values;
    }
    for (const Unit& unit : battle.forces.units) {
        byId(campaign.forces.units, unit.id) = unit;
    }
    for (const Officer& officer : battle.forces.officers) {
        byId(campaign.forces.officers, officer.id) = officer;
    }
    if (battle.place != PlaceId{}) {
        campaign.boards[battle.place] = battle.board;
    }
    for (const Site& site : battle.sites) {
        byId(campaign.places, site.id).counters = site.counters;
    }
    if (BattleState* state = findById(campaign.battles, battle.id)) {
        *state = static_cast<const BattleState&>(battle);
        enlist(*state, battle.forces);
    }
}

void musterForces(Campaign& campaign) {
    officersRideWithUnits(campaign.forces);
    for (Unit& unit : campaign.forces.units) {
        if (!unit.place || unit.removed()) {
            forgetGap(unit.values);
        }
    }
    for (BattleState& battle : campaign.battles) {
        if (battle.open) {
            enlist(battle, campaign.forces);
        }
    }
}

}  // namespace adjutant
