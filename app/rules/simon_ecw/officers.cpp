#include "rules/simon_ecw/officers.h"

#include <fmt/format.h>

#include "engine/asking.h"
#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/sequence.h"

namespace adjutant::ecw {
namespace {

constexpr std::string_view aidUse = "an officer's aid";

enum class Fate { Deserts, Killed, Safe };

/// What an officer's aid hangs on.
struct Attempt {
    Key<std::string> rating;
    Percent chanceIfPoor;
    int bonus = 0;
    int penalty = 0;
};

Subject aiding(const Officer& officer, const Unit& unit) {
    return {.side = unit.side, .unit = unit.id, .officer = officer.id};
}

/// The argument if it was given, which has been checked already. Otherwise the player is asked, if he can
/// pay.
int wantedAid(const Scene& scene, Question question, SideId side, int cost) {
    if (const std::optional<int> given = scene.arguments.number(question.key)) {
        return *given;
    }
    if (cannotAfford(scene.battle, side, cost, aidUse)) {
        return 0;
    }
    for (const auto& [name, value] : priceOf(scene.battle, side, cost)) {
        question.values.put(name, value);
    }
    return scene.referee.ask(question).value;
}

bool isNeverAsked(const Scene& scene, const Unit& unit) {
    return byId(scene.battle.forces.sides, unit.side).values.get(keys::moraleAid) == "never";
}

void attemptAid(const Scene& scene, const Officer& officer, const Unit& unit, const Attempt& attempt,
                Tally& tally) {
    Event event{"aid-given", aiding(officer, unit), {{"rating", std::string(attempt.rating.name)}}};
    bool succeeds = true;
    if (officer.values.get(attempt.rating) != "good") {
        TestResult test = percentTest(scene.referee, "poor-officer", event.about, attempt.chanceIfPoor);
        succeeds = test.passed;
        event.kind = succeeds ? "aid-succeeds" : "aid-backfires";
        event.values.put("level", attempt.chanceIfPoor.value);
        event.dice = std::move(test.dice);
    }
    scene.referee.tell(event);
    tally.add(succeeds ? attempt.bonus : -attempt.penalty, "officer");
}

}  // namespace

const Officer* officerFor(const Battle& battle, const Unit& unit) {
    const Officer* officer = unit.formation ? battle.forces.commanderOf(*unit.formation) : nullptr;
    return officer != nullptr && (!battle.open || officer->place == battle.place) ? officer : nullptr;
}

void diceRatings(const Rules& rules, Officer& officer, Dice& dice) {
    for (const auto rating : {keys::skill, keys::reputation}) {
        if (!officer.values.find(rating)) {
            officer.values.set(rating, dice.passes(rules.officers.good) ? "good" : "poor");
        }
    }
}

void checkAidAskedFor(const Scene& scene, const Unit& unit, std::string_view argument, int cost) {
    if (!scene.arguments.yes(argument)) {
        return;
    }
    if (officerFor(scene.battle, unit) == nullptr) {
        throw Refusal(
            fmt::format("{} has no officer of its own brigade at this table to aid it. Leave out '{}'.",
                        unit.name, argument));
    }
    objectTo(cannotAfford(scene.battle, unit.side, cost, aidUse), scene.referee);
}

std::optional<Risk> offerMoraleAid(const Scene& scene, const Unit& unit, std::string_view argument,
                                   Tally& level) {
    const OfficerRules& rules = scene.rules.officers;
    const Officer* officer = officerFor(scene.battle, unit);

    if (officer == nullptr || (isNeverAsked(scene, unit) && !scene.arguments.yes(argument))) {
        return std::nullopt;
    }
    const int cost = scene.rules.command.cost.moraleAid;
    Values facts{{"level", level.total()},
                 {"reputation", officer->values.get(keys::reputation)},
                 {"standing-order", std::string(keys::moraleAid.name)}};
    if (officer->values.get(keys::reputation) != "good") {
        facts.put("harm", percentDie - rules.poorReputation.value);
        facts.put("penalty", rules.moralePenalty);
    }
    const int stake = wantedAid(
        scene, {argument, aiding(*officer, unit), Amount{0, rules.highestStake}, facts}, unit.side, cost);
    if (stake == 0) {
        return std::nullopt;
    }
    spend(scene, unit.side, cost, aidUse);
    attemptAid(scene, *officer, unit, {keys::reputation, rules.poorReputation, stake, rules.moralePenalty},
               level);
    return Risk{officer->id, stake};
}

std::optional<Risk> offerMeleeAid(const Scene& scene, const Unit& unit, std::string_view argument,
                                  Tally& strength) {
    const OfficerRules& rules = scene.rules.officers;
    const Officer* officer = officerFor(scene.battle, unit);
    if (officer == nullptr) {
        return std::nullopt;
    }
    const int cost = scene.rules.command.cost.meleeAid;
    const Values facts{{"skill", officer->values.get(keys::skill)},
                       {"bonus", rules.meleeBonus},
                       {"stake", rules.meleeStake}};
    if (wantedAid(scene, {argument, aiding(*officer, unit), YesNo{}, facts}, unit.side, cost) == 0) {
        return std::nullopt;
    }
    spend(scene, unit.side, cost, aidUse);
    attemptAid(scene, *officer, unit, {keys::skill, rules.poorSkill, rules.meleeBonus, rules.meleePenalty},
               strength);
    return Risk{officer->id, rules.meleeStake};
}

void runRisk(const Scene& scene, const Risk& risk, SideId enemy) {
    Officer& officer = byId(scene.battle.forces.officers, risk.officer);
    if (officer.status != OfficerStatus::Active) {
        return;  // he was lost in the test that followed the fight
    }
    const int desertion = risk.stake * scene.rules.officers.desertion.value / 100;
    Values bands{{"stake", risk.stake}};
    if (desertion > 0) {
        bands.put("desertion", desertion);
    }
    const Subject rolledByEnemy{.side = enemy, .officer = officer.id};
    const Answer roll =
        scene.referee.ask({"risk", rolledByEnemy, BandedDie{percentDie, {desertion, risk.stake}}, bands});
    scene.referee.tell({.kind = "risk", .about = rolledByEnemy, .values = bands, .dice = roll.dice});

    const Subject himself{.side = officer.side, .officer = officer.id};
    switch (static_cast<Fate>(roll.value)) {
        case Fate::Deserts:
            scene.referee.tell({"officer-deserts", himself, {{"enemy", scene.battle.forces.nameOf(enemy)}}});
            officer.status = OfficerStatus::Deserted;
            officer.side = enemy;
            break;
        case Fate::Killed:
            scene.referee.tell({"officer-killed", himself});
            officer.status = OfficerStatus::Killed;
            break;
        case Fate::Safe:
            scene.referee.tell({"officer-safe", himself});
            break;
    }
}

std::vector<Question> aidAhead(const Scene& scene, const Unit& unit, std::string_view aid,
                               std::string_view stake) {
    const OfficerRules& rules = scene.rules.officers;
    const Costs& cost = scene.rules.command.cost;
    const Officer* officer = officerFor(scene.battle, unit);
    std::vector<Question> open;
    if (officer == nullptr || scene.arguments.number(aid)) {
        return open;
    }
    const auto offer = [&](std::string_view key, decltype(Question::form) form, int price) {
        if (!scene.arguments.number(key) && !cannotAfford(scene.battle, unit.side, price, aidUse)) {
            Values facts = priceOf(scene.battle, unit.side, price);
            for (const auto& [name, value] : officer->values) {
                facts.put(name, value);
            }
            facts.put("bonus", rules.meleeBonus);
            facts.put("stake", rules.meleeStake);
            open.push_back({key, aiding(*officer, unit), std::move(form), facts});
        }
    };
    offer(aid, YesNo{}, cost.meleeAid);
    if (rules.aidsWithinMelee && !isNeverAsked(scene, unit)) {
        offer(stake, Amount{0, rules.highestStake}, cost.moraleAid);
    }
    return open;
}

}  // namespace adjutant::ecw
