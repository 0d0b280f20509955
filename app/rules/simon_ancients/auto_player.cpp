#include "rules/simon_ancients/auto_player.h"

#include <vector>

#include "model/effects.h"
#include "model/supports.h"
#include "rules/simon_ancients/sequence.h"

namespace adjutant::ancients {
namespace {

// Not rules: these only make the demonstration look like an evening's play.
constexpr Percent keepsShooting{75};
constexpr Percent keepsAttacking{50};
constexpr Percent oddGround{20};

}  // namespace

Proposal proposeAction(const Rules& rules, const Battle& battle, Dice& dice) {
    const std::vector<UnitId> ready = situationOf(rules, battle).ready;
    const bool fighting = phaseIs(battle, phases::melee);
    if (ready.empty() || !dice.passes(fighting ? keepsAttacking : keepsShooting)) {
        return {.action = "next"};
    }
    const Unit& unit = battle.unit(dice.pick(ready));
    const std::vector<UnitId> enemies = standingUnits(battle, [&](const Unit& other) {
        return other.side != unit.side && !other.values.get(keys::fought);
    });
    if (enemies.empty()) {
        return {.action = "next"};
    }
    Values arguments{{"unit", numberOf(unit.id)}, {"target", numberOf(dice.pick(enemies))}};
    arguments.set(Key<bool>{fighting ? "flank" : "cover"}, dice.passes(oddGround));
    if (!fighting) {
        arguments.put("range", dice.between(1, rules.typeOf(unit).range.value));
        return {"fire", Arguments(arguments)};
    }
    callSomeSupports(
        arguments, battle, [](const Unit& each) { return !each.values.get(keys::fought); },
        rules.supports.most, rules.supports.reach, dice);
    return {"melee", Arguments(arguments)};
}

}  // namespace adjutant::ancients
