#include "rules/simon_acw/rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/effects.h"
#include "model/turns.h"

namespace adjutant::acw {
namespace {

constexpr int furthest = 200;

std::vector<TroopType> readTypes(RuleReader& reader) {
    std::vector<TroopType> types;
    for (const std::string& id : reader.namesUnder("types")) {
        const std::string table = "types." + id + ".";
        types.push_back(
            {.id = id,
             .name = reader.text(table + "name"),
             .arm = static_cast<Arm>(reader.word(table + "arm", {"infantry", "cavalry", "artillery"})),
             .men = reader.number(table + "men", 1, mostMen),
             .move = {reader.number(table + "move", 0, furthest)},
             .range = {reader.number(table + "range", 0, furthest)}});
    }
    return types;
}

LevelRules readLevels(RuleReader& reader) {
    const LevelRules levels{.points = reader.number("levels.points", 0, 2 * percentDie),
                            .highest = reader.number("levels.highest", 1, percentDie),
                            .usualControl = reader.number("levels.usual-control", 0, percentDie)};
    const int most = std::min(levels.highest, levels.points);
    reader.require(levels.lowest() <= most, "levels.points",
                   "This is more than two levels can hold. Lower it, or raise highest.");
    reader.require(
        levels.lowest() > most || (levels.usualControl >= levels.lowest() && levels.usualControl <= most),
        "levels.usual-control",
        fmt::format("With these points, Control runs from {} to {}. Give one of those.", levels.lowest(),
                    most));
    return levels;
}

std::array<Severity, 3> readCasualties(RuleReader& reader) {
    std::array<Severity, 3> table{Severity{.id = "heavy"}, Severity{.id = "medium"}, Severity{.id = "light"}};
    for (Severity& severity : table) {
        const std::string prefix = "casualties." + severity.id + ".";
        severity.upTo = &severity == &table.back() ? 0 : reader.number(prefix + "up-to", 0, percentDie);
        severity.value = reader.number(prefix + "value", 0, 100);
        severity.figure = reader.text(prefix + "figure");
    }
    reader.require(table[0].upTo <= table[1].upTo, "casualties.heavy.up-to",
                   "This is more than the medium marker's. Lower it, or raise that.");
    return table;
}

MeleeRules readMelee(RuleReader& reader) {
    const auto modifier = [&](const std::string& name) {
        return reader.number("melee." + name, 0, percentDie);
    };
    return {.supportReach = {reader.number("melee.support-reach", 0, furthest)},
            .support = modifier("support"),
            .cavalry = modifier("cavalry"),
            .column = modifier("column"),
            .flank = modifier("flank"),
            .cover = modifier("cover"),
            .die = reader.number("melee.die", 2, 20),
            .fallBack = {reader.number("melee.fall-back", 0, furthest)},
            .countsAllMarkers = reader.word("melee.markers", {"own", "all"}) == 1};
}

}  // namespace

const TroopType& Rules::typeOf(const Unit& unit) const {
    return typeAmong(types, unit);
}

Rules readRules(RuleReader& reader) {
    Rules rules{.types = readTypes(reader),
                .fewestRegiments = reader.number("brigade.fewest-regiments", 1, 99),
                .mostRegiments = reader.number("brigade.most-regiments", 1, 99),
                .levels = readLevels(reader),
                .casualties = readCasualties(reader),
                .fire = {.cover = reader.number("fire.cover", 0, percentDie),
                         .fallBack = {reader.number("fire.fall-back", 0, furthest)}},
                .melee = readMelee(reader),
                .loss = {.safeShare = reader.number("loss-test.safe-share", 0, 100),
                         .upToControl = reader.number("loss-test.up-to-control", 0, mostMen),
                         .overControl = reader.number("loss-test.over-control", 0, mostMen)},
                .pace = readTurnPace(reader)};
    reader.require(rules.fewestRegiments <= rules.mostRegiments, "brigade.fewest-regiments",
                   "This is more than most-regiments. Lower it, or raise that.");
    return rules;
}

}  // namespace adjutant::acw
