#include "rules/sweet_ancients/shooting.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/movement.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

std::optional<Objection> outOfRange(const Rules& rules, const Unit& unit, const Unit& target, int range) {
    const int longest = rules.typeOf(unit).range;
    if (longest == 0) {
        return Objection{"shooting",
                         fmt::format("{} {}.", unit.name,
                                     rules.is(unit, Arm::Artillery) ? "throws its shots with 'catapult'"
                                                                    : "has nothing to shoot with"),
                         true};
    }
    if (range <= longest * oneSquare) {
        return std::nullopt;
    }
    return Objection{"range",
                     fmt::format("{} shoots {} at most, and {} is {} away.", unit.name,
                                 counted(longest, "square", "squares"), target.name, decimalText(range)),
                     true};
}

int rangeOf(const Scene& scene, const Unit& unit, const Unit& target, bool onBoard) {
    const std::optional<int> given = scene.arguments.number("range");
    if (!onBoard && !given) {
        throw Refusal(fmt::format("How far is {} from {}? Give the 'range' in squares, such as 1.5.",
                                  target.name, unit.name));
    }
    if (!onBoard) {
        return *given;
    }
    const int range = distanceBetween(requireSquare(unit), requireSquare(target), scene.rules.move.diagonal);
    if (given && *given != range) {
        scene.referee.object({"range", fmt::format("On the board the range is {}, not {}.",
                                                   decimalText(range), decimalText(*given))});
    }
    return given.value_or(range);
}

Tally diceOf(const Scene& scene, const Unit& unit, const Unit& target, bool onBoard) {
    const ShootingRules& rules = scene.rules.shooting;
    Tally dice(standsThisStep(unit));
    dice.addIf(unit.traits.contains(eliteTrait), rules.elite, "elite");
    dice.addIf(isLed(scene.rules, scene.battle, unit), rules.commander, "commander");
    dice.addIf(
        scene.arguments.yes("same-target") || (onBoard && unit.values.get(keys::lastTarget) == target.tag),
        rules.sameTarget, "same target");
    dice.addIf(scene.arguments.yes("cover") || isProtected(scene.rules, scene.battle, target),
               -rules.protection, "protected");
    dice.atLeast(0);
    return dice;
}

}  // namespace

Unit& shooterOf(const Scene& scene) {
    Unit& unit = scene.battle.unit(scene.arguments.id<UnitId>("unit"));
    return standsThisStep(unit) > 0 ? unit : standingUnit(scene.battle, scene.arguments, "unit");
}

std::optional<Objection> outOfArc(const Battle& battle, const Unit& unit, Square aim, int degrees) {
    const Facing facing = facingOf(battle, unit);
    if (isInArc(requireSquare(unit), facing, aim, degrees)) {
        return std::nullopt;
    }
    return Objection{"arc of fire",
                     fmt::format("{} faces {}, and {} is not within {} degrees of that.", unit.name,
                                 wordFor(facing), nameOf(aim), degrees),
                     true};
}

std::optional<Objection> heldInContact(const Rules& rules, const Battle& battle, const Unit& unit) {
    const Unit* enemy = opponentOf(rules, battle, unit);
    if (enemy == nullptr) {
        return std::nullopt;
    }
    return Objection{"contact",
                     fmt::format("{} is in contact with {}, and cannot shoot.", unit.name, enemy->name)};
}

void shootOff(const Scene& scene, Unit& unit, int stands, const TurnPhase& step) {
    if (stands > 0 && phaseIs(scene.battle, step)) {
        unit.values.set(keys::hit, unit.values.get(keys::hit) + std::min(stands, unit.strength));
    }
    loseStands(unit, stands, scene.referee);
}

std::optional<Objection> mayNotFire(const Rules& rules, const Battle& battle, const Unit& unit) {
    if (battle.open && !phaseIs(battle, phases::shooting)) {
        return outOfPhase(battle, unit, "shoot");
    }
    const std::optional<Objection> again = onceAPhase(unit, keys::fired);
    return again ? again : heldInContact(rules, battle, unit);
}

std::vector<UnitId> shootingTargets(const Rules& rules, const Battle& battle, const Unit& unit) {
    const Square from = requireSquare(unit);
    const int longest = rules.typeOf(unit).range * oneSquare;
    return standingUnits(battle, [&](const Unit& target) {
        const std::optional<Square> to = target.side != unit.side ? squareOf(target) : std::nullopt;
        return to && distanceBetween(from, *to, rules.move.diagonal) <= longest &&
               isInArc(from, facingOf(battle, unit), *to, rules.shooting.arc);
    });
}

Verdict fire(const Scene& scene) {
    Unit& unit = shooterOf(scene);
    Unit& target = standingUnit(scene.battle, scene.arguments, "target");
    requireEnemies(scene.battle, unit, target);
    objectTo(mayNotFire(scene.rules, scene.battle, unit), scene.referee);
    const bool onBoard = areOnBoard(scene, unit, target);
    const int range = rangeOf(scene, unit, target, onBoard);
    objectTo(outOfRange(scene.rules, unit, target, range), scene.referee);
    if (onBoard) {
        objectTo(outOfArc(scene.battle, unit, requireSquare(target), scene.rules.shooting.arc),
                 scene.referee);
    }

    scene.referee.tell({"fire", unit.against(target), {{"range", decimalText(range)}}});
    const Tally dice = diceOf(scene, unit, target, onBoard);
    const TroopType& mark = scene.rules.typeOf(target);
    const ToHit toHit = range <= scene.rules.shooting.near ? mark.near : mark.far;
    Values figures{{"faces", toHit.upTo > 1 ? fmt::format("1 to {}", toHit.upTo) : "1"}};
    if (toHit.dice > 1) {
        figures.put("each", toHit.dice);
    }
    Answer roll;
    if (dice.total() > 0) {
        roll = scene.referee.ask({"shoot", unit.against(target),
                                  HitDice{dice.total(), scene.rules.shooting.die, toHit.upTo}, figures});
    }
    figures.put("hits", roll.value);
    scene.referee.tell({"shot", unit.against(target), figures, dice.terms(), roll.dice});
    markForThisPhase(scene.battle, unit, keys::fired);
    if (scene.battle.open) {
        unit.values.set(keys::target, target.tag);
    }
    shootOff(scene, target, roll.value / toHit.dice, phases::shooting);
    return {};
}

}  // namespace adjutant::sweet
