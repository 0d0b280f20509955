#include "rules/sweet_ancients/rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/turns.h"

namespace adjutant::sweet {
namespace {

constexpr int largestDie = 20;
constexpr int furthest = 20;
constexpr int hundredth = onePoint / 100;

/// Some of these words, with commas between, or "none".
std::set<std::string> readSome(RuleReader& reader, const std::string& key,
                               const std::vector<std::string>& words) {
    std::set<std::string> found;
    for (const std::string& word : split(reader.text(key), ", ")) {
        const bool known = std::ranges::count(words, word) > 0;
        reader.require(known || word == "none", key,
                       fmt::format("Give some of {}, with commas between, or none.", listOf(words, "and")));
        if (known) {
            found.insert(word);
        }
    }
    return found;
}

std::set<int> readTurns(RuleReader& reader, const std::string& key) {
    std::set<int> degrees;
    for (const std::string& word : readSome(reader, key, {"ahead", "45", "90", "135", "180"})) {
        degrees.insert(wholeNumber(word).value_or(0));
    }
    return degrees;
}

ToHit readToHit(RuleReader& reader, const std::string& key) {
    const std::vector<int> pair = reader.numbers(key, 1, largestDie);
    reader.require(pair.size() == 2, key,
                   "Give two numbers: the highest face that hits, and how many hits remove a stand.");
    return {pair.front(), pair.back()};
}

TroopType readType(RuleReader& reader, const std::string& id) {
    const std::string table = "types." + id + ".";
    const auto has = [&](const char* name) {
        return std::ranges::count(reader.namesUnder("types." + id), name) > 0;
    };
    return {.id = id,
            .name = reader.text(table + "name"),
            .letters = readLetters(reader, table + "letters"),
            .arm = static_cast<Arm>(
                reader.word(table + "arm", {"infantry", "cavalry", "artillery", "commander"})),
            .heavy = has("heavy") && readYesNo(reader, table + "heavy"),
            .inArmy = reader.number(table + "in-army", 0, 99),
            .stands = reader.number(table + "stands", 1, mostStands),
            .figures = reader.number(table + "figures", 1, 99),
            .move = reader.number(table + "move", 0, furthest),
            .facesDiagonals = readYesNo(reader, table + "faces-diagonals"),
            .value = reader.number(table + "value", 1, 2000) * hundredth,
            .supportTurns = readTurns(reader, table + "supports"),
            .range = has("range") ? reader.number(table + "range", 0, furthest) : 0,
            .near = readToHit(reader, table + "near"),
            .far = readToHit(reader, table + "far"),
            .alwaysProtected = has("always-protected") && readYesNo(reader, table + "always-protected")};
}

ShootingRules readShooting(RuleReader& reader) {
    const auto dice = [&](const std::string& name) { return reader.number("shooting." + name, 0, 10); };
    return {.die = reader.number("shooting.die", 2, largestDie),
            .arc = reader.number("shooting.arc", 0, 180),
            .near = reader.number("shooting.near", 0, furthest) * oneSquare,
            .elite = dice("elite"),
            .commander = dice("commander"),
            .sameTarget = dice("same-target"),
            .protection = dice("protected")};
}

CatapultRules readCatapult(RuleReader& reader) {
    const CatapultRules rules{
        .shots = reader.number("catapult.shots", 1, 4),
        .arc = reader.number("catapult.arc", 0, 180),
        .die = reader.number("catapult.die", 2, largestDie),
        .onTarget = reader.number("catapult.on-target", 0, largestDie),
        .strays = reader.number("catapult.strays", 0, largestDie),
        .throughProtection = reader.number("catapult.through-protection", 0, largestDie),
        .stands = reader.number("catapult.stands", 1, mostStands)};
    reader.require(rules.onTarget <= rules.strays, "catapult.on-target",
                   "This is more than strays. Lower it, or raise that.");
    return rules;
}

std::vector<Deployment> readDeployments(RuleReader& reader) {
    const std::vector<std::string> ids = reader.namesUnder("deployments");
    std::vector<Deployment> deployments;
    for (const std::string& id : ids) {
        const std::string key = "deployments." + id;
        reader.require(id != withdrawal && id != "any", key,
                       "That name has a meaning already. Choose another.");
        deployments.push_back({id, readSome(reader, key, ids)});
        for (const Deployment& other : deployments) {
            reader.require(!other.beats.contains(id) || !deployments.back().beats.contains(other.id), key,
                           fmt::format("It cannot both beat {} and lose to it. Take one out.", other.id));
        }
    }
    return deployments;
}

MeleeRules readMelee(RuleReader& reader) {
    const auto share = [&](const std::string& name) { return reader.number("melee." + name, 0, 200); };
    return {.elite = reader.number("melee.elite", 0, 1000) * hundredth,
            .defenderTurns = readTurns(reader, "melee.defender-turns"),
            .deployments = readDeployments(reader),
            .escapes = readSome(reader, "melee.withdrawal-escapes", reader.namesUnder("deployments")),
            .equalShare = share("equal-share"),
            .equalInPoints = reader.word("melee.equal-losses", {"stands", "points"}) == 1,
            .equalComparesBefore = reader.word("melee.equal-compares", {"after", "before"}) == 1,
            .owingDecides = reader.word("melee.when-level", {"both", "owing"}) == 1,
            .superiorFirst = reader.number("melee.superior-first", 0, 20) * onePoint,
            .superiorShare = share("superior-share"),
            .inferiorShare = share("inferior-share"),
            .protection = reader.number("melee.protected", 0, 20) * onePoint,
            .retreat = reader.number("melee.retreat", 1, 6),
            .blockedLoss = reader.number("melee.blocked-loss", 0, mostStands),
            .destroyedAt = reader.number("melee.destroyed-at", 2, 99)};
}

}  // namespace

const TroopType& Rules::typeOf(const Unit& unit) const {
    return typeAmong(types, unit);
}

Rules readRules(RuleReader& reader) {
    Rules rules{.size = readGridSize(reader),
                .rollOffDie = reader.number("turn.roll-off-die", 2, largestDie),
                .move = {.diagonal = reader.number("move.diagonal", oneSquare, 2 * oneSquare),
                         .road = reader.number("move.road", 0, furthest),
                         .throughFriends = readYesNo(reader, "move.through-friends"),
                         .heavyRetreatsAt = reader.number("move.heavy-retreats-at", 0, mostStands)},
                .shooting = readShooting(reader),
                .catapult = readCatapult(reader),
                .melee = readMelee(reader),
                .pace = readTurnPace(reader)};
    for (const std::string& id : reader.namesUnder("types")) {
        rules.types.push_back(readType(reader, id));
    }
    return rules;
}

}  // namespace adjutant::sweet
