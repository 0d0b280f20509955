#include "rules/simon_acw/sequence.h"

#include <array>

#include <fmt/format.h>

#include "model/effects.h"
#include "rules/simon_acw/casualties.h"
#include "rules/simon_acw/fire.h"
#include "rules/simon_acw/melee.h"

namespace adjutant::acw {
namespace {

constexpr std::array halfBound{phases::move, phases::defensiveFire, phases::fire, phases::melee,
                               phases::lossTest};

Situation fireSituation(const Battle& battle) {
    const std::string firers =
        battle.phase->side ? battle.forces.nameOf(*battle.phase->side) : "Every other side";
    Situation situation{
        .allows = firers + " fires, each loaded unit once. The unloaded spend the phase reloading.",
        .ready = standingUnits(battle, [&](const Unit& unit) { return !mayNotFire(battle, unit); }),
        .timely = {"next"},
        .implied = {"fire"},
        .batch = "fire"};
    if (!situation.ready.empty()) {
        situation.timely.emplace_back("fire");
    }
    for (const UnitId unit : standingUnits(battle, [&](const Unit& each) {
             return each.values.get(keys::unloaded) && !mayNotReload(battle, each);
         })) {
        situation.impliedFor[unit] = "reload";
    }
    if (!situation.impliedFor.empty()) {
        situation.timely.emplace_back("reload");
    }
    return situation;
}

Situation meleeSituation(const Rules& rules, const Battle& battle, const std::string& side) {
    Situation situation{
        .allows = fmt::format("{} fights each contact. The loss test comes next.", side),
        .ready = standingUnits(battle, [&](const Unit& unit) { return !mayNotAttack(battle, unit); }),
        .timely = {"next", "melee"},
        .implied = {"melee"}};
    if (!markedUnits(rules, battle).empty()) {
        situation.timely.emplace_back("loss-test");
    }
    return situation;
}

}  // namespace

Verdict nextPhase(const Scene& scene) {
    reloadTheIdle(scene);
    const bool testsFollow = phaseIs(scene.battle, phases::melee);
    beginNextPhase(scene.battle, halfBound, scene.arguments, scene.referee);
    // Asked of the phase that has ended, so that a turn handed over by a ruling still gets its tests.
    if (testsFollow) {
        testEveryMarkedUnit(scene);
    }
    clearMarks(scene.battle, keys::lastingOnePhase);
    return {};
}

Situation situationOf(const Rules& rules, const Battle& battle) {
    const std::optional<SideId> active = activeSide(battle);
    if (!battle.phase || !active) {
        return {.allows = "Levels can be chosen until the first phase begins.", .timely = {"next", "levels"}};
    }
    const std::string& side = battle.forces.nameOf(*active);
    if (phaseIs(battle, phases::move)) {
        return {.allows = side + " moves its units on the table.", .timely = {"next"}};
    }
    if (phaseIs(battle, phases::melee)) {
        return meleeSituation(rules, battle, side);
    }
    if (phaseIs(battle, phases::lossTest)) {
        return {.allows = "Every marked unit has tested. Take off the markers and the men lost.",
                .timely = {"next"},
                .idle = true};
    }
    return fireSituation(battle);
}

}  // namespace adjutant::acw
