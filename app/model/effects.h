#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/game.h"

// What the rules of every game do to units and battles, each told to the log in one way.
namespace adjutant {

/// The kind of event that a card or a phase begins with.
inline constexpr std::string_view phaseEvent = "phase";
inline constexpr std::string_view lossEvent = "loss";
/// A result that odds report.
inline constexpr const char* fallsBack = "falls back";

/// Crosses off boxes, never more than the unit has, and removes it at the last. `morale` reads its sheet.
void crossOff(Unit& unit, int boxes, Referee& referee,
              const std::function<std::optional<int>(const Unit&)>& morale);

void tellSheet(const Unit& unit, std::optional<int> morale, Referee& referee);
void fallBack(const Unit& unit, Inches distance, Referee& referee);
void beginPhase(Battle& battle, const Card& phase, Referee& referee);

/// The unit that an argument names. One that has left the field is refused.
Unit& standingUnit(Battle& battle, const Arguments& arguments, std::string_view name);
void requireEnemies(const Battle& battle, const Unit& unit, const Unit& target);

/// Marks a unit until the next card or phase.
void markForThisPhase(const Battle& battle, Unit& unit, Key<bool> mark);

void objectTo(const std::optional<Objection>& objection, Referee& referee);
void objectIfOutOfRange(const Unit& unit, Inches range, Inches longest, Referee& referee);

std::vector<UnitId> standingUnits(const Battle& battle, const std::function<bool(const Unit&)>& qualify);

/// The arguments of `fire`, which are the same wherever a tape measure is used.
std::vector<Parameter> firingParameters();

/// Takes these marks off every unit.
void clearMarks(Battle& battle, std::span<const Key<bool>> marks);

/// Each of these facts that the arguments affirm, under its own name, for the wording of an event.
Values factsAmong(const Arguments& arguments, std::initializer_list<const char*> facts);

/// The working of one die with modifiers that start from 0. None if its face is not known.
std::vector<Modifier> workingFrom(const Throw& die, const Tally& modifiers);

[[noreturn]] void refuseUnknownType(const Unit& unit);

template <class Type>
const Type& typeAmong(const std::vector<Type>& types, const Unit& unit) {
    const auto found = std::ranges::find(types, unit.type, &Type::id);
    if (found == types.end()) {
        refuseUnknownType(unit);
    }
    return *found;
}

/// The wording of these events.
Phrasebook effectPhrases(const Vocabulary& words);

}  // namespace adjutant
