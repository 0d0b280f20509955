#include "rules/simon_ecw/movement.h"

#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

enum class Temper { Obey, Stand, Rush };

bool scotsObey(const Scene& scene, Unit& unit) {
    const ScotsRules& rules = scene.rules.scots;
    const Values bands{{"obey", rules.obey}, {"stand", rules.stand}};
    const Answer roll =
        scene.referee.ask({"scots", unit.subject(), BandedDie{percentDie, {rules.obey, rules.stand}}, bands});
    scene.referee.tell({.kind = "scots-roll", .about = unit.subject(), .values = bands, .dice = roll.dice});
    const auto temper = static_cast<Temper>(roll.value);
    if (temper == Temper::Stand) {
        markForThisPhase(scene.battle, unit, keys::halted);
        scene.referee.tell({"scots-stand", unit.subject()});
    } else if (temper == Temper::Rush) {
        markForThisPhase(scene.battle, unit, keys::moved);
        scene.referee.tell(
            {"scots-rush", unit.subject(), {{"distance", scene.rules.typeOf(unit).move.value}}});
    } else {
        scene.referee.tell({"scots-obey", unit.subject()});
    }
    return temper == Temper::Obey;
}

}  // namespace

bool orderToMove(const Scene& scene, Unit& unit) {
    // Before a battle there is no pool to be empty, so a forced order counts as paid for.
    if (isScots(unit) && scene.battle.open) {
        constexpr std::string_view use = "moving Scots";
        if (!cannotAfford(scene.battle, unit.side, scene.rules.command.cost.scots, use)) {
            spend(scene, unit.side, scene.rules.command.cost.scots, use);
        } else if (!scotsObey(scene, unit)) {
            return false;
        }
    }
    markForThisPhase(scene.battle, unit, keys::moved);
    return true;
}

Verdict move(const Scene& scene) {
    Unit& unit = standingUnit(scene.battle, scene.arguments, "unit");
    objectTo(mayNotMove(scene.rules, scene.battle, unit), scene.referee);
    scene.referee.tell({"move-ordered", unit.subject()});
    if (orderToMove(scene, unit)) {
        scene.referee.tell({"move", unit.subject(), {{"distance", scene.rules.typeOf(unit).move.value}}});
    }
    return {};
}

}  // namespace adjutant::ecw
