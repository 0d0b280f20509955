#include "rules/simon_ecw/fire.h"

#include <fmt/format.h>

#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/morale.h"
#include "rules/simon_ecw/officers.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {

Tally chanceToHit(const FireRules& rules, bool gun, Inches range, bool cover) {
    const int inside = (gun ? rules.gunRange : rules.musketRange).value - range.value;
    Tally chance(rules.chance);
    chance.add(inside * (inside > 0 ? rules.nearer : rules.further), "range");
    chance.atMost(rules.best);
    chance.addIf(cover, -rules.cover, "cover");
    chance.atLeast(0);
    return chance;
}

bool fireVolley(const Scene& scene, const Unit& firer, Unit& target, const Tally& chance,
                std::optional<Inches> range) {
    const int stands = firingStands(scene.rules, firer);
    Event volley{"volley-wasted",
                 firer.against(target),
                 {{"stands", stands}, {"level", chance.total()}},
                 chance.terms()};
    if (range) {
        volley.values.put("range", range->value);
    }
    int hits = 0;
    if (chance.total() > 0) {
        Answer answer = scene.referee.ask(
            {"hits", volley.about, HitDice{stands, percentDie, chance.total()}, volley.values});
        hits = answer.value;
        volley.kind = "volley";
        volley.values.put("hits", hits);
        volley.dice = std::move(answer.dice);
    }
    scene.referee.tell(volley);
    loseBoxes(scene, target, hits * scene.rules.fire.boxesAHit);
    return hits > 0;
}

Verdict fire(const Scene& scene) {
    Unit& firer = standingUnit(scene.battle, scene.arguments, "unit");
    Unit& target = standingUnit(scene.battle, scene.arguments, "target");
    requireEnemies(scene.battle, firer, target);
    if (firingStands(scene.rules, firer) == 0) {
        throw Refusal(
            fmt::format("{} has no firing stands. Choose another unit, or set its shot.", firer.name));
    }
    const bool gun = scene.rules.typeOf(firer).gun();
    const int cost = gun ? scene.rules.command.cost.gun : 0;
    constexpr std::string_view use = "firing a gun";
    objectTo(mayNotFire(scene.battle, firer), scene.referee);
    objectTo(cannotAfford(scene.battle, firer.side, cost, use), scene.referee);
    checkAidAskedFor(scene, target, "aid", scene.rules.command.cost.moraleAid);

    scene.referee.tell({"fire", firer.against(target)});
    spend(scene, firer.side, cost, use);
    markForThisPhase(scene.battle, firer, keys::fired);
    const Inches range = scene.arguments.distance("range");
    const Tally chance = chanceToHit(scene.rules.fire, gun, range, scene.arguments.yes("cover"));
    if (fireVolley(scene, firer, target, chance, range) && !target.removed()) {
        testMorale(scene, target, firer.side);
    }
    return {};
}

}  // namespace adjutant::ecw
