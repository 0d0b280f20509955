#include "rules/sweet_ancients/sequence.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/catapults.h"
#include "rules/sweet_ancients/movement.h"
#include "rules/sweet_ancients/parties.h"
#include "rules/sweet_ancients/shooting.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

constexpr std::array turn{phases::catapults, phases::shooting, phases::move, phases::melee};

SideId firstToMove(const Scene& scene) {
    for (;;) {
        if (const std::optional<SideId> winner =
                rollOff(scene.battle, scene.rules.rollOffDie, scene.referee)) {
            scene.referee.tell({"first-move", {.side = winner}});
            return *winner;
        }
        scene.referee.tell({.kind = "roll-again"});
    }
}

std::vector<UnitId> attackersIn(const Rules& rules, const Battle& battle) {
    const bool onBoard = usesBoard(battle);
    return standingUnits(battle, [&](const Unit& unit) {
        if (mayNotAttack(rules, battle, unit) || hostOf(rules, battle, unit) != nullptr) {
            return false;
        }
        const Unit* enemy = opponentOf(rules, battle, unit);
        return !onBoard || (enemy != nullptr && !enemy->values.get(keys::fought));
    });
}

void closePhase(const Scene& scene) {
    if (phaseIs(scene.battle, phases::move)) {
        enforceRetreats(scene);
    } else if (phaseIs(scene.battle, phases::melee) && usesBoard(scene.battle)) {
        for (const UnitId id : attackersIn(scene.rules, scene.battle)) {
            const Unit& unit = scene.battle.unit(id);
            scene.referee.tell({"unfought", unit.subject(), {{"square", nameOf(requireSquare(unit))}}});
        }
    }
    const bool shootingEnds = phaseIs(scene.battle, phases::shooting);
    const bool moveEnds = phaseIs(scene.battle, phases::move);
    for (Unit& unit : scene.battle.forces.units) {
        if (shootingEnds) {
            unit.values.erase(keys::lastTarget.name);
        }
        if (const std::optional<std::string> target = unit.values.find(keys::target)) {
            unit.values.set(keys::lastTarget, *target);
        }
        // A commander who has let his unit move off without him is on his own by now, or with it again.
        if (moveEnds) {
            unit.values.erase(keys::detached.name);
        }
        for (const std::string_view name : {keys::target.name, keys::hit.name, keys::shots.name}) {
            unit.values.erase(name);
        }
    }
    clearMarks(scene.battle, keys::lastingOnePhase);
}

/// Those wiped out in this step are among them.
std::vector<UnitId> shooters(const Battle& battle, const std::function<bool(const Unit&)>& qualify) {
    std::vector<UnitId> units;
    for (const Unit& unit : battle.forces.units) {
        if (standsThisStep(unit) > 0 && qualify(unit)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

Situation catapultSituation(const Rules& rules, const Battle& battle, const std::string& side) {
    const bool onBoard = usesBoard(battle);
    Situation situation{.allows = fmt::format("{} has the turn. The catapults of both sides throw.", side),
                        .ready = shooters(battle,
                                          [&](const Unit& unit) {
                                              return rules.is(unit, Arm::Artillery) &&
                                                     shotsLeft(rules, unit) > 0 &&
                                                     squareOf(unit).has_value() == onBoard &&
                                                     !heldInContact(rules, battle, unit);
                                          }),
                        .timely = {"next", "catapult"},
                        .implied = {"catapult"},
                        .hint = "Click or type a catapult, then what it aims at, and press Enter."};
    for (const UnitId id : situation.ready) {
        if (byId(battle.forces.sides, battle.unit(id).side).values.get(keys::catapults) == "toy") {
            situation.impliedFor[id] = "disc";
            situation.timely = {"next", "catapult", "disc"};
            situation.hint =
                "Click a catapult, then a unit once for each stand that its disc hit, and press Enter.";
        }
    }
    return situation;
}

Situation shootingSituation(const Rules& rules, const Battle& battle, const std::string& side) {
    const bool onBoard = usesBoard(battle);
    return {
        .allows = fmt::format(
            "{} has the turn. Both sides shoot, and a unit that is hit still shoots back in full.", side),
        .ready = shooters(battle,
                          [&](const Unit& unit) {
                              return rules.typeOf(unit).range > 0 && !mayNotFire(rules, battle, unit) &&
                                     (!onBoard ||
                                      (squareOf(unit) && !shootingTargets(rules, battle, unit).empty()));
                          }),
        .timely = {"next", "fire"},
        .implied = {"fire"},
        .batch = "fire",
        .hint =
            onBoard
                ? ""
                : "Click or type the shooter and its target, type the range in squares, and press Enter."};
}

Situation moveSituation(const Rules& rules, const Battle& battle, const std::string& side) {
    if (!usesBoard(battle)) {
        return {.allows = side + " moves its units on the table.", .timely = {"next", "attach"}};
    }
    return {
        .allows = side + " moves. Entering an enemy's square makes contact.",
        .ready = standingUnits(battle,
                               [&](const Unit& unit) {
                                   return activeSide(battle) == unit.side && squareOf(unit) &&
                                          !unit.values.get(movedMark) &&
                                          opponentOf(rules, battle, unit) == nullptr;
                               }),
        .timely = {"next", "move", "attach"},
        .implied = {"move"},
        .hint = "Drag a unit, or type its tag, a square and a facing. A double click picks its whole line."};
}

Situation meleeSituation(const Rules& rules, const Battle& battle, const std::string& side) {
    const bool onBoard = usesBoard(battle);
    const std::vector<UnitId> attackers = attackersIn(rules, battle);
    return {
        .allows = side + " fights each contact, and each side picks a deployment in secret.",
        .ready = attackers,
        .timely = {"next", "melee"},
        .implied = {"melee"},
        .hint = onBoard
                    ? "Click the attacker in a contact square, and press Enter. All who can support it do."
                    : "Click or type the attacker, its target and any supports, and press Enter.",
        .unfinished = onBoard ? contactsUnfought(battle, attackers) : ""};
}

}  // namespace

Verdict nextPhase(const Scene& scene) {
    Values arguments = scene.arguments.values();
    if (!scene.battle.phase && !scene.arguments.number("side")) {
        arguments.put("side", numberOf(firstToMove(scene)));
    }
    closePhase(scene);
    beginNextPhase(scene.battle, turn, Arguments(arguments), scene.referee);
    if (phaseIs(scene.battle, phases::catapults)) {
        scene.referee.tell({"turn", {.side = activeSide(scene.battle)}});
    } else if (phaseIs(scene.battle, phases::move)) {
        announceRetreats(scene);
    }
    return {};
}

Situation situationOf(const Rules& rules, const Battle& battle) {
    const std::optional<SideId> active = activeSide(battle);
    if (!battle.phase || !active) {
        return {.allows = "Deploy the armies. The sides then roll off for the first move.",
                .timely = {"next", "attach"}};
    }
    const std::string& side = battle.forces.nameOf(*active);
    if (phaseIs(battle, phases::catapults)) {
        return catapultSituation(rules, battle, side);
    }
    if (phaseIs(battle, phases::shooting)) {
        return shootingSituation(rules, battle, side);
    }
    return phaseIs(battle, phases::move) ? moveSituation(rules, battle, side)
                                         : meleeSituation(rules, battle, side);
}

}  // namespace adjutant::sweet
