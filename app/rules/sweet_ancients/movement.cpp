#include "rules/sweet_ancients/movement.h"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/board.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

Objection whyNot(const Rules& rules, const Battle& battle, const Unit& unit, Square to) {
    const Square from = requireSquare(unit);
    if (const Unit* enemy = opponentOf(rules, battle, unit)) {
        return {"contact", fmt::format("{} is in contact with {}, and must fight.", unit.name, enemy->name)};
    }
    const int allowance = rules.typeOf(unit).move;
    if (const int distance = distanceBetween(from, to, rules.move.diagonal);
        distance > allowance * oneSquare) {
        const std::string byRoad = battle.board.has(Terrain::Road, from)
                                       ? fmt::format(", or {} wholly by road", allowance + rules.move.road)
                                       : "";
        return {"movement", fmt::format("{} moves {}{}, and {} is {} away.", unit.name, allowance, byRoad,
                                        nameOf(to), decimalText(distance))};
    }
    if (mustRetreat(rules, battle, unit)) {
        return {
            "worn heavy units",
            fmt::format("{} is down to {}, so it can only retreat towards the {} edge.", unit.name,
                        counted(unit.strength, "stand", "stands"), wordFor(baselineOf(battle, unit.side)))};
    }
    return {"no way through", fmt::format("{} moves {}, and every way to {} that is short enough is blocked.",
                                          unit.name, allowance, nameOf(to))};
}

std::optional<Objection> mayNotMove(const Battle& battle, const Unit& unit) {
    return phaseIsFor(battle, phases::move, unit.side) ? std::nullopt : outOfPhase(battle, unit, "move");
}

void moveAsTold(const Scene& scene, const Arguments& arguments) {
    const MoveChecks checks{
        [&](const Unit& unit) { return mayNotMove(scene.battle, unit); },
        [&](const Unit& unit, Square to) { return whyNot(scene.rules, scene.battle, unit, to); }};
    for (const Shift& made :
         manoeuvre(scene.battle, SweetBoard(scene.rules), arguments, scene.referee, checks)) {
        Unit& unit = scene.battle.unit(made.unit);
        if (made.from == made.to) {
            continue;
        }
        unit.values.erase(keys::detached.name);
        if (const Unit* enemy = opponentOf(scene.rules, scene.battle, unit)) {
            scene.referee.tell({"contact", unit.against(*enemy), {{"square", nameOf(made.to)}}});
        } else if (const Unit* host = hostOf(scene.rules, scene.battle, unit)) {
            scene.referee.tell({"attached", unit.against(*host)});
        }
    }
}

void detach(const Scene& scene, Unit& commander) {
    const Unit* host = hostOf(scene.rules, scene.battle, commander);
    if (host == nullptr) {
        throw Refusal(fmt::format("{} is with no unit. Name the one that he is to join.", commander.name));
    }
    commander.values.erase(keys::attachedTo.name);
    if (squareOf(commander)) {
        commander.values.set(keys::detached, true);
    }
    scene.referee.tell({"detached", commander.against(*host)});
}

std::vector<UnitId> retreatingUnits(const Scene& scene) {
    return standingUnits(scene.battle, [&](const Unit& unit) {
        const std::optional<Square> square = squareOf(unit);
        return activeSide(scene.battle) == unit.side && !unit.values.get(movedMark) &&
               mustRetreat(scene.rules, scene.battle, unit) &&
               (!square || !squaresInReach(scene.rules, scene.battle, unit, {}).empty());
    });
}

}  // namespace

const Unit* opponentOf(const Rules& rules, const Battle& battle, const Unit& unit) {
    const std::optional<Square> square = squareOf(unit);
    const Unit* opponent = nullptr;
    for (const Unit& other : battle.forces.units) {
        if (square && other.side != unit.side && !other.removed() && !unit.removed() &&
            squareOf(other) == square && (opponent == nullptr || rules.is(*opponent, Arm::Commander))) {
            opponent = &other;
        }
    }
    return opponent;
}

Going goingFor(const Rules& rules, const Battle& battle, const Occupancy& others, SideId side) {
    const auto passage = [&rules, &battle, &others, side](Square square) {
        if (battle.board.has(Terrain::Impassable, square)) {
            return Passage::Barred;
        }
        const bool halts =
            rules.move.throughFriends ? others.hasEnemyOf(side, square) : !others.at(square).empty();
        return halts ? Passage::Halts : Passage::Open;
    };
    const auto isWall = [&battle, &others, side](Square square) {
        return battle.board.has(Terrain::Impassable, square) || others.hasEnemyOf(side, square);
    };
    return {rules.size, rules.move.diagonal, passage, isWall};
}

std::set<Square> squaresInReach(const Rules& rules, const Battle& battle, const Unit& unit,
                                const std::vector<UnitId>& company) {
    const Occupancy others(battle, company);
    const Square start = requireSquare(unit);
    if (others.hasEnemyOf(unit.side, start)) {
        return {};
    }
    const SweetBoard board(rules);
    const std::vector<UnitId> riders = commandersWith(rules, battle, unit);
    const bool retreats = mustRetreat(rules, battle, unit);
    const Facing baseline = retreats ? baselineOf(battle, unit.side) : Facing{};
    const auto mayEndOn = [&](Square square) {
        const auto isBlocked = [&](UnitId id) {
            return others.inTheWayOf(battle.unit(id), square, board) != nullptr;
        };
        if (isBlocked(unit.id) || std::ranges::any_of(riders, isBlocked)) {
            return false;
        }
        return !retreats ||
               (depthFrom(rules.size, baseline, square) < depthFrom(rules.size, baseline, start) &&
                !others.hasEnemyOf(unit.side, square));
    };
    std::set<Square> reach = squaresWithin(battle.board, start, rules.typeOf(unit).move, rules.move.road,
                                           goingFor(rules, battle, others, unit.side));
    std::erase_if(reach, std::not_fn(mayEndOn));
    return reach;
}

Verdict move(const Scene& scene) {
    moveAsTold(scene, scene.arguments);
    return {};
}

Verdict attach(const Scene& scene) {
    Unit& commander = standingUnit(scene.battle, scene.arguments, "unit");
    if (!scene.rules.is(commander, Arm::Commander)) {
        throw Refusal(fmt::format("{} is not a commander. Name the commander first, and then his unit.",
                                  commander.name));
    }
    if (!scene.arguments.number("to")) {
        detach(scene, commander);
        return {};
    }
    const Unit& host = standingUnit(scene.battle, scene.arguments, "to");
    if (host.side != commander.side || host.place != commander.place ||
        scene.rules.is(host, Arm::Commander)) {
        throw Refusal(fmt::format("{} cannot join {}. Choose a unit of his own troops, at his own table.",
                                  commander.name, host.name));
    }
    const std::optional<Square> square = squareOf(host);
    if (square && square != squareOf(commander) && scene.battle.phase) {
        moveAsTold(scene, Arguments({{"unit", numberOf(commander.id)}, {"to", nameOf(*square)}}));
        return {};
    }
    if (square) {
        const SweetBoard board(scene.rules);
        shiftAll(scene.battle, board, planShifts(scene.battle, board, {commander.id}, *square));
    } else {
        takeOffBoard(commander);
        commander.values.set(keys::attachedTo, host.tag);
    }
    commander.values.erase(keys::detached.name);
    scene.referee.tell({"attached", commander.against(host)});
    return {};
}

void announceRetreats(const Scene& scene) {
    for (const UnitId id : retreatingUnits(scene)) {
        scene.referee.tell({"must-retreat", scene.battle.unit(id).subject()});
    }
}

void enforceRetreats(const Scene& scene) {
    for (const UnitId id : retreatingUnits(scene)) {
        const Unit& unit = scene.battle.unit(id);
        const std::optional<Square> from = squareOf(unit);
        const std::set<Square> reach =
            from ? squaresInReach(scene.rules, scene.battle, unit, {}) : std::set<Square>{};
        if (reach.empty()) {
            continue;
        }
        const Facing baseline = baselineOf(scene.battle, unit.side);
        const Square to = std::ranges::min(reach, {}, [&](Square square) {
            return std::pair(depthFrom(scene.rules.size, baseline, square),
                             distanceBetween(*from, square, scene.rules.move.diagonal));
        });
        shiftAll(scene.battle, SweetBoard(scene.rules), {{id, from, to}});
        scene.referee.tell({"retreats", unit.subject(), {{"from", nameOf(*from)}, {"to", nameOf(to)}}});
    }
}

}  // namespace adjutant::sweet
