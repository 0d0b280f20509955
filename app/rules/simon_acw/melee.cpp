#include "rules/simon_acw/melee.h"

#include <span>

#include <fmt/format.h>

#include "base/text.h"
#include "engine/asking.h"
#include "model/effects.h"
#include "model/supports.h"
#include "rules/simon_acw/casualties.h"
#include "rules/simon_acw/levels.h"
#include "rules/simon_acw/sequence.h"

namespace adjutant::acw {
namespace {

std::optional<Support> supportOf(const Scene& scene, const MeleeRole& role) {
    const std::vector<Support> called = supportsCalled(scene.battle, scene.arguments, role);
    if (called.empty()) {
        return std::nullopt;
    }
    objectIfTooFar(scene.battle, called.front(), scene.rules.melee.supportReach, scene.referee);
    objectTo(mayNotFight(scene.battle.unit(called.front().unit)), scene.referee);
    return called.front();
}

bool comes(const Scene& scene, const std::optional<Support>& support, Verdict& verdict) {
    if (!support) {
        return false;
    }
    Unit& unit = scene.battle.unit(support->unit);
    const bool came =
        callSupport(unit, support->distance, Tally(levelsOf(scene, unit).morale), scene.referee);
    if (came) {
        markForThisPhase(scene.battle, unit, keys::fought);
        verdict.results.emplace_back(unit.id, joinsIn);
    }
    return came;
}

Tally attackersModifiers(const Scene& scene, const Unit& attacker, bool supported) {
    const MeleeRules& rules = scene.rules.melee;
    Tally modifiers(0);
    modifiers.addIf(supported, -rules.support, "support");
    modifiers.addIf(scene.rules.typeOf(attacker).arm == Arm::Cavalry, -rules.cavalry, "cavalry");
    modifiers.addIf(scene.arguments.yes("column"), -rules.column, "column");
    modifiers.addIf(scene.arguments.yes("flank"), -rules.flank, "flank");
    modifiers.addIf(scene.arguments.yes("cover"), rules.cover, "cover");
    return modifiers;
}

int scoreOf(const Scene& scene, const Unit& unit, const Unit& enemy, const Severity& given) {
    Tally own(0);
    own.add(given.value, "1 " + given.id);
    const Tally casualties = scene.rules.melee.countsAllMarkers ? valueOfCasualties(scene.rules, enemy) : own;
    std::vector<std::string> markers;
    for (const Modifier& term : std::span(casualties.terms()).subspan(1)) {
        markers.push_back(term.reason);
    }
    const Answer roll = scene.referee.ask({"score", unit.subject(), SummedDice{1, scene.rules.melee.die}});
    const int score = casualties.total() * unit.strength * roll.value;
    scene.referee.tell({"score",
                        unit.subject(),
                        {{"value", casualties.total()},
                         {"markers", markers.empty() ? "none" : join(markers)},
                         {"men", unit.strength},
                         {"die", roll.value},
                         {"score", score}},
                        {},
                        roll.dice});
    return score;
}

}  // namespace

std::optional<Objection> mayNotFight(const Unit& unit) {
    return onceAPhase(unit, unit.values.get(keys::tested) ? keys::tested : keys::fought);
}

std::optional<Objection> mayNotAttack(const Battle& battle, const Unit& unit) {
    return phaseIsFor(battle, phases::melee, unit.side) ? mayNotFight(unit)
                                                        : outOfPhase(battle, unit, "attack");
}

Verdict melee(const Scene& scene) {
    Unit& attacker = standingUnit(scene.battle, scene.arguments, "unit");
    Unit& defender = standingUnit(scene.battle, scene.arguments, "target");
    requireEnemies(scene.battle, attacker, defender);
    objectTo(mayNotAttack(scene.battle, attacker), scene.referee);
    objectTo(onceAPhase(defender, keys::tested), scene.referee);
    const std::optional<Support> attackersFriend = supportOf(scene, attacking);
    const std::optional<Support> defendersFriend = supportOf(scene, defending);

    scene.referee.tell(
        {"attack", attacker.against(defender), factsAmong(scene.arguments, {"flank", "column", "cover"})});
    markForThisPhase(scene.battle, attacker, keys::fought);
    markForThisPhase(scene.battle, defender, keys::fought);
    Verdict verdict;
    const Tally attack = attackersModifiers(scene, attacker, comes(scene, attackersFriend, verdict));
    Tally defence(0);
    defence.addIf(comes(scene, defendersFriend, verdict), -scene.rules.melee.support, "support");
    const Severity& given = inflictCasualty(scene, attacker, defender, attack, verdict);
    const Severity& taken = inflictCasualty(scene, defender, attacker, defence, verdict);

    const int attackersScore = scoreOf(scene, attacker, defender, given);
    const int defendersScore = scoreOf(scene, defender, attacker, taken);
    const Unit* winner = nullptr;
    if (attackersScore != defendersScore) {
        winner = attackersScore > defendersScore ? &attacker : &defender;
    }
    declareWinner(winner, verdict, scene.referee);
    for (const Unit* unit : {&attacker, &defender}) {
        if (unit != winner) {
            fallBack(*unit, scene.rules.melee.fallBack, scene.referee);
            verdict.results.emplace_back(unit->id, fallsBack);
        }
    }
    return verdict;
}

}  // namespace adjutant::acw
