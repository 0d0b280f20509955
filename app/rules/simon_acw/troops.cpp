#include "rules/simon_acw/troops.h"

#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/simon_acw/casualties.h"
#include "rules/simon_acw/levels.h"

namespace adjutant::acw {

Sheet sheetOf(const Rules& rules, const Unit& unit) {
    constexpr int menInARow = 5;
    const TroopType& type = rules.typeOf(unit);
    Sheet sheet{.rows = rowsOf(unit.fullStrength, menInARow),
                .facts = {{"Move", type.move.value, true, true}, {"Range", type.range.value, true}},
                .apart = type.arm == Arm::Artillery ? "Artillery" : ""};
    if (!unit.removed()) {
        sheet.markers = casualtiesOn(rules, unit);
        if (unit.values.get(keys::unloaded)) {
            sheet.markers.push_back({std::string(keys::unloaded.name), 1, "unloaded"});
        }
    }
    return sheet;
}

void addLevels(const Rules& rules, const Side& side, Sheet& sheet) {
    const Levels levels = levelsOf(rules, side);
    sheet.morale = levels.morale;
    sheet.secretMorale = true;
    sheet.facts.push_back({"Control", levels.control});
    sheet.facts.push_back({"Morale", levels.morale});
}

std::vector<std::string> makeUpWarnings(const Rules& rules, const Forces& forces, SideId side) {
    std::map<FormationId, int> regiments;
    for (const Unit& unit : forces.units) {
        if (unit.side == side && unit.formation && rules.typeOf(unit).arm != Arm::Artillery) {
            ++regiments[*unit.formation];
        }
    }
    std::vector<std::string> warnings;
    for (const auto& [brigade, count] : regiments) {
        if (count < rules.fewestRegiments || count > rules.mostRegiments) {
            warnings.push_back(fmt::format(
                "{} has {}, and the rules give a brigade {} to {}.", byId(forces.formations, brigade).name,
                counted(count, "regiment", "regiments"), rules.fewestRegiments, rules.mostRegiments));
        }
    }
    return warnings;
}

}  // namespace adjutant::acw
