#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/game.h"
#include "rules/own/look_up.h"

namespace adjutant::own {

/// What a formula's number stands for. A word is its index, and a unit or the like is its id, or 0 for none.
/// Dice are packed by `Handfuls`. A weapon is a word, and `Weapon` only files what can be asked of one.
enum class Sort { Number, Distance, Dice, Word, Unit, Side, Place, Officer, War, Formation, Weapon };

/// What a word is when there is nobody to have it.
inline constexpr int noWord = -1;

/// "a number", "a unit".
std::string_view nounFor(Sort sort);
inline bool isNumeric(Sort sort) {
    return sort == Sort::Number || sort == Sort::Distance;
}

/// Something that a formula can ask of a unit, a side, a place or an officer.
struct Field {
    /// Which decides what may change it, and how a change is told.
    enum class Role { Fixed, Rating, Counter, State, PassingState, Track, Trait };

    std::string name;
    std::function<int(const Battle&, int id)> get;
    Sort sort = Sort::Number;
    std::vector<std::string> words;
    Role role = Role::Fixed;
    std::function<void(Battle&, int id, int value)> put;
    int least = 0;
    int most = 0;
    /// How many boxes a track has.
    std::function<int(const Unit&)> length;
    /// The track that takes what this one cannot, or "boxes".
    std::string overflow;
};

/// Every name that a rule file's formulas can use, but for each action's own arguments.
struct Glossary {
    std::map<Sort, std::vector<Field>> fields;
    std::map<std::string, std::vector<int>> numbers;
    std::vector<LookUp> tables;
    std::vector<std::string> weapons;
    /// How many of a weapon, by its index, a unit still carries.
    std::function<int(const Unit&, int)> carries;

    [[nodiscard]] const Field* find(Sort owner, const std::string& name) const;
    [[nodiscard]] std::vector<std::string> namesFor(Sort owner) const;
    /// Replaces any of the same name.
    void put(Sort owner, Field field);
};

/// What any game declares, and the campaign's counters. `game` must outlive it.
Glossary glossaryOf(const Game& game);

/// The names that a rating, state, track, trait or counter cannot have, as every game has them already.
bool isStandardField(Sort owner, const std::string& name);

/// A declared value as formulas see it, and back.
int figureOf(const Parameter& declared, const Value* value);
Value valueOf(const Parameter& declared, int figure);
Sort sortOf(const Parameter& declared);

/// The side that a unit, an officer or a place belongs to.
Subject subjectOf(const Battle& battle, Sort sort, int id);
std::string nameOf(const Battle& battle, Sort sort, int id);

}  // namespace adjutant::own
