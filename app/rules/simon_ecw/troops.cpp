#include "rules/simon_ecw/troops.h"

#include <fmt/format.h>

#include "model/effects.h"
#include "rules/simon_ecw/keys.h"

namespace adjutant::ecw {
namespace {

const SheetRules& sheetRulesFor(const Rules& rules, const Unit& unit) {
    return rules.typeOf(unit).gun() ? rules.gunSheet : rules.regimentSheet;
}

int moraleOfRow(const SheetRules& sheet, const Unit& unit, int row) {
    return std::max(0, unit.values.get(keys::startingMorale) - (row * sheet.drop));
}

}  // namespace

bool isScots(const Unit& unit) {
    return unit.traits.contains(keys::scots);
}

int firingStands(const Rules& rules, const Unit& unit) {
    return unit.values.find(keys::shot).value_or(rules.typeOf(unit).shot);
}

int moraleOf(const Rules& rules, const Unit& unit) {
    const SheetRules& sheet = sheetRulesFor(rules, unit);
    return unit.removed() ? 0 : moraleOfRow(sheet, unit, unit.losses() / sheet.row);
}

Sheet sheetOf(const Rules& rules, const Unit& unit) {
    const TroopType& type = rules.typeOf(unit);
    const SheetRules& layout = sheetRulesFor(rules, unit);
    Sheet sheet{.rows = rowsOf(unit.fullStrength, layout.row),
                .morale = moraleOf(rules, unit),
                .facts = {{"Stands", unit.values.find(keys::stands).value_or(type.stands)},
                          {"Firing", firingStands(rules, unit)},
                          {"Move", type.move.value, true, true},
                          {"Melee", type.points}},
                .apart = type.gun() ? "Artillery" : ""};
    for (int row = 0; SheetRow & each : sheet.rows) {
        each.label = std::to_string(moraleOfRow(layout, unit, row++));
    }
    return sheet;
}

void diceRatings(const Rules& rules, Unit& unit, Dice& dice) {
    const SheetRules& sheet = sheetRulesFor(rules, unit);
    if (unit.fullStrength == 0) {
        unit.fullStrength = dice.between(sheet.fewestBoxes, sheet.mostBoxes);
    }
    if (!unit.values.find(keys::startingMorale)) {
        unit.values.set(keys::startingMorale, dice.pick(sheet.morale));
    }
}

void loseBoxes(const Scene& scene, Unit& unit, int boxes) {
    crossOff(unit, boxes, scene.referee, [&](const Unit& worn) { return moraleOf(scene.rules, worn); });
}

std::vector<std::string> makeUpWarnings(const Rules& rules, const Forces& forces, SideId side) {
    std::vector<std::string> warnings;
    std::map<FormationId, int> regiments;
    for (const Unit& unit : forces.units) {
        if (unit.side != side || rules.typeOf(unit).gun()) {
            continue;
        }
        if (unit.formation) {
            ++regiments[*unit.formation];
        } else {
            warnings.push_back(fmt::format(
                "{} is in no brigade, so it earns no Command Points and no officer aids it.", unit.name));
        }
    }
    std::set<std::optional<FormationId>> led;
    for (const Officer& officer : forces.officers) {
        led.insert(officer.formation);
    }
    for (const auto& [brigade, count] : regiments) {
        const std::string& name = byId(forces.formations, brigade).name;
        if (count > rules.regimentsInBrigade) {
            warnings.push_back(fmt::format("{} has {} regiments, and the rules allow {}.", name, count,
                                           rules.regimentsInBrigade));
        }
        if (!led.contains(brigade)) {
            warnings.push_back(fmt::format("{} has no officer.", name));
        }
    }
    return warnings;
}

}  // namespace adjutant::ecw
