#include "rules/simon_ancients/pack.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/troop_table.h"

namespace adjutant::ancients {
namespace {

Topic bonusTopic(const RuleQuoter& quote) {
    Topic topic{.title = "Dice that each unit adds",
                .table = {.headings = {"Against"},
                          .note = "Read along to the strongest class among the enemy's units in the melee."},
                .neededBy = {everyUnit}};
    for (const char* own : classes) {
        topic.table.headings.push_back(labelFor(own));
        topic.table.rows.push_back({{labelFor(own)}});
        for (const char* enemy : classes) {
            topic.table.rows.back().cells.push_back(quote(fmt::format("{{bonus.{}.{}}}", own, enemy)));
        }
    }
    return topic;
}

Topic reactionTopic(const Rules& rules, const RuleQuoter& quote) {
    return {
        "After a melee",
        {.headings = {"d100 + morale", "Falls back", "Boxes lost"},
         .rows = {{{quote("up to {reaction.flees.up-to}"), quote("{reaction.flees.fall-back|in}"),
                    quote("{reaction.flees.boxes}")}},
                  {{std::to_string(rules.reactions.front().upTo + 1) + quote(" to {reaction.retires.up-to}"),
                    quote("{reaction.retires.fall-back|in}"), quote("{reaction.retires.boxes}")}},
                  {{fmt::format("{} or more", rules.reactions.back().upTo + 1), "holds", "0"}}}},
        {quote("Every unit in the melee rolls. A side wins if its lead unit holds and the enemy's does "
               "not.{+}")},
        {everyUnit}};
}

}  // namespace

std::vector<Topic> quickReference(const Rules& rules, const GameSpec& spec, const RuleQuoter& quote) {
    return {
        {.title = "A turn",
         .lines = {quote("The sides take turns. In its turn a side moves, shoots, and fights each melee.{+}"),
                   "A unit's morale and dice are those of its first group with a clean box."}},
        {"Troops", troopTable(quote, spec.types,
                              {{"Dice a stand", "dice"}, {"Move", "move|in"}, {"Range", "range|in"}})},
        {.title = "Shooting",
         .lines = {quote("Each stand: {shooting.dice|die|dice}, or {shooting.dice-into-cover} against cover. "
                         "Each d{shooting.die} up to {shooting.hit-on} crosses off a box.")},
         .neededBy = typesThat(rules.types, [](const TroopType& type) { return type.range.value > 0; })},
        {.title = "Melee",
         .lines =
             {quote("Supports: each side rolls a d{supports.most} for how many it may have. A friend within "
                    "{supports.reach|in} of the lead unit comes on a d100 at or under its morale, less "
                    "{supports.an-inch} for each {inch}. A unit fights once a turn.{+}"),
              quote("Dice: each unit throws its stands \u00d7 its dice, and adds those in the table. A flank "
                    "attack adds {melee.flank|stand's|stands'} worth."),
              quote("Hits: each d{melee.die} up to {melee.hit-on} crosses off {melee.boxes-a-hit|box|boxes}. "
                    "Both sides throw at once. Deal the hits round the units, the lead first.{+}")},
         .neededBy = {everyUnit}},
        bonusTopic(quote),
        reactionTopic(rules, quote),
        endingTopic(quote)};
}

}  // namespace adjutant::ancients
