#include "rules/simon_ecw/morale.h"

#include <fmt/format.h>

#include "engine/asking.h"
#include "model/effects.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/officers.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

// A unit that fails gives ground and sheds a box; that box causes no further test.
bool rollAgainst(const Scene& scene, Unit& unit, Tally level) {
    level.atLeast(0);
    level.atMost(percentDie);
    const TestResult test = percentTest(scene.referee, "morale", unit.subject(), {level.total()});
    scene.referee.tell({"morale-test", unit.subject()});
    scene.referee.tell(
        {.kind = "morale-roll", .about = unit.subject(), .working = level.terms(), .dice = test.dice});
    scene.referee.tell({test.passed ? "morale-holds" : "morale-fails", unit.subject()});
    if (!test.passed) {
        loseBoxes(scene, unit, scene.rules.morale.boxes);
        fallBack(unit, scene.rules.morale.fallBack, scene.referee);
    }
    return test.passed;
}

std::optional<SideId> firstEnemyOf(const Battle& battle, const Unit& unit) {
    const std::vector<SideId> enemies = battle.enemiesOf(unit.side);
    return enemies.empty() ? std::nullopt : std::optional(enemies.front());
}

Unit& unitToTest(const Scene& scene) {
    Unit& unit = standingUnit(scene.battle, scene.arguments, "unit");
    checkAidAskedFor(scene, unit, "aid", scene.rules.command.cost.moraleAid);
    return unit;
}

}  // namespace

bool testMoraleUnaided(const Scene& scene, Unit& unit) {
    return rollAgainst(scene, unit, Tally(moraleOf(scene.rules, unit)));
}

bool testMorale(const Scene& scene, Unit& unit, std::optional<SideId> enemy, std::string_view stake) {
    Tally level(moraleOf(scene.rules, unit));
    const std::optional<Risk> risk = offerMoraleAid(scene, unit, stake, level);
    const bool stands = rollAgainst(scene, unit, level);
    if (risk && enemy) {
        runRisk(scene, *risk, *enemy);
    }
    return stands;
}

Verdict morale(const Scene& scene) {
    Unit& unit = unitToTest(scene);
    scene.referee.tell({"morale-called", unit.subject()});
    testMorale(scene, unit, firstEnemyOf(scene.battle, unit));
    return {};
}

Verdict challenge(const Scene& scene) {
    Unit& unit = unitToTest(scene);
    objectTo(mayNotBeChallenged(scene.rules, scene.battle, unit), scene.referee);
    std::optional<SideId> challenger = challengerOf(scene.rules, scene.battle, unit);
    if (challenger) {
        Values& counters = scene.battle.countersOf(*challenger);
        counters.set(keys::challengesMade, counters.get(keys::challengesMade) + 1);
    } else {
        challenger = firstEnemyOf(scene.battle, unit);
    }
    markForThisPhase(scene.battle, unit, keys::challenged);
    scene.referee.tell({"challenge", unit.subject()});
    testMorale(scene, unit, challenger);
    return {};
}

}  // namespace adjutant::ecw
