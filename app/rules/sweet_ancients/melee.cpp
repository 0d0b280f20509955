#include "rules/sweet_ancients/melee.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/board.h"
#include "rules/sweet_ancients/deployments.h"
#include "rules/sweet_ancients/retreat.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

enum class Standing { Superior, Equal, Inferior };

/// What one side inflicts. A stand counts as one point if it is `inStands`.
struct Blow {
    int amount = 0;
    bool inStands = false;
    std::string working;

    [[nodiscard]] std::string text() const {
        return pointsText(amount) + (inStands ? " stand" : " point") + (amount == onePoint ? "" : "s");
    }
};

std::string shareText(int percent, int of) {
    return fmt::format("{} of {}", percent == 50 ? "half" : fmt::format("{}%", percent), pointsText(of));
}

Blow blowOf(const MeleeRules& rules, Standing standing, int own, int enemy, bool intoProtection) {
    Blow blow{own * rules.inferiorShare / 100, false, shareText(rules.inferiorShare, own)};
    if (standing == Standing::Superior) {
        const int first = std::min(own, rules.superiorFirst);
        blow = {first + ((own - first) * rules.superiorShare / 100), false,
                own > first ? pointsText(first) + " + " + shareText(rules.superiorShare, own - first)
                            : "all of " + pointsText(own)};
    } else if (standing == Standing::Equal) {
        const int weaker = std::min(own, enemy);
        blow = {weaker * rules.equalShare / 100, !rules.equalInPoints, shareText(rules.equalShare, weaker)};
        if (blow.inStands && blow.amount % onePoint != 0) {
            blow.amount -= blow.amount % onePoint;
            blow.working += ", rounded down";
        }
    }
    if (intoProtection && rules.protection > 0) {
        blow.amount = std::max(0, blow.amount - rules.protection);
        blow.working += fmt::format(", less {} for protection", pointsText(rules.protection));
    }
    return blow;
}

/// Takes a stand from each unit in turn for as long as any can pay, and returns what is still owed.
int goRound(const std::vector<const Unit*>& units, int owed, const std::function<int(const Unit&)>& priceOf,
            std::map<UnitId, int>& taken) {
    for (bool paying = !units.empty() && priceOf(*units.front()) <= owed; paying;) {
        paying = false;
        for (const Unit* unit : units) {
            if (taken[unit->id] < unit->strength && priceOf(*unit) <= owed) {
                ++taken[unit->id];
                owed -= priceOf(*unit);
                paying = true;
            }
        }
    }
    return owed;
}

/// Returns the points that it still owes.
int suffer(const Scene& scene, const Party& party, const Blow& blow) {
    std::vector<const Unit*> troops;
    std::vector<const Unit*> commanders;
    for (const UnitId id : party.units) {
        const Unit& unit = scene.battle.unit(id);
        (scene.rules.is(unit, Arm::Commander) ? commanders : troops).push_back(&unit);
    }
    const auto priceOf = [&](const Unit& unit) {
        return blow.inStands ? onePoint : valueOf(scene.rules, unit);
    };
    std::map<UnitId, int> taken;
    int owed = goRound(troops, blow.amount, priceOf, taken);
    if (std::ranges::all_of(troops, [&](const Unit* unit) { return taken[unit->id] == unit->strength; })) {
        owed = goRound(commanders, owed, priceOf, taken);
    }
    for (const UnitId id : party.units) {
        loseStands(scene.battle.unit(id), taken[id], scene.referee);
    }
    if (owed == 0 || strengthOf(scene.rules, scene.battle, party) == 0) {
        return 0;
    }
    scene.referee.tell({"unpaid", scene.battle.unit(party.lead).subject(), {{"points", pointsText(owed)}}});
    return owed;
}

/// What a melee is judged on.
struct Reckoning {
    int attackers = 0;
    int defenders = 0;
    bool beforeLosses = false;
    /// How many more unpaid points the attackers owe than the defenders, where that counts.
    int attackersOweMore = 0;
};

Reckoning exchangeBlows(const Scene& scene, const Contact& contact, const Deployments& chosen) {
    const auto standingOf = [&](const std::string& mine, const std::string& theirs) {
        if (isSuperior(scene.rules, mine, theirs)) {
            return Standing::Superior;
        }
        return isSuperior(scene.rules, theirs, mine) ? Standing::Inferior : Standing::Equal;
    };
    const Standing attack = standingOf(chosen.attacker, chosen.defender);
    const bool attackerLeads = attack == Standing::Superior;
    scene.referee.tell({.kind = attack == Standing::Equal ? "equal" : "superior",
                        .values = {{"better", labelFor(attackerLeads ? chosen.attacker : chosen.defender)},
                                   {"worse", attackerLeads ? chosen.defender : chosen.attacker}}});
    const int attackers = strengthOf(scene.rules, scene.battle, contact.attackers);
    const int defenders = strengthOf(scene.rules, scene.battle, contact.defenders);
    const auto strike = [&](const Party& own, const Party& enemy, const Blow& blow) {
        scene.referee.tell({"inflicts",
                            scene.battle.unit(own.lead).subject(),
                            {{"blow", blow.text()}, {"sum", blow.working}}});
        return suffer(scene, enemy, blow);
    };
    const int defendersOwe =
        strike(contact.attackers, contact.defenders,
               blowOf(scene.rules.melee, attack, attackers, defenders, contact.isProtected));
    const int attackersOwe = strike(
        contact.defenders, contact.attackers,
        blowOf(scene.rules.melee, standingOf(chosen.defender, chosen.attacker), defenders, attackers, false));
    const MeleeRules& rules = scene.rules.melee;
    if (attack == Standing::Equal && rules.equalComparesBefore) {
        return {attackers, defenders, true};
    }
    return {strengthOf(scene.rules, scene.battle, contact.attackers),
            strengthOf(scene.rules, scene.battle, contact.defenders), false,
            attack != Standing::Equal && rules.owingDecides ? attackersOwe - defendersOwe : 0};
}

Verdict decide(const Scene& scene, const Contact& contact, const Reckoning& reckoning) {
    const auto [attackers, defenders, beforeLosses, attackersOweMore] = reckoning;
    scene.referee.tell(
        {.kind = beforeLosses ? "strength-before" : "strength-left",
         .values = {{"attackers", pointsText(attackers)}, {"defenders", pointsText(defenders)}}});
    const int blockedLoss = scene.rules.melee.blockedLoss;
    Verdict verdict;
    if (attackers == defenders && attackersOweMore == 0) {
        declareWinner(nullptr, verdict, scene.referee);
        retreat(scene, contact.attackers, blockedLoss, verdict);
        retreat(scene, contact.defenders, blockedLoss, verdict);
        return verdict;
    }
    const bool repulsed = attackers < defenders || (attackers == defenders && attackersOweMore > 0);
    const Party& loser = repulsed ? contact.attackers : contact.defenders;
    if (attackers == defenders) {
        scene.referee.tell({"owes-more", scene.battle.unit(loser.lead).subject()});
    }
    declareWinner(&scene.battle.unit(repulsed ? contact.defenders.lead : contact.attackers.lead), verdict,
                  scene.referee);
    const int weaker = std::min(attackers, defenders);
    if (weaker > 0 && std::max(attackers, defenders) >= weaker * scene.rules.melee.destroyedAt) {
        scene.referee.tell({"destroyed",
                            scene.battle.unit(loser.lead).subject(),
                            {{"odds", scene.rules.melee.destroyedAt}}});
        for (const UnitId id : loser.units) {
            loseStands(scene.battle.unit(id), mostStands, scene.referee);
        }
    }
    retreat(scene, loser, blockedLoss, verdict);
    return verdict;
}

std::string sumOf(const Rules& rules, const Unit& unit) {
    return fmt::format("{} x {}", unit.strength, pointsText(valueOf(rules, unit)));
}

void engage(const Scene& scene, const Party& party, std::optional<Square> square) {
    std::vector<std::string> parts;
    for (const UnitId id : party.units) {
        Unit& unit = scene.battle.unit(id);
        markForThisPhase(scene.battle, unit, keys::fought);
        parts.push_back(unit.name + " " + sumOf(scene.rules, unit));
    }
    for (const UnitId id : party.supports) {
        Unit& unit = scene.battle.unit(id);
        if (const std::optional<Square> own = squareOf(unit); square && own && own != square) {
            const Facing towards = bearing(*own, *square, scene.rules.typeOf(unit).facesDiagonals);
            if (towards != facingOf(scene.battle, unit)) {
                turnTo(unit, towards);
                scene.referee.tell({"support-turns", unit.subject(), {{"facing", wordFor(towards)}}});
            }
        }
    }
    scene.referee.tell(
        {"strength",
         scene.battle.unit(party.lead).subject(),
         {{"parts", join(parts)}, {"strength", pointsText(strengthOf(scene.rules, scene.battle, party))}}});
}

/// Raises no objection, since an outlook is wanted for a melee that is only being thought of.
class Onlooker : public Referee {
public:
    Answer ask(const Question& question) override { return {.value = usualAnswer(question)}; }
    void object(const Objection& /*objection*/) override {}
};

}  // namespace

Verdict melee(const Scene& scene) {
    const Contact contact = contactOf(scene);
    Event attack{
        "attack",
        scene.battle.unit(contact.attackers.lead).against(scene.battle.unit(contact.defenders.lead))};
    if (contact.square) {
        attack.values.put("square", nameOf(*contact.square));
    }
    if (contact.isProtected) {
        attack.values.put("protected", "protected");
    }
    scene.referee.tell(attack);
    engage(scene, contact.attackers, contact.square);
    engage(scene, contact.defenders, contact.square);

    const Deployments chosen = chooseDeployments(scene, contact);
    const bool attackerGoes = getsAway(scene.rules, chosen.attacker, chosen.defender);
    const bool defenderGoes = getsAway(scene.rules, chosen.defender, chosen.attacker);
    if (!attackerGoes && !defenderGoes) {
        return decide(scene, contact, exchangeBlows(scene, contact, chosen));
    }
    scene.referee.tell({.kind = "withdrawn"});
    Verdict verdict;
    if (attackerGoes) {
        retreat(scene, contact.attackers, 0, verdict);
    }
    if (defenderGoes) {
        retreat(scene, contact.defenders, 0, verdict);
    }
    return verdict;
}

Figures meleeOutlook(const Rules& rules, const Battle& battle, const Arguments& arguments) {
    Battle copy = battle;
    Onlooker onlooker;
    const Contact contact = contactOf({rules, copy, arguments, onlooker});
    Figures figures{.headings = {"In the melee", "Stands", "Strength"}};
    std::vector<std::string> notes;
    for (const Party* party : {&contact.attackers, &contact.defenders}) {
        for (const UnitId id : party->units) {
            const Unit& unit = copy.unit(id);
            figures.rows.push_back(
                {{unit.name, sumOf(rules, unit), pointsText(unit.strength * valueOf(rules, unit))}});
        }
        const bool attacks = party == &contact.attackers;
        const std::string& side = copy.forces.nameOf(copy.unit(party->lead).side);
        const int own = strengthOf(rules, copy, *party);
        const int enemy = strengthOf(rules, copy, attacks ? contact.defenders : contact.attackers);
        figures.rows.push_back({{side, "", pointsText(own)}, true});
        const auto blow = [&](Standing standing) {
            return blowOf(rules.melee, standing, own, enemy, attacks && contact.isProtected).text();
        };
        notes.push_back(fmt::format("{} inflicts {} if superior, {} if equal and {} if inferior.", side,
                                    blow(Standing::Superior), blow(Standing::Equal),
                                    blow(Standing::Inferior)));
    }
    figures.note = join(notes, " ");
    return figures;
}

}  // namespace adjutant::sweet
