#include "rules/simon_ecw/melee.h"

#include <fmt/format.h>

#include "engine/asking.h"
#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/fire.h"
#include "rules/simon_ecw/impact.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/morale.h"
#include "rules/simon_ecw/movement.h"
#include "rules/simon_ecw/officers.h"
#include "rules/simon_ecw/points_melee.h"
#include "rules/simon_ecw/reactions.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

enum class Stage { Reactions, MeleeDeck, Fight, Over };

/// With the units' strengths, their officers' fates and the sides' pools, this is all that a step changes.
struct Progress {
    Stage stage = Stage::Reactions;
    Deck deck;
    Stance stance;
    std::optional<SideId> winner;
    std::optional<Risk> attackerRisk;
    std::optional<Risk> defenderRisk;
    auto operator<=>(const Progress&) const = default;
};

class Melee {
public:
    Melee(const Scene& scene, Unit& attacker, Unit& defender)
        : scene_(scene),
          progress_{
              .deck = scene.rules.melee.deck,
              .stance = {.flanked = scene.arguments.yes("flank"), .inColumn = scene.arguments.yes("column")}},
          attacker_(attacker),
          defender_(defender) {}

    [[nodiscard]] Contact contact() const { return {attacker_, defender_, progress_.stance}; }

    Verdict fight() {
        Battle& battle = scene_.battle;
        Officer nobody;
        const auto officerOf = [&](const Unit& unit) -> Officer& {
            const Officer* officer = officerFor(battle, unit);
            return officer != nullptr ? byId(battle.forces.officers, officer->id) : nobody;
        };
        Officer& leading = officerOf(attacker_);
        Officer& facing = officerOf(defender_);
        scene_.referee.inSteps(std::tie(progress_, attacker_.strength, defender_.strength, leading.status,
                                        leading.side, facing.status, facing.side,
                                        battle.countersOf(attacker_.side), battle.countersOf(defender_.side)),
                               [this] { return step(); });
        if (progress_.attackerRisk) {
            runRisk(scene_, *progress_.attackerRisk, defender_.side);
        }
        if (progress_.defenderRisk) {
            runRisk(scene_, *progress_.defenderRisk, attacker_.side);
        }
        return {progress_.winner};
    }

private:
    bool step() {
        if (progress_.stage == Stage::Reactions) {
            react();
        } else if (progress_.stage == Stage::MeleeDeck) {
            drawMeleeCard();
        } else {
            resolve();
        }
        if (progress_.stage != Stage::MeleeDeck) {
            // Which cards came up no longer matters, and forgetting them lets exact odds merge those paths.
            progress_.deck.reshuffle();
        }
        return progress_.stage != Stage::Over;
    }

    void react() {
        progress_.stage = Stage::MeleeDeck;
        if (reacts(scene_, contact(), Reaction::Evade)) {
            fallBack(defender_, scene_.rules.melee.evade, scene_.referee);
            progress_.stage = Stage::Over;
            return;
        }
        if (reacts(scene_, contact(), Reaction::DefensiveFire) && shoot(defender_) && !attacker_.removed()) {
            test(attacker_);
        }
        if (progress_.stage != Stage::Over) {
            progress_.stance.countercharging = reacts(scene_, contact(), Reaction::Countercharge);
            progress_.stance.sheltered = reacts(scene_, contact(), Reaction::Shelter);
        }
    }

    void drawMeleeCard() {
        const std::size_t card = drawCard(scene_.referee, "melee-card", progress_.deck);
        scene_.referee.tell({.kind = "melee-card", .values = {{"card", progress_.deck.card(card).name}}});
        switch (static_cast<MeleeCard>(card)) {
            case MeleeCard::Resolve:
                progress_.stage = Stage::Fight;
                break;
            case MeleeCard::Deploy:
                deploy();
                shootIfAble(defender_);
                break;
            case MeleeCard::DefenderFire:
                shootIfAble(defender_);
                break;
            case MeleeCard::AttackerFire:
                shootIfAble(attacker_);
                break;
            case MeleeCard::AttackerTest:
                test(attacker_);
                break;
            case MeleeCard::DefenderTest:
                test(defender_);
                break;
        }
    }

    void deploy() {
        if (progress_.stance.exposed()) {
            progress_.stance.flanked = progress_.stance.inColumn = false;
            scene_.referee.tell({"deploy", defender_.against(attacker_)});
        }
    }

    void shootIfAble(const Unit& firer) {
        const bool defending = !contact().attacks(firer);
        if (firingStands(scene_.rules, firer) == 0) {
            scene_.referee.tell({"no-shot", firer.subject()});
        } else if (defending && progress_.stance.sheltered) {
            scene_.referee.tell({"no-fire-sheltered", firer.subject()});
        } else if (defending && progress_.stance.exposed()) {
            scene_.referee.tell({"no-fire-exposed", firer.subject()});
        } else {
            shoot(firer);
        }
    }

    bool shoot(const Unit& firer) {
        Unit& target = contact().enemyOf(firer);
        Tally chance(scene_.rules.melee.volley);
        chance.addIf(contact().attacks(firer) && scene_.arguments.yes("cover"), -scene_.rules.fire.cover,
                     "cover");
        chance.atLeast(0);
        const bool hit = fireVolley(scene_, firer, target, chance);
        if (target.removed()) {
            endWithDefeatOf(target);
        }
        return hit;
    }

    void test(Unit& unit) {
        if (!testWithinMelee(scene_, contact(), unit, true)) {
            endWithDefeatOf(unit);
        }
    }

    void endWithDefeatOf(const Unit& loser) {
        const Unit& winner = contact().enemyOf(loser);
        scene_.referee.tell({"melee-won", winner.against(loser)});
        progress_.winner = winner.side;
        progress_.stage = Stage::Over;
    }

    [[nodiscard]] bool footAgainstFoot() const {
        const auto onFoot = [&](const Unit& unit) {
            const TroopType& type = scene_.rules.typeOf(unit);
            return !type.mounted() && !type.gun();
        };
        return onFoot(attacker_) && onFoot(defender_);
    }

    /// Its Impact cards or its melee points, before its officer's aid.
    [[nodiscard]] Tally strengthOf(const Unit& unit) const {
        const Rules& rules = scene_.rules;
        const Arm arm = rules.typeOf(unit).arm;
        Tally strength =
            footAgainstFoot() ? impactCards(rules, contact(), unit) : meleePoints(rules, contact(), unit);
        strength.addIf(!contact().attacks(unit) && progress_.stance.countercharging,
                       rules.melee.countercharge, "countercharge");
        strength.addIf(scene_.arguments.yes("woods") && (arm == Arm::Pike || arm == Arm::Cavalry),
                       -rules.melee.woods, "woods");
        return strength;
    }

    void resolve() {
        Tally attack = strengthOf(attacker_);
        Tally defence = strengthOf(defender_);
        progress_.attackerRisk = offerMeleeAid(scene_, attacker_, "attacker-aid", attack);
        progress_.defenderRisk = offerMeleeAid(scene_, defender_, "defender-aid", defence);
        const auto fightIt = footAgainstFoot() ? fightWithCards : fightOnPoints;
        progress_.winner = fightIt(scene_, contact(), attack, defence).winner;
        progress_.stage = Stage::Over;
    }

    const Scene& scene_;
    Progress progress_;
    Unit& attacker_;
    Unit& defender_;
};

}  // namespace

Verdict melee(const Scene& scene) {
    Unit& attacker = standingUnit(scene.battle, scene.arguments, "unit");
    Unit& defender = standingUnit(scene.battle, scene.arguments, "target");
    requireEnemies(scene.battle, attacker, defender);
    Melee melee(scene, attacker, defender);
    // A charge is a move, paid for once.
    const bool underWay = attacker.values.get(keys::moved);
    const Costs& cost = scene.rules.command.cost;
    const bool paysToMove =
        isScots(attacker) && !underWay && !cannotAfford(scene.battle, attacker.side, cost.scots, "");
    objectTo(mayNotCharge(scene.rules, scene.battle, attacker), scene.referee);
    checkAidAskedFor(scene, attacker, "attacker-aid", cost.meleeAid + (paysToMove ? cost.scots : 0));
    checkReactionsAskedFor(scene, melee.contact());
    for (const auto& [unit, stake] : {std::pair{&attacker, "own-stake"}, {&defender, "opposing-stake"}}) {
        if (scene.arguments.yes(stake) && !scene.rules.officers.aidsWithinMelee) {
            throw Refusal(
                fmt::format("By this campaign's rules no officer aids a test within a melee. Leave out '{}', "
                            "or change officers.aid-within-melee.",
                            stake));
        }
        checkAidAskedFor(scene, *unit, stake, 0);
    }

    scene.referee.tell({"charge", attacker.against(defender),
                        factsAmong(scene.arguments, {"flank", "column", "cover", "woods"})});
    if (!underWay && !orderToMove(scene, attacker)) {
        return {};
    }
    markForThisPhase(scene.battle, attacker, keys::charged);
    scene.referee.foresee([&] {
        std::vector<Question> choices = reactionsAhead(scene, melee.contact());
        std::ranges::move(aidAhead(scene, defender, "defender-aid", "opposing-stake"),
                          std::back_inserter(choices));
        std::ranges::move(aidAhead(scene, attacker, "attacker-aid", "own-stake"),
                          std::back_inserter(choices));
        return choices;
    });
    return melee.fight();
}

}  // namespace adjutant::ecw
