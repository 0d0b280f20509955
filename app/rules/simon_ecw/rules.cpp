#include "rules/simon_ecw/rules.h"

#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"

namespace adjutant::ecw {
namespace {

constexpr int mostCopies = 99;
constexpr int mostBonus = 20;

Inches distance(RuleReader& reader, const std::string& key) {
    return {reader.number(key, 0, 200)};
}

int percent(RuleReader& reader, const std::string& key) {
    return reader.number(key, 0, 100);
}

int small(RuleReader& reader, const std::string& key) {
    return reader.number(key, 0, mostBonus);
}

int copies(RuleReader& reader, const std::string& key) {
    return reader.number(key, 0, mostCopies);
}

int cardsIn(const std::vector<Stack>& stacks) {
    return Deck("", stacks).cardsLeft();
}

std::vector<TroopType> readTypes(RuleReader& reader) {
    const std::vector<std::string> arms{"pike", "musketeers", "swordsmen", "dragoons", "cavalry", "gun"};
    std::vector<TroopType> types;
    for (const std::string& id : reader.namesUnder("types")) {
        const std::string table = "types." + id + ".";
        types.push_back({.id = id,
                         .name = reader.text(table + "name"),
                         .arm = static_cast<Arm>(reader.word(table + "fights-as", arms)),
                         .stands = reader.number(table + "stands", 1, mostStands),
                         .shot = reader.number(table + "shot", 0, mostStands),
                         .move = distance(reader, table + "move"),
                         .points = small(reader, table + "points")});
    }
    return types;
}

SheetRules readSheet(RuleReader& reader, const std::string& table) {
    SheetRules sheet{.fewestBoxes = reader.number(table + "fewest-boxes", 1, mostBoxes),
                     .mostBoxes = reader.number(table + "most-boxes", 1, mostBoxes),
                     .morale = reader.numbers(table + "morale", 1, 100),
                     .row = reader.number(table + "row", 1, 10),
                     .drop = percent(reader, table + "drop")};
    reader.require(sheet.fewestBoxes <= sheet.mostBoxes, table + "fewest-boxes",
                   "This is more than most-boxes. Lower it, or raise that.");
    return sheet;
}

SequenceRules readSequence(RuleReader& reader) {
    const SequenceRules sequence{.move = copies(reader, "sequence.deck.move"),
                                 .fire = copies(reader, "sequence.deck.fire"),
                                 .cavalryMove = copies(reader, "sequence.deck.cavalry-move"),
                                 .rally = copies(reader, "sequence.deck.rally"),
                                 .challenges = small(reader, "sequence.challenges")};
    reader.require(sequence.move + sequence.fire + sequence.cavalryMove + sequence.rally > 0, "sequence.deck",
                   "The deck is empty. Give it at least one card.");
    return sequence;
}

CommandRules readCommand(RuleReader& reader) {
    CommandRules command{.pointsABrigade = reader.number("command.points-a-brigade", 0, 1000),
                         .pointsACard = reader.number("command.points-a-card", 10, 1000),
                         .openingIssues = small(reader, "command.opening-issues"),
                         .cost = {.moraleAid = small(reader, "command.cost.morale-aid"),
                                  .meleeAid = small(reader, "command.cost.melee-aid"),
                                  .countercharge = small(reader, "command.cost.countercharge"),
                                  .defensiveFire = small(reader, "command.cost.defensive-fire"),
                                  .gun = small(reader, "command.cost.gun"),
                                  .scots = small(reader, "command.cost.scots"),
                                  .shelter = small(reader, "command.cost.shelter")}};
    for (const std::string& name : reader.namesUnder("command.deck")) {
        const std::string key = "command.deck." + name;
        const std::string worth = name.starts_with("worth-") ? name.substr(name.find('-') + 1) : "";
        const int points = wholeNumber(worth).value_or(-1);
        reader.require(points >= 0 && points <= mostBonus, key,
                       "Name a card by its worth, from worth-0 to worth-20.");
        command.deck.push_back({{.id = worth, .name = worth + " CP"}, {.inDeck = copies(reader, key)}});
    }
    reader.require(cardsIn(command.deck) > 0, "command.deck",
                   "The deck is empty. Give it at least one card.");
    return command;
}

ScotsRules readScots(RuleReader& reader) {
    const ScotsRules scots{.obey = percent(reader, "scots.obey"), .stand = percent(reader, "scots.stand")};
    reader.require(scots.obey <= scots.stand, "scots.obey",
                   "This is more than scots.stand. Lower it, or raise that.");
    return scots;
}

FireRules readFire(RuleReader& reader) {
    return {.chance = percent(reader, "fire.chance"),
            .musketRange = distance(reader, "fire.musket-range"),
            .gunRange = distance(reader, "fire.gun-range"),
            .nearer = percent(reader, "fire.nearer"),
            .further = percent(reader, "fire.further"),
            .best = percent(reader, "fire.best"),
            .cover = percent(reader, "fire.cover"),
            .boxesAHit = reader.number("fire.boxes-a-hit", 1, mostBonus)};
}

OfficerRules readOfficers(RuleReader& reader) {
    return {.good = {percent(reader, "officers.good")},
            .highestStake = reader.number("officers.highest-stake", 1, 100),
            .poorReputation = {percent(reader, "officers.poor-reputation")},
            .moralePenalty = percent(reader, "officers.morale-penalty"),
            .meleeBonus = small(reader, "officers.melee-bonus"),
            .poorSkill = {percent(reader, "officers.poor-skill")},
            .meleePenalty = small(reader, "officers.melee-penalty"),
            .meleeStake = percent(reader, "officers.melee-stake"),
            .desertion = {percent(reader, "officers.desertion")},
            .aidsWithinMelee = reader.word("officers.aid-within-melee", {"no", "yes"}) == 1};
}

MeleeRules readMelee(RuleReader& reader) {
    const std::array<Card, 6> cards{{{"resolve-melee", "Resolve Melee"},
                                     {"defender-deploys", "Defender May Deploy and Fire"},
                                     {"defender-fire", "Defender Fire"},
                                     {"attacker-fire", "Attacker Fire"},
                                     {"attacker-test-morale", "Attacker Test Morale"},
                                     {"defender-test-morale", "Defender Test Morale"}}};
    std::vector<Stack> stacks;
    stacks.reserve(cards.size());
    for (const Card& card : cards) {
        stacks.push_back({card, {.inDeck = copies(reader, "melee.deck." + card.id)}});
    }
    reader.require(stacks.front().piles.inDeck > 0, "melee.deck.resolve-melee",
                   "With no Resolve Melee card a melee would never end. Give at least 1.");
    return {.evade = distance(reader, "melee.evade"),
            .volley = percent(reader, "melee.volley"),
            .countercharge = small(reader, "melee.countercharge"),
            .woods = small(reader, "melee.woods"),
            .deck = {"melee", stacks}};
}

std::optional<ImpactCard> impactCardNamed(const std::string& name) {
    const std::array<std::string_view, 3> blows{"hold", "fallback", "pushback"};
    const std::vector<std::string> parts = split(name, "-");
    if (parts.size() != 3 || (parts[2] != "advance" && parts[2] != "hold")) {
        return std::nullopt;
    }
    const auto* blow = std::ranges::find(blows, parts[0]);
    const int boxes = wholeNumber(parts[1]).value_or(-1);
    if (blow == blows.end() || boxes < 0 || boxes > mostBonus) {
        return std::nullopt;
    }
    return ImpactCard{static_cast<ImpactCard::Blow>(blow - blows.begin()), boxes, parts[2] == "advance"};
}

ImpactRules readImpact(RuleReader& reader) {
    std::vector<ImpactCard> cards;
    std::vector<Stack> stacks;
    for (const std::string& name : reader.namesUnder("impact.deck")) {
        const std::string key = "impact.deck." + name;
        const int count = copies(reader, key);
        const std::optional<ImpactCard> card = impactCardNamed(name);
        reader.require(card.has_value(), key,
                       "Name a card by pushback, fallback or hold, then its boxes, then advance or hold, "
                       "such as pushback-2-advance.");
        if (card) {
            cards.push_back(*card);
            const std::string title = fmt::format("{} / {}", card->advance ? "Advance" : "Hold",
                                                  labelFor(name.substr(0, name.rfind('-'))));
            stacks.push_back({{name, title}, {.inDeck = count}});
        }
    }
    reader.require(cardsIn(stacks) > 1, "impact.deck", "The deck needs at least a card for each side.");
    return {.hand = small(reader, "impact.hand"),
            .scots = small(reader, "impact.scots"),
            .swordsAgainstPike = small(reader, "impact.swords-against-pike"),
            .flank = small(reader, "impact.flank"),
            .pushback = distance(reader, "impact.pushback"),
            .fallback = distance(reader, "impact.fallback"),
            .loserFallsBack = distance(reader, "impact.loser-falls-back"),
            .cards = cards,
            .deck = {"impact", stacks}};
}

PointsRules readPoints(RuleReader& reader) {
    return {.flank = small(reader, "points.flank"),
            .againstMusketeers = small(reader, "points.against-musketeers"),
            .scots = small(reader, "points.scots"),
            .fewest = reader.number("points.fewest", 1, mostBonus),
            .die = reader.number("points.die", 2, 100),
            .boxes = small(reader, "points.boxes"),
            .fallBack = distance(reader, "points.fall-back")};
}

}  // namespace

const TroopType& Rules::typeOf(const Unit& unit) const {
    return typeAmong(types, unit);
}

Rules readRules(RuleReader& reader) {
    return {
        .types = readTypes(reader),
        .regimentsInBrigade = reader.number("brigade.regiments", 1, 99),
        .regimentSheet = readSheet(reader, "sheet.regiment."),
        .gunSheet = readSheet(reader, "sheet.gun."),
        .sequence = readSequence(reader),
        .command = readCommand(reader),
        .scots = readScots(reader),
        .fire = readFire(reader),
        .morale = {.fallBack = distance(reader, "morale.fall-back"), .boxes = small(reader, "morale.boxes")},
        .officers = readOfficers(reader),
        .melee = readMelee(reader),
        .impact = readImpact(reader),
        .points = readPoints(reader)};
}

}  // namespace adjutant::ecw
