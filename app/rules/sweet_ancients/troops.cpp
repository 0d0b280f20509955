#include "rules/sweet_ancients/troops.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"

namespace adjutant::sweet {
namespace {

bool ridesWith(const Rules& rules, const Unit& commander, const Unit& unit) {
    if (commander.side != unit.side || squareOf(commander) != squareOf(unit) ||
        !rules.is(commander, Arm::Commander) || rules.is(unit, Arm::Commander)) {
        return false;
    }
    return squareOf(unit) ? !commander.values.get(keys::detached)
                          : commander.values.get(keys::attachedTo) == unit.tag;
}

}  // namespace

void completeUnit(const Rules& rules, Unit& unit) {
    for (const TroopType& variant : rules.types) {
        if (unit.traits.erase(variant.id) > 0) {
            unit.type = variant.id;
        }
    }
    const TroopType& type = rules.typeOf(unit);
    if (unit.fullStrength == 0) {
        unit.fullStrength = type.stands;
    }
    const std::optional<Facing> facing = facingNamed(unit.values.get(facingKey));
    if (facing && isDiagonal(*facing) && !type.facesDiagonals) {
        refuseFacing(unit, *facing);
    }
}

std::vector<std::string> traitsOf(const Rules& rules) {
    std::vector<std::string> traits{eliteTrait};
    for (const TroopType& type : rules.types) {
        if (type.inArmy == 0) {
            traits.push_back(type.id);
        }
    }
    return traits;
}

Sheet sheetOf(const Rules& rules, const Unit& unit) {
    constexpr int standsInARow = 4;
    const TroopType& type = rules.typeOf(unit);
    Sheet sheet{.rows = rowsOf(unit.fullStrength, standsInARow),
                .facts = {{.label = "Move", .value = type.move, .isMove = true},
                          {"Value", pointsText(valueOf(rules, unit))},
                          {"Figures", type.figures}}};
    if (type.range > 0) {
        sheet.facts.push_back({"Range", type.range});
    }
    if (const std::string host = unit.values.get(keys::attachedTo); !host.empty() && !squareOf(unit)) {
        sheet.markers.push_back({std::string(keys::attachedTo.name), 1, "with " + host});
    }
    return sheet;
}

int valueOf(const Rules& rules, const Unit& unit) {
    return rules.typeOf(unit).value + (unit.traits.contains(eliteTrait) ? rules.melee.elite : 0);
}

std::string pointsText(int strength) {
    return decimalText(strength, onePoint);
}

int standsThisStep(const Unit& unit) {
    return std::min(unit.fullStrength, unit.strength + unit.values.get(keys::hit));
}

void loseStands(Unit& unit, int stands, Referee& referee) {
    crossOff(unit, stands, referee, [](const Unit& /*worn*/) { return std::nullopt; });
}

const Unit* hostOf(const Rules& rules, const Battle& battle, const Unit& commander) {
    if (!rules.is(commander, Arm::Commander)) {
        return nullptr;
    }
    const auto host = std::ranges::find_if(battle.forces.units, [&](const Unit& unit) {
        return !unit.removed() && ridesWith(rules, commander, unit);
    });
    return host != battle.forces.units.end() ? &*host : nullptr;
}

std::vector<UnitId> commandersWith(const Rules& rules, const Battle& battle, const Unit& unit) {
    std::vector<UnitId> commanders;
    for (const Unit& other : battle.forces.units) {
        if (!other.removed() && ridesWith(rules, other, unit)) {
            commanders.push_back(other.id);
        }
    }
    return commanders;
}

bool isLed(const Rules& rules, const Battle& battle, const Unit& unit) {
    return std::ranges::any_of(battle.forces.units, [&](const Unit& other) {
        return ridesWith(rules, other, unit) && standsThisStep(other) > 0;
    });
}

bool mustRetreat(const Rules& rules, const Battle& battle, const Unit& unit) {
    return rules.typeOf(unit).heavy && unit.strength <= rules.move.heavyRetreatsAt &&
           !isLed(rules, battle, unit);
}

bool isProtected(const Rules& rules, const Battle& battle, const Unit& unit) {
    const std::optional<Square> square = squareOf(unit);
    return rules.typeOf(unit).alwaysProtected || (square && battle.board.has(Terrain::Protected, *square));
}

bool areOnBoard(const Scene& scene, const Unit& one, const Unit& other) {
    const bool both = squareOf(one) && squareOf(other);
    if (!both && usesBoard(scene.battle)) {
        scene.referee.object({"the board", fmt::format("{} is not on the board. Deploy it first.",
                                                       squareOf(one) ? other.name : one.name)});
    }
    return both && one.place == other.place;
}

}  // namespace adjutant::sweet
