#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/troop_table.h"
#include "rules/simon_ecw/fire.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/pack.h"

namespace adjutant::ecw {
namespace {

Topic sequenceTopic(const RuleQuoter& quote) {
    return {
        .title = "The Sequence Deck",
        .table = {.headings = {"Card", "Copies", "What it allows"},
                  .rows = {{{"Move", quote("{sequence.deck.move} a side"),
                             quote("That side moves. Fight each contact at once; a unit charges once.{+}")}},
                           {{"Fire", quote("{sequence.deck.fire} a side"),
                             quote("That side fires, each unit once.{+}")}},
                           {{"Cavalry Move", quote("{sequence.deck.cavalry-move}"),
                             quote("The mounted units of every side{+} move.")}},
                           {{"Rally", quote("{sequence.deck.rally}"),
                             quote("Issue Command Points. Each side may make {sequence.challenges|enemy "
                                   "unit|enemy units} test morale.")}}}},
        .lines = {"A bound is one pass through the deck. Then shuffle it."}};
}

Topic commandTopic(const Rules& rules, const RuleQuoter& quote) {
    std::vector<std::string> cards;
    cards.reserve(rules.command.deck.size());
    for (const Stack& stack : rules.command.deck) {
        cards.push_back(quote(fmt::format("{{command.deck.worth-{0}}} worth {0}", stack.card.id)));
    }
    return {.title = "Command Points (CP)",
            .table = {.headings = {"Use", "CP", "Use", "CP"},
                      .rows = {{{"Aid in a morale test", quote("{command.cost.morale-aid}"), "Fire a gun",
                                 quote("{command.cost.gun}")}},
                               {{"Aid in a melee", quote("{command.cost.melee-aid}"), "Move Scots",
                                 quote("{command.cost.scots}")}},
                               {{"Pre-emptory fire", quote("{command.cost.defensive-fire}"),
                                 "Shelter musketeers", quote("{command.cost.shelter}")}},
                               {{"Countercharge", quote("{command.cost.countercharge}"), "", ""}}}},
            .lines = {quote("An issue: {command.points-a-brigade} points for each brigade on the field, and "
                            "a Command card for each {command.points-a-card}. Keep the odd points.{+} The "
                            "battle opens with {command.opening-issues|issue|issues}."),
                      "The deck: " + join(cards) + "."}};
}

/// A column for each change in the chance, counted from the standard range.
Figures rangeTable(const FireRules& fire, const RuleQuoter& quote) {
    constexpr std::size_t mostColumns = 12;
    const int longest = std::max(fire.musketRange, fire.gunRange).value;
    const auto chanceAt = [&](int beyond) {
        return chanceToHit(fire, false, {fire.musketRange.value + beyond}, false).total();
    };
    Figures table{
        .headings = {"Chance" + quote.signOf({"fire.chance", "fire.nearer", "fire.further", "fire.best"})},
        .rows = {{{"Muskets" + quote.signOf({"fire.musket-range"})}},
                 {{"Guns" + quote.signOf({"fire.gun-range"})}}},
        .note = "Each stand's chance in percent, up to the range shown."};
    for (int beyond = 1 - longest; beyond < percentDie && chanceAt(beyond) > 0; ++beyond) {
        if (chanceAt(beyond) != chanceAt(beyond + 1)) {
            table.headings.push_back(std::to_string(chanceAt(beyond)));
            for (std::size_t row = 0; const Inches standard : {fire.musketRange, fire.gunRange}) {
                const Inches range{standard.value + beyond};
                table.rows[row++].cells.push_back(range.value > 0 ? quote.scale().write(range) : "");
            }
        }
    }
    // Some house rules give a curve that no table would hold. The sentence under it still has the rule.
    return table.headings.size() > 1 && table.headings.size() <= mostColumns + 1 ? table : Figures{};
}

Topic fireTopic(const Rules& rules, const RuleQuoter& quote) {
    return {"Fire",
            rangeTable(rules.fire, quote),
            {quote("Each firing stand: {fire.chance|%} at {fire.musket-range|in} (guns {fire.gun-range|in}); "
                   "+{fire.nearer} for each {inch} nearer, up to {fire.best|%}; \u2212{fire.further} for "
                   "each {inch} further. Then \u2212{fire.cover} for cover."),
             quote("A hit: {fire.boxes-a-hit|box|boxes}. A unit that is hit tests morale.")},
            typesThat(rules.types, [](const TroopType& type) { return type.shot > 0; })};
}

Topic moraleTopic(const RuleQuoter& quote) {
    return {
        .title = "Morale",
        .lines = {quote("The test: d100 at or under the morale of the unit's first row with a clean box.{+}"),
                  quote("If it fails: it falls back {morale.fall-back|in} and loses "
                        "{morale.boxes|box|boxes}, with no further test.{+}")},
        .neededBy = {everyUnit}};
}

Topic officersTopic(const Rules& rules, const RuleQuoter& quote) {
    return {
        .title = "Officers",
        .lines = {quote("Aid to morale: stake up to {officers.highest-stake}. A good reputation adds the "
                        "stake. A poor one adds it on {officers.poor-reputation|%}, and otherwise takes off "
                        "{officers.morale-penalty}. ") +
                      (rules.officers.aidsWithinMelee ? "Tests within a melee too."
                                                      : "Not for tests within a melee.") +
                      quote.signOf({"officers.aid-within-melee"}),
                  quote("Aid in melee: good skill adds {officers.melee-bonus|card or point|cards or points}. "
                        "Poor skill does so on {officers.poor-skill|%}, and otherwise costs "
                        "{officers.melee-penalty}. The stake is {officers.melee-stake}."),
                  quote("The risk: afterwards the enemy rolls d100. Up to {officers.desertion|%} of the "
                        "stake, rounded down, he deserts; above that and up to the stake, he is killed.")},
        .neededBy = {everyUnit}};
}

Topic scotsTopic(const RuleQuoter& quote) {
    return {.title = "Scots",
            .lines = {quote(
                "To move or charge: {command.cost.scots} CP. With none, roll d100: up to {scots.obey} they "
                "obey; up to {scots.stand} they stand; on more they make a full move at the nearest enemy.")},
            .neededBy = {std::string(keys::scots)}};
}

Topic chargeTopic(const RuleQuoter& quote) {
    return {
        .title = "Melee 1: the unit that is charged",
        .lines = {quote("Evade: a mounted unit charged by foot may fall back {melee.evade|in}, free. There "
                        "is no melee."),
                  quote("Pre-emptory fire: {melee.volley|%} a stand, with the usual morale test."),
                  quote("Countercharge: +{melee.countercharge|card or point|cards or points}. Not guns."),
                  quote("Shelter: pike no longer count as musketeers, and fire no more in this melee.{+}"),
                  quote("A unit that is flanked or in column may evade or shelter, but neither fire nor "
                        "countercharge.{+}")},
        .neededBy = {everyUnit}};
}

Topic meleeDeckTopic(const Rules& rules, const RuleQuoter& quote) {
    Topic topic{
        .title = "Melee 2: the Melee Deck",
        .table = {.headings = {"Card", "Copies"}},
        .lines = {quote("Shuffle, and draw until Resolve Melee. Volleys are at {melee.volley|%}, with cover "
                        "for the defender, and cause no test. A defender that is flanked or in column fires "
                        "only once it has deployed. A failed test loses the melee.{+}")}};
    for (std::size_t kind = 0; kind < rules.melee.deck.kinds(); ++kind) {
        const Card& card = rules.melee.deck.card(kind);
        topic.table.rows.push_back({{card.name, quote("{melee.deck." + card.id + "}")}});
    }
    return topic;
}

Topic impactTopic(const Rules& rules, const RuleQuoter& quote) {
    return {.title = "Melee 3: foot against foot",
            .lines = {quote("Impact cards: {impact.hand} each; +{impact.scots} Scots; "
                            "+{impact.swords-against-pike} swords against pike; +{impact.flank} attacking a "
                            "flank or a column; \u2212{melee.woods} pike in woods."),
                      "Play in turn, attacker first, until both hands are empty. In contact the right half "
                      "counts, and out of contact the left.",
                      quote("Pushback: {impact.pushback|in}, still in contact. Fallback is "
                            "{impact.fallback|in}, and breaks contact."),
                      quote("The loser: whoever last went back. It falls back {impact.loser-falls-back|in} "
                            "more and tests morale. If no one went back, it is a draw.{+}")},
            .neededBy =
                typesThat(rules.types, [](const TroopType& type) { return !type.mounted() && !type.gun(); })};
}

Topic pointsTopic(const Rules& rules, const RuleQuoter& quote) {
    return {
        .title = "Melee 3: with horse or a gun",
        .lines =
            {quote(
                 "Melee points: +{points.flank} attacking a flank or a column; +{points.against-musketeers} "
                 "mounted against musketeers or unsheltered pike; +{points.scots} Scots; \u2212{melee.woods} "
                 "pike or cavalry in woods. Never under {points.fewest}."),
             quote("Multiply by a d{points.die}. The lower product loses {points.boxes|box|boxes}, falls "
                   "back {points.fall-back|in} and tests morale. Equal products are a draw.{+}")},
        .neededBy =
            typesThat(rules.types, [](const TroopType& type) { return type.mounted() || type.gun(); })};
}

}  // namespace

std::vector<Topic> quickReference(const Rules& rules, const GameSpec& spec, const RuleQuoter& quote) {
    return {
        sequenceTopic(quote),
        {"Troops",
         troopTable(quote, spec.types,
                    {{"Stands", "stands"}, {"Firing", "shot"}, {"Move", "move|in"}, {"Melee", "points"}})},
        fireTopic(rules, quote),
        moraleTopic(quote),
        commandTopic(rules, quote),
        scotsTopic(quote),
        chargeTopic(quote),
        meleeDeckTopic(rules, quote),
        impactTopic(rules, quote),
        pointsTopic(rules, quote),
        officersTopic(rules, quote),
        endingTopic(quote)};
}

}  // namespace adjutant::ecw
