#include "rules/sweet_ancients/parties.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/board.h"
#include "rules/sweet_ancients/movement.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

/// An attached commander fights as part of his unit.
const Unit& bodyOf(const Rules& rules, const Battle& battle, const Unit& unit) {
    const Unit* host = hostOf(rules, battle, unit);
    return battle.unit(host != nullptr ? host->id : unit.id);
}

/// Empty if it can reach the contact square, by turning if need be.
std::string whyOutOfPlace(const Rules& rules, const Battle& battle, const Unit& unit, Square contact,
                          bool attacks) {
    const std::optional<Square> own = squareOf(unit);
    if (!own || distanceBetween(*own, contact, oneSquare) != oneSquare) {
        return fmt::format("is not next to {}", nameOf(contact));
    }
    if (opponentOf(rules, battle, unit) != nullptr) {
        return "is in contact itself";
    }
    const Facing towards = bearing(*own, contact);
    if (!SweetBoard(rules).mayFace(unit, towards)) {
        return "cannot face a diagonal";
    }
    const int turn = degreesBetween(facingOf(battle, unit), towards);
    if (!rules.typeOf(unit).supportTurns.contains(turn) ||
        (!attacks && !rules.melee.defenderTurns.contains(turn))) {
        return fmt::format("cannot turn {} degrees{} to face {}", turn, attacks ? "" : " in defence",
                           nameOf(contact));
    }
    return "";
}

std::optional<Objection> mayNotSupport(const Rules& rules, const Battle& battle, const Unit& unit,
                                       std::optional<Square> contact, bool attacks) {
    if (rules.typeOf(unit).supportTurns.empty()) {
        return Objection{"supports", fmt::format("{} never supports.", unit.name), true};
    }
    const std::string reason = contact ? whyOutOfPlace(rules, battle, unit, *contact, attacks) : "";
    if (!reason.empty()) {
        return Objection{"supports", fmt::format("{} {}.", unit.name, reason), true};
    }
    return onceAPhase(unit, keys::fought);
}

std::vector<UnitId> namedSupports(const Scene& scene, const MeleeRole& role, const Unit& lead,
                                  std::optional<Square> contact) {
    const std::vector<UnitId> named = scene.arguments.ids<UnitId>(role.supports);
    std::vector<UnitId> supports;
    for (const UnitId id : named) {
        const Unit& unit = bodyOf(scene.rules, scene.battle, scene.battle.unit(id));
        requireSupport(scene.battle, lead, scene.battle.unit(id), std::ranges::count(named, id) > 1);
        if (unit.id != lead.id && std::ranges::count(supports, unit.id) == 0) {
            objectTo(mayNotSupport(scene.rules, scene.battle, unit, contact, &role == &attacking),
                     scene.referee);
            supports.push_back(unit.id);
        }
    }
    if (contact) {
        std::ranges::sort(supports, {}, [&](UnitId id) {
            const Square own = squareOf(scene.battle.unit(id)).value_or(*contact);
            return std::pair(own != *contact ? bearing(*contact, own) : Facing::NorthWest, id);
        });
    }
    return supports;
}

Party partyOf(const Scene& scene, const MeleeRole& role, const Unit& lead, std::optional<Square> contact) {
    const bool attacks = &role == &attacking;
    const bool noneNamed = scene.arguments.all(role.supports).empty();
    const bool alone = scene.arguments.yes(attacks ? "attacker-alone" : "defender-alone");
    if (alone && !noneNamed) {
        throw Refusal(
            fmt::format("{} cannot both fight alone and have supports. Take one of those out.", lead.name));
    }
    Party party{.lead = lead.id,
                .supports = contact && noneNamed && !alone
                                ? possibleSupports(scene.rules, scene.battle, lead, attacks)
                                : namedSupports(scene, role, lead, contact),
                .units = {lead.id}};
    party.units.insert(party.units.end(), party.supports.begin(), party.supports.end());
    for (const UnitId id : std::vector(party.units)) {
        const std::vector<UnitId> riders = commandersWith(scene.rules, scene.battle, scene.battle.unit(id));
        party.units.insert(party.units.end(), riders.begin(), riders.end());
    }
    return party;
}

void closeIn(const Scene& scene, const Unit& attacker, const Unit& defender) {
    const Square square = requireSquare(defender);
    if (squareOf(attacker) != square) {
        scene.referee.object(
            {"contact", fmt::format("{} is on {}. To attack {}, it must first move into {}.", attacker.name,
                                    nameOf(requireSquare(attacker)), defender.name, nameOf(square))});
        const SweetBoard board(scene.rules);
        shiftAll(scene.battle, board, planShifts(scene.battle, board, {attacker.id}, square));
    }
}

}  // namespace

std::optional<Objection> mayNotAttack(const Rules& rules, const Battle& battle, const Unit& unit) {
    if (battle.open && !phaseIsFor(battle, phases::melee, unit.side)) {
        return outOfPhase(battle, unit, "attack");
    }
    if (mustRetreat(rules, battle, unit)) {
        return Objection{"worn heavy units",
                         fmt::format("{} is down to {}. It may support, but not attack.", unit.name,
                                     counted(unit.strength, "stand", "stands"))};
    }
    return onceAPhase(unit, keys::fought);
}

std::vector<UnitId> possibleSupports(const Rules& rules, const Battle& battle, const Unit& lead,
                                     bool attacks) {
    const Square square = requireSquare(lead);
    std::vector<const Unit*> neighbours = Occupancy(battle).around(square, true);
    std::erase_if(neighbours, [&](const Unit* unit) {
        return unit->side != lead.side || hostOf(rules, battle, *unit) != nullptr ||
               mayNotSupport(rules, battle, *unit, square, attacks);
    });
    return idsOf(neighbours);
}

Contact contactOf(const Scene& scene) {
    const Unit& attacker =
        bodyOf(scene.rules, scene.battle, standingUnit(scene.battle, scene.arguments, "unit"));
    const Unit& defender =
        bodyOf(scene.rules, scene.battle, standingUnit(scene.battle, scene.arguments, "target"));
    requireEnemies(scene.battle, attacker, defender);
    objectTo(mayNotAttack(scene.rules, scene.battle, attacker), scene.referee);
    objectTo(onceAPhase(defender, keys::fought), scene.referee);
    std::optional<Square> square;
    if (areOnBoard(scene, attacker, defender)) {
        closeIn(scene, attacker, defender);
        square = squareOf(defender);
    }
    return {partyOf(scene, attacking, attacker, square), partyOf(scene, defending, defender, square), square,
            scene.arguments.yes("cover") || isProtected(scene.rules, scene.battle, defender)};
}

int strengthOf(const Rules& rules, const Battle& battle, const Party& party) {
    int strength = 0;
    for (const UnitId id : party.units) {
        strength += battle.unit(id).strength * valueOf(rules, battle.unit(id));
    }
    return strength;
}

}  // namespace adjutant::sweet
