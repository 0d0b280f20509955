#include "rules/simon_ancients/troops.h"

#include <algorithm>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant::ancients {
namespace {

std::vector<int> groupSizes(const Rules& rules, const Unit& unit) {
    std::vector<int> sizes = numbersIn(unit.values.get(keys::groups));
    if (sizes.empty()) {
        for (const SheetRow& row : rowsOf(unit.fullStrength, rules.sheet.group)) {
            sizes.push_back(row.boxes);
        }
    }
    return sizes;
}

std::vector<Group> groupsOf(const Rules& rules, const Unit& unit) {
    const std::vector<int> dice = numbersIn(unit.values.get(keys::dice));
    const int firstDice = dice.empty() ? rules.typeOf(unit).dice : dice.front();
    const int firstMorale = unit.values.find(keys::startingMorale).value_or(rules.sheet.morale);
    std::vector<Group> groups;
    for (int index = 0; const int boxes : groupSizes(rules, unit)) {
        const int worn = std::max(std::min(rules.sheet.fewestDice, firstDice),
                                  firstDice - (index / rules.sheet.groupsADie));
        groups.push_back({.boxes = boxes,
                          .morale = std::max(0, firstMorale - (index * rules.sheet.drop)),
                          .dice = dice.size() > 1 ? dice[std::min(groups.size(), dice.size() - 1)] : worn});
        ++index;
    }
    return groups;
}

}  // namespace

int standsOf(const Rules& rules, const Unit& unit) {
    return unit.values.find(keys::stands).value_or(rules.army.usualStands);
}

Group currentGroup(const Rules& rules, const Unit& unit) {
    int lost = unit.losses();
    for (const Group& group : groupsOf(rules, unit)) {
        lost -= group.boxes;
        if (lost < 0) {
            return group;
        }
    }
    return {};
}

Sheet sheetOf(const Rules& rules, const Unit& unit) {
    const TroopType& type = rules.typeOf(unit);
    Sheet sheet{.morale = currentGroup(rules, unit).morale,
                .facts = {{"Stands", standsOf(rules, unit)}, {"Move", type.move.value, true, true}}};
    if (type.range.value > 0) {
        sheet.facts.push_back({"Range", type.range.value, true});
    }
    for (const Group& group : groupsOf(rules, unit)) {
        sheet.rows.push_back({std::to_string(group.morale), group.boxes, std::to_string(group.dice)});
    }
    return sheet;
}

void completeRatings(const Rules& rules, Unit& unit) {
    if (const std::vector<int> given = numbersIn(unit.values.get(keys::groups)); !given.empty()) {
        unit.fullStrength = std::reduce(given.begin(), given.end());
    } else if (unit.fullStrength == 0) {
        unit.fullStrength = rules.sheet.boxes;
    }
    if (unit.fullStrength > mostBoxes) {
        throw Refusal(fmt::format("The groups of {} come to {} boxes. Give it {} at most.", unit.name,
                                  unit.fullStrength, mostBoxes));
    }
    const std::size_t groups = groupSizes(rules, unit).size();
    if (const std::size_t dice = numbersIn(unit.values.get(keys::dice)).size(); dice > 1 && dice != groups) {
        throw Refusal(fmt::format(
            "{} has {}, but dice for {}. Give the dice of the first group alone, or of every group.",
            unit.name, counted(static_cast<int>(groups), "group", "groups"), dice));
    }
    unit.values.set(keys::stands, standsOf(rules, unit));
    unit.values.set(keys::startingMorale,
                    unit.values.find(keys::startingMorale).value_or(rules.sheet.morale));
}

void loseBoxes(const Scene& scene, Unit& unit, int boxes) {
    crossOff(unit, boxes, scene.referee,
             [&](const Unit& worn) { return currentGroup(scene.rules, worn).morale; });
}

std::vector<std::string> makeUpWarnings(const Rules& rules, const Forces& forces, SideId side) {
    std::vector<std::string> warnings;
    std::set<FormationId> wings;
    for (const Unit& unit : forces.units) {
        if (unit.side != side) {
            continue;
        }
        if (unit.formation) {
            wings.insert(*unit.formation);
        }
        if (standsOf(rules, unit) > rules.army.mostStands) {
            warnings.push_back(fmt::format("{} has {} stands, and the rules allow {}.", unit.name,
                                           standsOf(rules, unit), rules.army.mostStands));
        }
        const auto isOdd = [&](int boxes) {
            return boxes < rules.sheet.smallestGroup || boxes > rules.sheet.largestGroup;
        };
        if (std::ranges::any_of(numbersIn(unit.values.get(keys::groups)), isOdd)) {
            warnings.push_back(fmt::format("{} has the groups {}, and the rules give a group {} to {} boxes.",
                                           unit.name, unit.values.get(keys::groups),
                                           rules.sheet.smallestGroup, rules.sheet.largestGroup));
        }
    }
    if (std::ssize(wings) > rules.army.wings) {
        warnings.push_back(fmt::format("{} has {} wings, and the rules give an army {}.", forces.nameOf(side),
                                       wings.size(), rules.army.wings));
    }
    return warnings;
}

}  // namespace adjutant::ancients
