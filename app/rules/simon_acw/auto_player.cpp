#include "rules/simon_acw/auto_player.h"

#include <algorithm>

#include "model/effects.h"
#include "model/supports.h"
#include "rules/simon_acw/casualties.h"
#include "rules/simon_acw/melee.h"
#include "rules/simon_acw/sequence.h"

namespace adjutant::acw {
namespace {

// Not rules: these only make the demonstration look like an evening's play.
constexpr Percent keepsFiring{62};
constexpr Percent keepsAttacking{45};
constexpr Percent testsEarly{10};
constexpr Percent oddGround{20};

Proposal proposeLevels(const Battle& battle) {
    for (const BattleSide& side : battle.sides) {
        if (!byId(battle.forces.sides, side.id).values.find(keys::control)) {
            return {"levels", Arguments({{"side", numberOf(side.id)}})};
        }
    }
    return {.action = "next"};
}

Proposal proposeMelee(const Rules& rules, const Battle& battle, Values arguments, Dice& dice) {
    for (const std::string_view fact : {"flank", "column"}) {
        arguments.set(Key<bool>{fact}, dice.passes(oddGround));
    }
    callSomeSupports(
        arguments, battle, [](const Unit& unit) { return !mayNotFight(unit); }, 1, rules.melee.supportReach,
        dice);
    return {"melee", Arguments(arguments)};
}

}  // namespace

Proposal proposeAction(const Rules& rules, const Battle& battle, Dice& dice) {
    if (!battle.phase) {
        return proposeLevels(battle);
    }
    const Situation situation = situationOf(rules, battle);
    if (!situation.impliedFor.empty() && dice.passes(keepsFiring)) {
        return {"reload", Arguments({{"unit", numberOf(situation.impliedFor.begin()->first)}})};
    }
    const bool fighting = phaseIs(battle, phases::melee);
    if (const std::vector<UnitId> marked = markedUnits(rules, battle);
        fighting && !marked.empty() && dice.passes(testsEarly)) {
        return {"loss-test", Arguments({{"unit", numberOf(dice.pick(marked))}})};
    }
    if (situation.ready.empty() || !dice.passes(fighting ? keepsAttacking : keepsFiring)) {
        return {.action = "next"};
    }
    const Unit& unit = battle.unit(dice.pick(situation.ready));
    const std::vector<UnitId> enemies = standingUnits(battle, [&](const Unit& other) {
        return other.side != unit.side && !other.values.get(keys::tested);
    });
    if (enemies.empty()) {
        return {.action = "next"};
    }
    Values arguments{{"unit", numberOf(unit.id)}, {"target", numberOf(dice.pick(enemies))}};
    arguments.set(Key<bool>{"cover"}, dice.passes(oddGround));
    if (fighting) {
        return proposeMelee(rules, battle, arguments, dice);
    }
    const int longest = rules.typeOf(unit).range.value;
    arguments.put("range", dice.between(longest / 4, longest));
    return {"fire", Arguments(arguments)};
}

}  // namespace adjutant::acw
