#include "rules/simon_ecw/contact.h"

#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/morale.h"

namespace adjutant::ecw {

bool testWithinMelee(const Scene& scene, const Contact& contact, Unit& unit, bool fightToCome) {
    const std::string_view aid = contact.attacks(unit) ? "attacker-aid" : "defender-aid";
    const std::string_view stake = contact.attacks(unit) ? "own-stake" : "opposing-stake";
    // An order that says what the officer does in the fight has said all that he does.
    const bool settled = scene.arguments.number(aid) && !scene.arguments.number(stake);
    const Costs& cost = scene.rules.command.cost;
    const int promised = fightToCome && scene.arguments.yes(aid) ? cost.meleeAid : 0;
    if (!scene.rules.officers.aidsWithinMelee || settled ||
        cannotAfford(scene.battle, unit.side, cost.moraleAid + promised, "")) {
        return testMoraleUnaided(scene, unit);
    }
    return testMorale(scene, unit, contact.enemyOf(unit).side, stake);
}

void giveWay(const Scene& scene, const Contact& contact, Unit& loser, Inches distance) {
    scene.referee.tell({"melee-won", contact.enemyOf(loser).against(loser)});
    if (!loser.removed()) {
        fallBack(loser, distance, scene.referee);
        testWithinMelee(scene, contact, loser, false);
    }
}

}  // namespace adjutant::ecw
