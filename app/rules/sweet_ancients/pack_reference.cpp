#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/troop_table.h"
#include "rules/sweet_ancients/pack.h"

namespace adjutant::sweet {
namespace {

std::string describe(const ToHit& toHit) {
    const std::string faces =
        toHit.upTo > 1 ? fmt::format("1\u2013{}", toHit.upTo) : std::to_string(toHit.upTo);
    return toHit.dice > 1 ? fmt::format("{} dice of {}", toHit.dice, faces) : faces;
}

Topic troopsTopic(const Rules& rules, const GameSpec& spec, const RuleQuoter& quote) {
    std::vector<std::string> nimble;
    for (const TroopType& type : rules.types) {
        if (type.facesDiagonals) {
            nimble.push_back(fold(type.name));
        }
    }
    return {"Troops",
            troopTable(
                quote, spec.types,
                {{"Stands", "stands"}, {"Move", "move"}, {"Value", "value|/100"}, {"Supports", "supports"}}),
            {"May face a corner: " + (nimble.empty() ? "none" : join(nimble)) + "."}};
}

Topic shootingTopic(const Rules& rules, const RuleQuoter& quote) {
    Topic topic{
        .title = "Shooting",
        .table = {.headings = {"To remove a stand of", quote("Range {shooting.near}"), "Further"}},
        .lines = {quote("Dice: a d{shooting.die} for each stand; +{shooting.elite} elite; "
                        "+{shooting.commander} with a commander; +{shooting.same-target} at the same target "
                        "as last turn; \u2212{shooting.protected} into a protected square."),
                  quote("Arc: {shooting.arc} degrees to either side. A step's losses come off together.{+}")},
        .neededBy = typesThat(rules.types, [](const TroopType& type) { return type.range > 0; })};
    std::vector<std::string> ranges;
    for (const TroopType& type : rules.types) {
        const std::string key = "types." + type.id;
        topic.table.rows.push_back({{type.name + (type.alwaysProtected ? " (always protected)" : ""),
                                     describe(type.near) + quote.signOf({key + ".near"}),
                                     describe(type.far) + quote.signOf({key + ".far"})}});
        if (type.range > 0) {
            ranges.push_back(fold(type.name) + quote(" {" + key + ".range}"));
        }
    }
    topic.lines.push_back("Range: " + join(ranges) + ".");
    return topic;
}

Topic deploymentsTopic(const Rules& rules, const RuleQuoter& quote) {
    Topic topic{.title = "Deployments",
                .table = {.headings = {"Deployment", "Is superior to"}},
                .lines = {quote("Withdrawal: against {melee.withdrawal-escapes} or withdrawal, retreat "
                                "{melee.retreat} with no loss. Against the others it is inferior.")},
                .neededBy = {everyUnit}};
    for (const Deployment& deployment : rules.melee.deployments) {
        topic.table.rows.push_back({{labelFor(deployment.id), quote("{deployments." + deployment.id + "}")}});
    }
    return topic;
}

Topic meleeTopic(const Rules& rules, const RuleQuoter& quote) {
    const std::string level =
        (rules.melee.owingDecides
             ? "the side that owes more points after unequal deployments does, or else both"
             : "both do") +
        quote.signOf({"melee.when-level"});
    return quotedTopic(
        quote, "Melee",
        {"Supports: neighbours turn to face the contact square, the attacker's first. The defender's may "
         "turn: {melee.defender-turns}. No unit fights twice in a turn.",
         "Strength: the value of every stand, +{melee.elite|/100} for each that is elite. Each side then "
         "shows a deployment.",
         "Equal deployments: each loses {melee.equal-share|%} of the weaker strength, in "
         "{melee.equal-losses}. Compare the strengths {melee.equal-compares} losses.",
         "Unequal: in points, the superior inflicts {melee.superior-first} plus {melee.superior-share|%} of "
         "the rest of its strength, and the inferior {melee.inferior-share|%} of its own.",
         "A protected square: the attacker inflicts {melee.protected} less.",
         "Losses: first from the contact square, then clockwise, while a stand can be paid for.{+} A "
         "commander goes last.",
         "Result: the weaker side left retreats {melee.retreat}, a diagonal counting 1. If level, " + level +
             ". "
             "At {melee.destroyed-at} to 1 it is destroyed. A unit that is blocked loses "
             "{melee.blocked-loss|stand|stands}."},
        {everyUnit});
}

}  // namespace

std::vector<Topic> quickReference(const Rules& rules, const GameSpec& spec, const RuleQuoter& quote) {
    return {
        quotedTopic(
            quote, "A turn",
            {"A d{turn.roll-off-die} roll-off gives the first move, and then the sides alternate.",
             "In order: both sides' catapults; both sides' shooting; the active side moves; melees."}),
        troopsTopic(rules, spec, quote),
        quotedTopic(
            quote, "Moving",
            {"A diagonal: {move.diagonal|/100} squares. A move wholly on a road has {move.road} more. Facing "
             "is free. Through friends: {move.through-friends}. Never through enemies.{+}",
             "A heavy unit: down to {move.heavy-retreats-at|stand|stands}, it must retreat to its baseline "
             "and cannot attack, unless a commander is with it.{+}"},
            {everyUnit}),
        shootingTopic(rules, quote),
        quotedTopic(
            quote, "Catapults",
            {"Each has {catapult.shots|shot|shots}, but no more than its stands,{+} at any range within "
             "{catapult.arc} degrees. Remove every stand within an inch of the disc; in a protected "
             "square, only if the disc's centre is in it.",
             "With no toy: roll a d{catapult.die}. Up to {catapult.on-target} is on the square, and "
             "up to {catapult.strays} on a neighbour. It removes {catapult.stands|stand|stands}; if "
             "protected, only on a further roll up to {catapult.through-protection}."},
            typesThat(rules.types, [](const TroopType& type) { return type.arm == Arm::Artillery; })),
        deploymentsTopic(rules, quote),
        meleeTopic(rules, quote),
        endingTopic(quote, "units")};
}

}  // namespace adjutant::sweet
