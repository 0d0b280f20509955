#include "rules/russell_ancients/sequence.h"

#include <algorithm>

#include "model/effects.h"
#include "rules/russell_ancients/combat.h"
#include "rules/russell_ancients/lines.h"
#include "rules/russell_ancients/rally.h"

namespace adjutant::russell {
namespace {

SideId holderOf(const Battle& battle) {
    const auto holder = std::ranges::find_if(
        battle.sides, [](const BattleSide& side) { return side.values.get(keys::initiative); });
    return (holder != battle.sides.end() ? *holder : battle.sides.front()).id;
}

std::vector<Card> phasesOfTurn(const Rules& rules, const Battle& battle) {
    std::vector<SideId> sides = battle.enemiesOf(holderOf(battle));
    sides.insert(sides.begin(), holderOf(battle));
    std::vector<Card> cards;
    for (const SideId side : sides) {
        for (const TurnPhase& phase : {phases::rally, phases::move, phases::combat}) {
            if (phase.id != phases::rally.id || side == sides.front() || rules.rally.bothSides) {
                cards.push_back({std::string(phase.id), std::string(phase.name), side});
            }
        }
    }
    return cards;
}

void settleInitiative(const Scene& scene) {
    std::optional<SideId> winner = scene.arguments.findId<SideId>("side");
    winner = winner ? winner : rollOff(scene.battle, scene.rules.initiativeDie, scene.referee);
    const SideId holder = winner.value_or(holderOf(scene.battle));
    for (BattleSide& side : scene.battle.sides) {
        side.values.erase(keys::initiative.name);
    }
    scene.battle.countersOf(holder).set(keys::initiative, true);
    scene.referee.tell({winner ? "initiative" : "initiative-stays", {.side = holder}});
}

}  // namespace

std::optional<Objection> outOfTurn(const Battle& battle, const Unit& unit, const TurnPhase& phase) {
    if (phaseIs(battle, phase) && battle.phase->side == unit.side) {
        return std::nullopt;
    }
    return outOfPhase(battle, unit, phase.id == phases::combat.id ? "attack" : phase.id);
}

Verdict nextPhase(const Scene& scene) {
    Battle& battle = scene.battle;
    const std::vector<Card> turn = phasesOfTurn(scene.rules, battle);
    const auto now = std::ranges::find_if(turn, [&](const Card& card) {
        return battle.phase && card.id == battle.phase->id && card.side == battle.phase->side;
    });
    const bool turnGoesOn = now != turn.end() && now + 1 != turn.end();
    const std::optional<SideId> named = scene.arguments.findId<SideId>("side");
    if (named) {
        requireInBattle(battle, *named);
    }
    if (named && turnGoesOn) {
        scene.referee.object({"order of play", "The initiative can be given only as a turn begins."});
    }
    clearMarks(battle, keys::lastingOnePhase);
    if (turnGoesOn && !named) {
        beginPhase(battle, *(now + 1), scene.referee);
        return {};
    }
    battle.bound += battle.phase ? 1 : 0;
    settleInitiative(scene);
    beginPhase(battle, phasesOfTurn(scene.rules, battle).front(), scene.referee);
    return {};
}

Situation situationOf(const Battle& battle) {
    if (!battle.phase || !battle.phase->side) {
        return {.allows = "Deploy the armies. The sides then roll for the initiative.", .timely = {"next"}};
    }
    const SideId active = *battle.phase->side;
    const std::string& side = battle.forces.nameOf(active);
    if (phaseIs(battle, phases::rally)) {
        const std::vector<UnitId> reduced = unitsToRally(battle);
        if (reduced.empty()) {
            return {.allows = side + " has no unit left to rally.", .timely = {"next"}, .idle = true};
        }
        return {.allows = side + " may try to rally each reduced unit.",
                .ready = reduced,
                .timely = {"next", "rally"},
                .implied = {"rally"},
                .hint = "Type r and press Enter to roll for them all, or click one."};
    }
    if (phaseIs(battle, phases::move)) {
        return {.allows = side + " moves. A unit stops when it comes next to an enemy.",
                .ready = standingUnits(battle,
                                       [&](const Unit& unit) {
                                           return unit.side == active && squareOf(unit) &&
                                                  !unit.values.get(movedMark);
                                       }),
                .timely = {"next", "move"},
                .implied = {"move"},
                .hint = "Drag a unit, or type its tag and a square. A double click picks its whole line."};
    }
    const Occupancy board(battle);
    const std::vector<UnitId> attackers = standingUnits(battle, [&](const Unit& unit) {
        return !mayNotAttack(battle, unit) && !enemiesBeside(board, unit).empty();
    });
    return {.allows = side + " attacks, once with each unit that is next to an enemy.",
            .ready = attackers,
            .timely = {"next", "melee", "step-loss"},
            .implied = {"melee"},
            .unfinished = contactsUnfought(battle, attackers)};
}

}  // namespace adjutant::russell
