#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/own/limits.h"
#include "rules/own/troops.h"

namespace adjutant::own {

namespace {

Field traitField(const Troops& troops, const Trait& trait) {
    const auto numberIn = [id = trait.id](const Traits& had) { return had.contains(id) ? had.at(id) : 0; };
    return {.name = trait.id,
            .get = [&troops, numberIn](const Battle& battle,
                                       int id) { return numberIn(troops.traitsOf(battle.unit(UnitId{id}))); },
            .role = Field::Role::Trait,
            .put =
                [&troops, &trait, numberIn](Battle& battle, int id, int number) {
                    Unit& unit = battle.unit(UnitId{id});
                    std::erase_if(unit.traits, [&](const std::string& each) {
                        return traitAndNumber(each).first == trait.id;
                    });
                    if (numberIn(troops.traitsOf(unit)) != number) {
                        unit.traits.insert(number == 1 ? trait.id : fmt::format("{}({})", trait.id, number));
                    }
                },
            .most = trait.hasNumber ? 999 : 1};
}

/// The highest figure of a weapon rating, among the weapons that a unit still carries.
Field bestField(const Troops& troops, std::size_t column) {
    const Parameter& declared = troops.armoury.ratings[column].declared;
    return {"best-" + declared.name,
            [&troops, column](const Battle& battle, int id) {
                int best = 0;
                for (const Carried& carried : troops.weaponsOf(battle.unit(UnitId{id}))) {
                    const Weapon* weapon = troops.armoury.find(carried.name);
                    best = weapon != nullptr ? std::max(best, weapon->figures[column]) : best;
                }
                return best;
            },
            sortOf(declared)};
}

void addWeapons(const Troops& troops, const Unit& unit, Traits& traits, Sheet& sheet) {
    std::vector<const Weapon*> known;
    for (const Carried& carried : weaponsIn(troops.outfitted(unit, outfit::weapons), troops.modelsOf(unit))) {
        if (const Weapon* weapon = troops.armoury.find(carried.name);
            weapon != nullptr && std::ranges::count(known, weapon) == 0) {
            known.push_back(weapon);
            traits.insert(weapon->traits.begin(), weapon->traits.end());
        }
    }
    sheet.weapons = troops.weaponsOf(unit);
    for (Carried& carried : sheet.weapons) {
        const Weapon* weapon = troops.armoury.find(carried.name);
        carried.name = weapon != nullptr ? weapon->name : carried.name;
    }
    sheet.weaponFacts = troops.armoury.factsOf(known);
}

}  // namespace

bool Troops::has(std::string_view column) const {
    return std::ranges::count(outfit, column, &Parameter::name) > 0;
}

const Value* Troops::outfitted(const Unit& unit, std::string_view column) const {
    const Value* value = unit.values.find(column);
    if (const auto type = std::ranges::find(types, unit.type, &TroopType::id);
        value == nullptr && type != types.end()) {
        value = type->figures.find(column);
    }
    return value != nullptr && has(column) ? value : nullptr;
}

std::optional<int> Troops::outfitted(const Unit& unit, Key<int> column) const {
    const int* number = std::get_if<int>(outfitted(unit, column.name));
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

std::string Troops::outfitted(const Unit& unit, Key<std::string> column) const {
    const Value* value = outfitted(unit, column.name);
    return value != nullptr ? toText(*value) : "";
}

int Troops::boxesOf(const Unit& unit) const {
    const std::optional<int> models = outfitted(unit, outfit::models);
    const std::optional<int> wounds = outfitted(unit, outfit::wounds);
    const bool isItsOwn =
        (models && unit.values.find(outfit::models)) || (wounds && unit.values.find(outfit::wounds));
    if (const std::optional<int> ofItsType = given(unit, "boxes");
        !(models || wounds) || (ofItsType && !isItsOwn)) {
        return ofItsType.value_or(boxes);
    }
    const int all = models.value_or(1) * wounds.value_or(1);
    if (all > limits::boxes) {
        throw Refusal(fmt::format("{} would have {} boxes, and the most is {}. Divide it, or give its boxes.",
                                  unit.name, all, limits::boxes));
    }
    return all;
}

int Troops::modelsOf(const Unit& unit) const {
    return std::max(
        1, outfitted(unit, outfit::models)
               .value_or(unit.fullStrength / std::max(1, outfitted(unit, outfit::wounds).value_or(1))));
}

int Troops::woundsOf(const Unit& unit) const {
    return std::max(1, unit.fullStrength / modelsOf(unit));
}

int Troops::modelsWith(const Unit& unit, int strength) const {
    return ((strength * modelsOf(unit)) + unit.fullStrength - 1) / std::max(1, unit.fullStrength);
}

std::vector<Carried> Troops::weaponsOf(const Unit& unit) const {
    const int models = modelsOf(unit);
    return carriedBy(weaponsIn(outfitted(unit, outfit::weapons), models), modelsWith(unit, unit.strength),
                     models);
}

std::optional<int> Troops::pointsOf(const Unit& unit) const {
    std::optional<int> points = outfitted(unit, outfit::points);
    if (points && unit.values.find(outfit::points)) {
        return points;
    }
    // A type's points are for each model, where it is counted in models.
    points = points && outfitted(unit, outfit::models) ? *points * modelsOf(unit) : points;
    for (const Carried& carried : weaponsIn(outfitted(unit, outfit::weapons), modelsOf(unit))) {
        if (const Weapon* weapon = armoury.find(carried.name); weapon != nullptr && weapon->points > 0) {
            points = std::min(limits::number, points.value_or(0) + (weapon->points * carried.count));
        }
    }
    return points;
}

Traits Troops::traitsOf(const Unit& unit) const {
    const auto type = std::ranges::find(types, unit.type, &TroopType::id);
    Traits had = type != types.end() ? type->traits : Traits{};
    for (const std::string& trait : unit.traits) {
        const auto [id, number] = traitAndNumber(trait);
        had[id] = number;
    }
    return had;
}

void addOutfit(const Troops& troops, const Unit& unit, Sheet& sheet) {
    constexpr int longestRow = 10;
    if (troops.outfitted(unit, outfit::models) || troops.outfitted(unit, outfit::wounds)) {
        sheet.models = troops.modelsWith(unit, unit.strength);
        const int wounds = troops.woundsOf(unit);
        const bool rowsMatter = std::ranges::any_of(
            troops.ratings, [](const Rating& rating) { return rating.falls > 0 && rating.track.empty(); });
        sheet.rowsAreModels = !rowsMatter && wounds > 1 && wounds <= longestRow &&
                              wounds * troops.modelsOf(unit) == unit.fullStrength;
        sheet.rows = sheet.rowsAreModels ? rowsOf(unit.fullStrength, wounds) : sheet.rows;
    }
    sheet.points = troops.pointsOf(unit);
    Traits traits = troops.traitsOf(unit);
    addWeapons(troops, unit, traits, sheet);
    std::ranges::move(tablesIn(troops.outfitted(unit, outfit::profiles)), std::back_inserter(sheet.tables));
    sheet.rules = troops.armoury.explainsTraits ? troops.armoury.rulesFor(traits) : sheet.rules;
    std::ranges::move(specialRulesIn(troops.outfitted(unit, outfit::specialRules)),
                      std::back_inserter(sheet.rules));
    sheet.honours = split(troops.outfitted(unit, outfit::honours), ";");
}

void explainOutfit(const Troops& troops, Glossary& glossary) {
    troops.armoury.explain(glossary);
    glossary.carries = [&troops](const Unit& unit, int weapon) {
        int count = 0;
        for (const Carried& carried : troops.weaponsOf(unit)) {
            count += troops.armoury.find(carried.name) ==
                             &troops.armoury.weapons.at(static_cast<std::size_t>(weapon))
                         ? carried.count
                         : 0;
        }
        return count;
    };
    for (std::size_t column = 0; column < troops.armoury.ratings.size(); ++column) {
        if (const Rating& rating = troops.armoury.ratings[column];
            !rating.isDice && isNumeric(sortOf(rating.declared))) {
            glossary.put(Sort::Unit, bestField(troops, column));
        }
    }
    for (const Trait& trait : troops.armoury.traits) {
        glossary.put(Sort::Unit, traitField(troops, trait));
    }
    const auto offer = [&](Key<int> column, const std::function<int(const Unit&)>& figure) {
        if (troops.has(column.name)) {
            glossary.put(Sort::Unit, {std::string(column.name), [figure](const Battle& battle, int id) {
                                          return figure(battle.unit(UnitId{id}));
                                      }});
        }
    };
    offer(outfit::models, [&troops](const Unit& unit) { return troops.modelsWith(unit, unit.strength); });
    offer(outfit::wounds, [&troops](const Unit& unit) { return troops.woundsOf(unit); });
    offer(outfit::points, [&troops](const Unit& unit) { return troops.pointsOf(unit).value_or(0); });
    // These are text, which no formula can use.
    for (const Parameter& column : troops.outfit) {
        std::erase_if(glossary.fields[Sort::Unit], [&](const Field& field) {
            return field.name == column.name && column.kind == Parameter::Kind::Text;
        });
    }
    if (!troops.shaken.empty()) {
        glossary.put(Sort::Unit,
                     {.name = troops.shaken,
                      .get =
                          [](const Battle& battle, int id) {
                              const Unit& unit = battle.unit(UnitId{id});
                              return unit.strength == 1 && unit.fullStrength > 1 ? 1 : 0;
                          },
                      .role = Field::Role::State,
                      .put =
                          [](Battle& battle, int id, int shaken) {
                              Unit& unit = battle.unit(UnitId{id});
                              unit.strength =
                                  shaken != 0 ? 1 : std::max(unit.strength, std::min(2, unit.fullStrength));
                          },
                      .most = 1});
    }
}

}  // namespace adjutant::own
