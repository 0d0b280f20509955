#include "rules/sweet_ancients/auto_player.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "model/effects.h"
#include "rules/sweet_ancients/board.h"
#include "rules/sweet_ancients/catapults.h"
#include "rules/sweet_ancients/movement.h"
#include "rules/sweet_ancients/parties.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/shooting.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

// Not rules: these only make the demonstration look like an evening's play.
constexpr Percent keepsActing{65};
constexpr Percent usesTheToy{25};
constexpr Percent oddGround{20};
constexpr Percent advancesInLine{40};
constexpr int mostSupports = 2;

using Plan = std::optional<Proposal>;

Proposal order(const char* action, const Unit& unit, Values arguments) {
    arguments.put("unit", numberOf(unit.id));
    return {action, Arguments(std::move(arguments))};
}

std::vector<UnitId> enemiesOf(const Battle& battle, const Unit& unit) {
    return standingUnits(battle, [&](const Unit& other) { return other.side != unit.side; });
}

Plan planAttachment(const Rules& rules, const Battle& battle, const Unit& commander, Dice& dice) {
    if (hostOf(rules, battle, commander) != nullptr) {
        return std::nullopt;
    }
    const bool rides = squareOf(commander).has_value();
    const std::set<Square> reach = rides ? squaresInReach(rules, battle, commander, {}) : std::set<Square>{};
    const std::vector<UnitId> hosts = standingUnits(battle, [&](const Unit& unit) {
        return unit.side == commander.side && !rules.is(unit, Arm::Commander) &&
               !rules.is(unit, Arm::Artillery) &&
               (rides ? reach.contains(squareOf(unit).value_or(Square{-1, -1})) : !squareOf(unit));
    });
    return hosts.empty() ? Plan() : order("attach", commander, {{"to", numberOf(dice.pick(hosts))}});
}

/// The enemy square within reach where it has most of an edge, if it has any.
std::optional<Square> chargeFor(const Rules& rules, const Battle& battle, const Unit& unit,
                                const std::set<Square>& reach) {
    const Occupancy board(battle);
    const auto worth = [&](const Unit& each) { return each.strength * valueOf(rules, each); };
    std::optional<std::pair<int, Square>> best;
    for (const Square square : reach) {
        int edge = worth(unit) + (rules.typeOf(unit).heavy ? onePoint : -onePoint);
        for (const Unit* other : board.at(square)) {
            edge += other->side == unit.side ? worth(*other) : -worth(*other);
        }
        if (!board.hasEnemyOf(unit.side, square)) {
            continue;
        }
        for (const UnitId support : possibleSupports(rules, battle, *board.at(square).front(), false)) {
            edge -= worth(battle.unit(support)) / 2;
        }
        if (edge >= 0 && (!best || edge > best->first)) {
            best = {edge, square};
        }
    }
    return best ? std::optional(best->second) : std::nullopt;
}

Plan planMove(const Rules& rules, const Battle& battle, const Unit& unit, Dice& dice) {
    const SweetBoard board(rules);
    const TroopType& type = rules.typeOf(unit);
    const Square from = requireSquare(unit);
    const std::optional<Square> enemy = nearestEnemy(battle, unit);
    if (!enemy || mustRetreat(rules, battle, unit)) {
        return std::nullopt;
    }
    std::set<Square> reach =
        type.arm == Arm::Artillery ? std::set<Square>{} : squaresInReach(rules, battle, unit, {});
    if (const std::optional<Square> square = chargeFor(rules, battle, unit, reach)) {
        return order("move", unit, {{"to", nameOf(*square)}});
    }
    const auto away = [&](Square square) { return distanceBetween(square, *enemy, rules.move.diagonal); };
    if (const Square ahead = from + (stepTowards(facingOf(battle, unit)) * type.move);
        reach.contains(ahead) && away(ahead) < away(from) && dice.passes(advancesInLine) &&
        reachOfCompany(battle, board, lineOf(battle, board, unit)).contains(ahead)) {
        return order("move", unit, {{"to", nameOf(ahead)}, {"line", 1}});
    }
    const Occupancy taken(battle);
    std::erase_if(reach, [&](Square square) { return !taken.at(square).empty(); });
    reach.insert(from);
    const Square to = std::ranges::min(reach, {}, [&](Square square) {
        return std::pair(std::abs(away(square) - (type.range * oneSquare)), square != from);
    });
    const Facing facing = bearing(to, *enemy, type.facesDiagonals);
    if (to == from && facing == facingOf(battle, unit)) {
        return std::nullopt;
    }
    return order("move", unit, {{"to", nameOf(to)}, {"facing", nameOf(facing)}});
}

Plan planThrow(const Rules& rules, const Battle& battle, const Unit& unit, Dice& dice) {
    const std::vector<UnitId> targets =
        squareOf(unit) ? catapultTargets(rules, battle, unit) : enemiesOf(battle, unit);
    if (targets.empty()) {
        return std::nullopt;
    }
    const int target = numberOf(dice.pick(targets));
    if (!dice.passes(usesTheToy)) {
        return order("catapult", unit, {{"at", target}});
    }
    return order("disc", unit,
                 dice.passes(keepsActing) ? Values{{"miss", 1}}
                                          : Values{{"hit", target}, {Arguments::distanceSlot("hit", 0), 1}});
}

Plan planWithoutBoard(const Rules& rules, const Battle& battle, const Unit& unit, Dice& dice) {
    std::vector<UnitId> enemies = enemiesOf(battle, unit);
    std::erase_if(enemies, [&](UnitId id) { return battle.unit(id).values.get(keys::fought); });
    if (enemies.empty()) {
        return std::nullopt;
    }
    Values arguments{{"unit", numberOf(unit.id)}, {"target", numberOf(dice.pick(enemies))}};
    arguments.set(Key<bool>{"cover"}, dice.passes(oddGround));
    if (phaseIs(battle, phases::shooting)) {
        arguments.put("range", dice.between(1, rules.typeOf(unit).range) * oneSquare);
        arguments.set(Key<bool>{"same-target"}, dice.passes(oddGround));
        return order("fire", unit, arguments);
    }
    const auto isFree = [&](const Unit& other) {
        return !other.values.get(keys::fought) && !rules.typeOf(other).supportTurns.empty() &&
               !rules.is(other, Arm::Commander);
    };
    callSomeSupports(arguments, battle, isFree, mostSupports, {}, dice);
    return order("melee", unit, arguments);
}

Plan planFor(const Rules& rules, const Battle& battle, const Unit& unit, Dice& dice) {
    if (phaseIs(battle, phases::catapults)) {
        return planThrow(rules, battle, unit, dice);
    }
    if (phaseIs(battle, phases::move)) {
        return rules.is(unit, Arm::Commander) ? planAttachment(rules, battle, unit, dice)
                                              : planMove(rules, battle, unit, dice);
    }
    const UnitId target = dice.pick(SweetBoard(rules).targetsOf(battle, unit));
    return order(phaseIs(battle, phases::melee) ? "melee" : "fire", unit, {{"target", numberOf(target)}});
}

}  // namespace

Proposal proposeAction(const Rules& rules, const Battle& battle, Dice& dice) {
    const std::vector<UnitId> ready = situationOf(rules, battle).ready;
    Plan plan;
    if (usesBoard(battle) || phaseIs(battle, phases::catapults)) {
        for (auto unit = ready.begin(); !plan && unit != ready.end(); ++unit) {
            plan = planFor(rules, battle, battle.unit(*unit), dice);
        }
    } else if (phaseIs(battle, phases::move)) {
        for (const Unit& unit : battle.forces.units) {
            if (!plan && !unit.removed() && rules.is(unit, Arm::Commander)) {
                plan = planAttachment(rules, battle, unit, dice);
            }
        }
    } else if (!ready.empty() && dice.passes(keepsActing)) {
        plan = planWithoutBoard(rules, battle, battle.unit(dice.pick(ready)), dice);
    }
    return plan.value_or(Proposal{.action = "next"});
}

}  // namespace adjutant::sweet
