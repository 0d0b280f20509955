#include "rules/simon_acw/pack.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/troop_table.h"

namespace adjutant::acw {
namespace {

TokenSet markers(const Rules& rules) {
    constexpr int copies = 12;
    const Stroke ground{{4, 94, 96, 94}, 3};
    const std::array<Emblem, 3> figures{{
        {ground,
         {{14, 80}, 19},
         {{30, 83, 58, 84}, 15},
         {{58, 84, 74, 68, 90, 86}, 10},
         {{34, 80, 40, 60}, 8}},
        {ground,
         {{56, 24}, 19},
         {{50, 42, 43, 64}, 16},
         {{43, 66, 66, 66, 66, 88}, 10},
         {{43, 66, 40, 87, 18, 87}, 10},
         {{52, 42, 68, 56}, 8}},
        {ground,
         {{54, 12}, 19},
         {{50, 31, 47, 54}, 16},
         {{47, 56, 56, 72, 54, 88}, 10},
         {{46, 56, 34, 88}, 10},
         {{52, 31, 72, 44}, 8},
         {{74, 38, 78, 92}, 4}},
    }};
    TokenSet set{.title = "Markers"};
    for (std::size_t index = 0; const Severity& severity : rules.casualties) {
        set.tokens.push_back(
            {labelFor(severity.id), fmt::format("worth {}", severity.value), figures.at(index++), copies});
    }
    const Emblem musket{{{4, 80, 14, 94, 42, 64, 37, 58}}, {{38, 62, 94, 10}, 5}, {{38, 8, 82, 92}, 3}};
    set.tokens.push_back({"Unloaded", "must reload", musket, copies});
    return set;
}

Topic casualtyTopic(const Rules& rules, const RuleQuoter& quote) {
    Topic topic{.title = "The casualty table",
                .table = {.headings = {"d100", "Marker on the enemy", "Figure", "Value"}},
                .neededBy = {everyUnit}};
    int from = 0;
    for (const Severity& severity : rules.casualties) {
        const std::string key = "{casualties." + severity.id;
        const std::string start = from == 0 ? "up to" : fmt::format("{} to", from);
        topic.table.rows.push_back(
            {{&severity == &rules.casualties.back() ? fmt::format("{} or more", from)
                                                    : quote(fmt::format("{} {}.up-to}}", start, key)),
              labelFor(severity.id), quote(key + ".figure}"), quote(key + ".value}")}});
        from = severity.upTo + 1;
    }
    return topic;
}

}  // namespace

Kit kitOf(const Game& game, const Rules& rules, const RuleQuoter& quote) {
    return {
        .reference =
            {quotedTopic(
                 quote, "Before the battle",
                 {"Each commander splits {levels.points} points between Control and Morale, in secret,{+} "
                  "with at most {levels.highest} in either. A test passes on a d100 at or under the level."}),
             quotedTopic(quote, "A half-bound",
                         {"1. The active side moves.{+}", "2. The other side fires.{+}",
                          "3. The active side fires.{+}", "4. Melees.{+}",
                          "5. The loss test. Then the sides change."}),
             {"Troops", troopTable(quote, game.spec().types,
                                   {{"Men", "men"}, {"Move", "move|in"}, {"Range", "range|in"}})},
             casualtyTopic(rules, quote),
             quotedTopic(quote, "Fire",
                         {"Casualty: roll once on the table, +{fire.cover} against cover.",
                          "Reload: the firer tests Control. If it fails it is unloaded, and gives up a fire "
                          "phase to reload.{+}",
                          "Morale: the target tests. If it fails it falls back {fire.fall-back|in}."},
                         {everyUnit}),
             quotedTopic(
                 quote, "Melee",
                 {"Support: each side may call one{+} friend within {melee.support-reach|in}, which comes on "
                  "a Morale test.",
                  "Casualty: each side rolls on the table: \u2212{melee.support} supported; "
                  "\u2212{melee.cavalry} cavalry attacking; \u2212{melee.column} against a column; "
                  "\u2212{melee.flank} against a flank; +{melee.cover} against a defender in cover.",
                  std::string(rules.melee.countsAllMarkers
                                  ? "Result: the value of every marker on the enemy"
                                  : "Result: the value of the marker that you gave") +
                      quote.signOf({"melee.markers"}) +
                      " \u00d7 your men \u00d7 a d{melee.die}. "
                      "The lower product falls back {melee.fall-back|in}; if they are equal, both do.{+}"},
                 {everyUnit}),
             {"The loss test",
              {.headings = {"d100", "Men lost"},
               .rows = {{{quote("Up to {loss-test.safe-share|%} of Control, rounded down"), "0"}},
                        {{"Up to Control", quote("{loss-test.up-to-control}")}},
                        {{"Over Control", quote("{loss-test.over-control}")}}}},
              {quote("Each unit with markers rolls once.{+} Then its markers come off.")},
              {everyUnit}},
             quotedTopic(quote, "The Gap Game",
                         {"Each side secretly gives every unit to one of {gaps.count|gap|gaps} in its edge. "
                          "In each of its moves, {gaps.units-a-move|unit enters|units enter} by each gap: "
                          "cavalry first, then infantry, then guns."}),
             endingTopic(quote)},
        .tokens = {markers(rules)},
        .blankSheet = blankSheetOf(game)};
}

}  // namespace adjutant::acw
