#include "campaign/edit/invariants.h"

#include <fmt/format.h>

#include "campaign/battle/boards.h"
#include "campaign/march/routes.h"
#include "campaign/state/names.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Faults = std::vector<std::string>;

void checkDeclared(Faults& faults, const std::string& owner, const std::vector<Parameter>& declared,
                   const Values& values) {
    for (const Parameter& parameter : declared) {
        if (const Value* value = values.find(parameter.name)) {
            noteRefusal(faults, owner + ": ", [&] { readValue(parameter, writeValue(parameter, *value)); });
        }
    }
}

void checkUnit(Faults& faults, const Campaign& campaign, const Game& game, const Unit& unit) {
    if (unit.strength < 0 || unit.strength > unit.fullStrength ||
        unit.fullStrength > game.spec().strength.most) {
        faults.push_back(
            fmt::format("{} has a strength of {} out of {}.", unit.name, unit.strength, unit.fullStrength));
        return;
    }
    if (unit.formation && byId(campaign.forces.formations, *unit.formation).side != unit.side) {
        faults.push_back(fmt::format("{} is in another side's {}.", unit.name, game.spec().words.formation));
    }
    checkDeclared(faults, unit.name, game.spec().unitRatings, unit.values);
    noteRefusal(faults, "", [&] { static_cast<void>(game.sheet(unit)); });
}

void checkMarches(Faults& faults, const Campaign& campaign, const GameSpec& game) {
    std::set<UnitId> onRoads;
    for (const March& march : campaign.marches) {
        for (std::size_t leg = 1; leg < march.route.size(); ++leg) {
            if (endOf(campaign, march.route[leg - 1]) != startOf(campaign, march.route[leg])) {
                faults.emplace_back("A march's roads do not join.");
            }
        }
        for (const UnitId id : march.units) {
            const Unit& unit = byId(campaign.forces.units, id);
            onRoads.insert(id);
            if (unit.side != march.side || unit.place != spotOf(campaign, march).place) {
                faults.push_back(fmt::format("{} is not where its march is.", unit.name));
            }
        }
    }
    for (const Unit& unit : campaign.forces.units) {
        if (!unit.place && !onRoads.contains(unit.id) &&
            (!game.campaign->war || campaign.war.postings.find(unit.id) == nullptr)) {
            faults.push_back(fmt::format("{} is at no place and on no road.", unit.name));
        }
    }
}

void checkBattle(Faults& faults, const Campaign& campaign, const Game& game, const BattleState& state) {
    const Battle battle = assemble(campaign, state);
    const std::string& place = campaign.nameOf(state.place);
    for (const BattleSide& side : battle.sides) {
        checkDeclared(faults, campaign.forces.nameOf(side.id), game.spec().counters, side.values);
    }
    for (const Unit& unit : battle.forces.units) {
        if (!unit.removed() &&
            (!battle.roll.contains(unit.id) || findById(battle.sides, unit.side) == nullptr)) {
            faults.push_back(fmt::format("{} stands at {} but is not in its battle.", unit.name, place));
        }
    }
    for (const std::string& fault : game.faults(battle)) {
        faults.push_back(fmt::format("At {}: {}", place, fault));
    }
}

/// Looser than `check` at the top, so that a house rule that lowers a limit never shuts anyone out.
const Parameter* wildFigure(const std::vector<Parameter>& declared, const Values& values) {
    constexpr int ample = 10'000;
    const auto wild = std::ranges::find_if(declared, [&](const Parameter& parameter) {
        const Value* value =
            parameter.kind == Parameter::Kind::Number ? values.find(parameter.name) : nullptr;
        const int* number = std::get_if<int>(value);
        return value != nullptr && (number == nullptr || *number < std::min(parameter.least, 1) ||
                                    *number > std::max(parameter.most, ample));
    });
    return wild != declared.end() ? &*wild : nullptr;
}

std::optional<std::string> dangerIn(const Unit& unit, const Campaign& campaign, const GameSpec& game) {
    if (unit.fullStrength < 1 || findById(campaign.forces.sides, unit.side) == nullptr ||
        (unit.place && findById(campaign.places, *unit.place) == nullptr)) {
        return fmt::format("{} has no strength, side or place", unit.name);
    }
    for (const std::vector<Parameter>* declared : {&game.unitRatings, &game.unitStates}) {
        if (const Parameter* wild = wildFigure(*declared, unit.values)) {
            return fmt::format("{} has an impossible '{}'", unit.name, wild->name);
        }
    }
    return std::nullopt;
}

std::optional<std::string> dangerIn(const BattleState& battle, const Campaign& campaign,
                                    const GameSpec& game) {
    bool sound =
        (!battle.open || !battle.sides.empty()) && findById(campaign.places, battle.place) != nullptr;
    for (const BattleSide& side : battle.sides) {
        sound = sound && findById(campaign.forces.sides, side.id) != nullptr;
        if (const Parameter* wild = wildFigure(game.counters, side.values)) {
            return fmt::format("a battle has an impossible '{}'", wild->name);
        }
    }
    return sound ? std::nullopt : std::optional<std::string>("a battle has no place or side");
}

std::optional<std::string> dangerIn(const Officer& officer, const Campaign& campaign, const GameSpec& game) {
    if (wildFigure(game.officerRatings, officer.values) != nullptr ||
        findById(campaign.forces.sides, officer.side) == nullptr) {
        return fmt::format("{} has an impossible rating or side", officer.name);
    }
    return std::nullopt;
}

std::optional<std::string> dangerIn(const Road& road, const Campaign& campaign, const GameSpec& /*game*/) {
    const bool leads =
        findById(campaign.places, road.from) != nullptr && findById(campaign.places, road.to) != nullptr;
    return leads ? std::nullopt : std::optional<std::string>("a road leads nowhere");
}

}  // namespace

void noteRefusal(std::vector<std::string>& faults, const std::string& owner,
                 const std::function<void()>& check) {
    try {
        check();
    } catch (const Refusal& refusal) {
        faults.push_back(owner + refusal.what());
    }
}

std::optional<std::string> dangerIn(const Campaign& campaign, const GameSpec& game, const Campaign& sound) {
    std::optional<std::string> danger;
    const auto examine = [&](const auto*, const auto* item) {
        danger = danger || item == nullptr ? danger : dangerIn(*item, campaign, game);
    };
    campaign.forces.units.eachChangeSince(sound.forces.units, examine);
    campaign.forces.officers.eachChangeSince(sound.forces.officers, examine);
    campaign.battles.eachChangeSince(sound.battles, examine);
    campaign.roads.eachChangeSince(sound.roads, examine);
    return danger;
}

std::vector<std::string> faultsIn(const Campaign& campaign, const Game& game) {
    Faults faults;
    noteRefusal(faults, "", [&] { requireDistinctNames(campaign); });
    for (const Unit& unit : campaign.forces.units) {
        checkUnit(faults, campaign, game, unit);
    }
    for (const Officer& officer : campaign.forces.officers) {
        checkDeclared(faults, officer.name, game.spec().officerRatings, officer.values);
    }
    noteRefusal(faults, "", [&] { requireOwnSquares(campaign, game, placesStirred({}, campaign)); });
    checkMarches(faults, campaign, game.spec());
    for (const BattleState* battle : campaign.openBattles()) {
        checkBattle(faults, campaign, game, *battle);
    }
    return faults;
}

}  // namespace adjutant
