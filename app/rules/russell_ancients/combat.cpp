#include "rules/russell_ancients/combat.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/russell_ancients/lines.h"
#include "rules/russell_ancients/sequence.h"

namespace adjutant::russell {
namespace {

struct Result {
    int attackerLoses = 0;
    int defenderLoses = 0;

    bool operator==(const Result&) const = default;

    [[nodiscard]] std::string text() const {
        std::vector<std::string> parts;
        if (attackerLoses > 0) {
            parts.push_back("the attacker loses " + counted(attackerLoses, "step", "steps"));
        }
        if (defenderLoses > 0) {
            parts.push_back("the defender loses " + counted(defenderLoses, "step", "steps"));
        }
        return parts.empty() ? "no loss" : listOf(parts, "and");
    }
};

Result resultOf(const CombatRules& rules, int score) {
    const auto row =
        static_cast<std::size_t>(std::ranges::lower_bound(rules.upTo, score) - rules.upTo.begin());
    return {rules.attackerLoses.at(row), rules.defenderLoses.at(row)};
}

void takeStepLosses(const Scene& scene, Unit& unit, int steps) {
    for (int step = 0; step < steps; ++step) {
        if (unit.removed()) {
            scene.referee.tell({"lapses", unit.subject()});
            return;
        }
        takeStepLoss(scene, unit);
    }
}

std::string brittleness(const Rules& rules, const Battle& battle, const Unit& unit) {
    const auto steps = std::ssize(participantsOf(Occupancy(battle), unit)) + unit.strength;
    const std::vector<UnitId> routs = routedBy(rules, battle, unit);
    return fmt::format("{} is {} from elimination, and {} would rout with it.", unit.name,
                       steps == 1 ? "one loss" : fmt::format("{} losses", steps),
                       routs.empty() ? "no one" : listUnits(battle, routs));
}

}  // namespace

std::optional<Objection> mayNotAttack(const Battle& battle, const Unit& unit) {
    const std::optional<Objection> objection = outOfTurn(battle, unit, phases::combat);
    return objection ? objection : onceAPhase(unit, keys::attacked);
}

Tally totalOf(const Rules& rules, const Battle& battle, const Unit& unit, bool defends) {
    Tally total(rules.strengthOf(unit));
    for (const Unit* participant : participantsOf(Occupancy(battle), unit)) {
        total.add(rules.combat.participant, "from " + participant->name);
    }
    total.addIf(defends && battle.board.has(Terrain::Protected, requireSquare(unit)), rules.combat.protection,
                "protected");
    return total;
}

Verdict melee(const Scene& scene) {
    Unit& attacker = standingUnit(scene.battle, scene.arguments, "unit");
    Unit& defender = standingUnit(scene.battle, scene.arguments, "target");
    requireEnemies(scene.battle, attacker, defender);
    const Square from = requireSquare(attacker);
    const Square to = requireSquare(defender);
    objectTo(mayNotAttack(scene.battle, attacker), scene.referee);
    if (std::ranges::count(neighboursOf(from, false), to) == 0) {
        scene.referee.object({"adjacency",
                              fmt::format("{} on {} is not next to {} on {}, and a diagonal does not count.",
                                          attacker.name, nameOf(from), defender.name, nameOf(to)),
                              true});
    }

    scene.referee.tell({"attack", attacker.against(defender), {{"from", nameOf(from)}, {"to", nameOf(to)}}});
    markForThisPhase(scene.battle, attacker, keys::attacked);
    const Tally attack = totalOf(scene.rules, scene.battle, attacker, false);
    const Tally defence = totalOf(scene.rules, scene.battle, defender, true);
    scene.referee.tell({.kind = "total", .about = attacker.subject(), .working = attack.terms()});
    scene.referee.tell({.kind = "total", .about = defender.subject(), .working = defence.terms()});
    const Answer roll =
        scene.referee.ask({"combat", attacker.against(defender), SummedDice{1, scene.rules.combat.die}});
    Tally score(roll.value);
    score.add(attack.total(), "attack");
    score.add(-defence.total(), "defence");
    const Result result = resultOf(scene.rules.combat, score.total());
    scene.referee.tell({"combat", attacker.subject(), {{"result", result.text()}}, score.terms(), roll.dice});
    takeStepLosses(scene, defender, result.defenderLoses);
    takeStepLosses(scene, attacker, result.attackerLoses);
    if (result.attackerLoses == result.defenderLoses) {
        return {};
    }
    return {result.attackerLoses < result.defenderLoses ? attacker.side : defender.side};
}

Figures meleeOutlook(const Rules& rules, const Battle& battle, const Arguments& arguments) {
    const Unit& attacker = battle.unit(arguments.id<UnitId>("unit"));
    const Unit& defender = battle.unit(arguments.id<UnitId>("target"));
    if (attacker.removed() || defender.removed() || attacker.side == defender.side) {
        return {};
    }
    const int attack = totalOf(rules, battle, attacker, false).total();
    const int defence = totalOf(rules, battle, defender, true).total();
    Figures figures{
        .headings = {"Roll", fmt::format("At {} against {}", attack, defence)},
        .note = brittleness(rules, battle, defender) + " " + brittleness(rules, battle, attacker)};
    const auto on = [&](int face) { return resultOf(rules.combat, face + attack - defence); };
    for (int first = 1, face = 1; face <= rules.combat.die; ++face) {
        if (face == rules.combat.die || on(face + 1) != on(face)) {
            figures.rows.push_back(
                {{first == face ? std::to_string(face) : fmt::format("{} to {}", first, face),
                  on(face).text()}});
            first = face + 1;
        }
    }
    return figures;
}

}  // namespace adjutant::russell
