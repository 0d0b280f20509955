#include "rules/own/command_fields.h"

#include <algorithm>

namespace adjutant::own {

namespace {

bool belongsTo(const Battle& battle, const Unit& unit, Sort sort, int id) {
    if (sort == Sort::Side) {
        return unit.side == SideId{id};
    }
    const std::optional<FormationId> formation =
        sort == Sort::Formation ? FormationId{id} : byId(battle.forces.officers, OfficerId{id}).formation;
    return formation && battle.forces.isWithin(unit.formation, *formation);
}

/// Those that were lost in an earlier battle are not among them.
Field summed(std::string name, Sort sort, const std::function<int(const Battle&, const Unit&)>& figure) {
    return {std::move(name), [=](const Battle& battle, int id) {
                int sum = 0;
                for (const Unit& unit : battle.forces.units) {
                    const bool tookPart = battle.roll.empty() || battle.roll.contains(unit.id);
                    sum += tookPart && belongsTo(battle, unit, sort, id) ? figure(battle, unit) : 0;
                }
                return sum;
            }};
}

int formationSeen(const Battle& battle, std::optional<FormationId> formation) {
    return formation && findById(battle.forces.formations, *formation) != nullptr ? numberOf(*formation) : 0;
}

/// Of several, the first.
int enemyOf(const Battle& battle, int side) {
    const std::vector<SideId> enemies = battle.enemiesOf(SideId{side});
    return enemies.empty() ? 0 : numberOf(enemies.front());
}

int objectivesOf(const Battle& battle, int side) {
    const Site* site = findById(battle.sites, battle.place);
    return site != nullptr && site->objectives.contains(SideId{side}) ? site->objectives.at(SideId{side}) : 0;
}

void addFormationFields(Glossary& glossary) {
    const auto formationAt = [](const Battle& battle, int id) -> const Formation& {
        return byId(battle.forces.formations, FormationId{id});
    };
    glossary.put(
        Sort::Formation,
        {"side", [=](const Battle& battle, int id) { return numberOf(formationAt(battle, id).side); },
         Sort::Side});
    glossary.put(Sort::Formation, {"part-of",
                                   [=](const Battle& battle, int id) {
                                       return formationSeen(battle, formationAt(battle, id).parent);
                                   },
                                   Sort::Formation});
    glossary.put(Sort::Formation, {"officer",
                                   [](const Battle& battle, int id) {
                                       const Officer* officer = battle.forces.commanderOf(FormationId{id});
                                       return officer != nullptr ? numberOf(officer->id) : 0;
                                   },
                                   Sort::Officer});
    glossary.put(Sort::Formation, summed("units", Sort::Formation, [](const Battle&, const Unit& unit) {
                     return unit.removed() ? 0 : 1;
                 }));
    glossary.put(Sort::Formation, summed("boxes", Sort::Formation,
                                         [](const Battle&, const Unit& unit) { return unit.strength; }));
}

}  // namespace

void addCommandFields(Glossary& glossary) {
    addFormationFields(glossary);
    glossary.put(Sort::Unit, {"formation",
                              [](const Battle& battle, int id) {
                                  return formationSeen(battle, battle.unit(UnitId{id}).formation);
                              },
                              Sort::Formation});
    glossary.put(Sort::Officer, {"formation",
                                 [](const Battle& battle, int id) {
                                     return formationSeen(
                                         battle, byId(battle.forces.officers, OfficerId{id}).formation);
                                 },
                                 Sort::Formation});
    glossary.put(Sort::Side, {"enemy", enemyOf, Sort::Side});
    glossary.put(Sort::Side, {"objectives", objectivesOf});
    for (const Sort sort : {Sort::Side, Sort::Formation}) {
        glossary.put(sort, summed("units-lost", sort,
                                  [](const Battle&, const Unit& unit) { return unit.removed() ? 1 : 0; }));
        glossary.put(sort,
                     summed("lost", sort, [](const Battle&, const Unit& unit) { return unit.losses(); }));
    }
}

void addCounts(Glossary& glossary) {
    for (const Field& mark : glossary.fields.at(Sort::Unit)) {
        const bool counts = mark.role == Field::Role::State || mark.role == Field::Role::PassingState ||
                            mark.role == Field::Role::Trait;
        for (const Sort sort : {Sort::Side, Sort::Formation}) {
            if (counts && glossary.find(sort, mark.name) == nullptr) {
                glossary.put(
                    sort, summed(mark.name, sort, [get = mark.get](const Battle& battle, const Unit& unit) {
                        return !unit.removed() && get(battle, numberOf(unit.id)) != 0 ? 1 : 0;
                    }));
            }
        }
    }
}

std::vector<int> unitsUnder(const Battle& battle, Sort sort, int id) {
    std::vector<int> units;
    for (const Unit& unit : battle.forces.units) {
        if (id != 0 && !unit.removed() && belongsTo(battle, unit, sort, id)) {
            units.push_back(numberOf(unit.id));
        }
    }
    return units;
}

}  // namespace adjutant::own
