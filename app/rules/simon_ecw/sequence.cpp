#include "rules/simon_ecw/sequence.h"

#include <fmt/format.h>

#include "base/text.h"
#include "engine/asking.h"
#include "model/effects.h"
#include "model/turns.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/keys.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

constexpr std::string_view sequenceDeck = "sequence";
constexpr const char* moveCard = "move";
constexpr const char* fireCard = "fire";
constexpr const char* cavalryCard = "cavalry-move";
constexpr const char* rallyCard = "rally";

std::vector<Stack> sequenceCards(const SequenceRules& rules, const std::vector<SideId>& sides) {
    std::vector<Stack> stacks;
    for (const SideId side : sides) {
        stacks.push_back({{moveCard, "Move", side}, {.inDeck = rules.move}});
        stacks.push_back({{fireCard, "Fire", side}, {.inDeck = rules.fire}});
    }
    stacks.push_back({{cavalryCard, "Cavalry Move"}, {.inDeck = rules.cavalryMove}});
    stacks.push_back({{rallyCard, "Rally"}, {.inDeck = rules.rally}});
    return stacks;
}

Deck freshSequenceDeck(const SequenceRules& rules, const Battle& battle) {
    std::vector<SideId> sides(battle.sides.size());
    std::ranges::transform(battle.sides, sides.begin(), &BattleSide::id);
    return {std::string(sequenceDeck), sequenceCards(rules, sides)};
}

bool cardIs(const Battle& battle, std::string_view id, std::optional<SideId> side = std::nullopt) {
    return battle.phase && battle.phase->id == id && battle.phase->side == side;
}

/// With no battle begun there is no turn to be out of: that has been overruled already.
std::optional<Objection> outOfTurn(const Battle& battle, const Unit& unit, std::string_view verb) {
    if (!battle.open) {
        return std::nullopt;
    }
    return Objection{"Sequence Deck",
                     battle.phase
                         ? fmt::format("{} cannot {} on a {} card.", unit.name, verb,
                                       titleOf(*battle.phase, battle.forces))
                         : fmt::format("{} cannot {} before the first card is drawn.", unit.name, verb)};
}

std::optional<Objection> onceACard(const Unit& unit, Key<bool> mark) {
    if (!unit.values.get(mark)) {
        return std::nullopt;
    }
    return Objection{"once a card",
                     fmt::format("{} has already {}{} on this card.", unit.name,
                                 mark.name == keys::challenged.name ? "been " : "", mark.name)};
}

bool movesOnThisCard(const Rules& rules, const Battle& battle, const Unit& unit) {
    return cardIs(battle, moveCard, unit.side) ||
           (cardIs(battle, cavalryCard) && rules.typeOf(unit).mounted());
}

void clearTheCard(Battle& battle) {
    clearMarks(battle, keys::lastingOneCard);
    for (BattleSide& side : battle.sides) {
        side.values.erase(keys::challengesMade.name);
    }
}

Situation fireSituation(const Rules& rules, const Battle& battle, SideId side) {
    const int gunCost = rules.command.cost.gun;
    return {.allows = fmt::format("{} fires, each unit once. A gun costs {} CP.", battle.forces.nameOf(side),
                                  gunCost),
            .ready = standingUnits(
                battle,
                [&](const Unit& unit) {
                    return unit.side == side && !mayNotFire(battle, unit) && firingStands(rules, unit) > 0 &&
                           !(rules.typeOf(unit).gun() && cannotAfford(battle, side, gunCost, ""));
                }),
            .implied = {"fire"},
            .batch = "fire"};
}

Situation cardSituation(const Rules& rules, const Battle& battle, const Card& card) {
    if (card.id == rallyCard) {
        return {.allows = fmt::format("Command Points are issued. Each side may challenge {} to test morale.",
                                      counted(rules.sequence.challenges, "enemy unit", "enemy units")),
                .ready = standingUnits(
                    battle, [&](const Unit& unit) { return !mayNotBeChallenged(rules, battle, unit); }),
                .implied = {"challenge"}};
    }
    if (card.id == fireCard && card.side) {
        return fireSituation(rules, battle, *card.side);
    }
    return {
        .allows = fmt::format(
            "{}. Fight each contact at once.",
            card.side ? battle.forces.nameOf(*card.side) + " moves" : "Every side's mounted units move"),
        .ready = standingUnits(battle, [&](const Unit& unit) { return !mayNotCharge(rules, battle, unit); }),
        .implied = {"move", "melee"}};
}

int copiesOf(const Piles& piles) {
    return piles.inDeck + piles.inHand + piles.discarded;
}

}  // namespace

Deck campaignDeck(const Rules& rules, const std::vector<SideId>& sides) {
    return {"clock", sequenceCards(rules.sequence, sides)};
}

Pace marchPace(const Card& card) {
    return {.foot = card.id == moveCard ? 1 : 0,
            .mounted = card.id == moveCard || card.id == cavalryCard ? 1 : 0};
}

void openBattle(const Scene& scene) {
    scene.battle.decks.emplace(sequenceDeck, freshSequenceDeck(scene.rules.sequence, scene.battle));
    scene.battle.decks.emplace(commandDeck, Deck(std::string(commandDeck), scene.rules.command.deck));
    for (int issue = 0; issue < scene.rules.command.openingIssues; ++issue) {
        issueCommandPoints(scene);
    }
}

Verdict drawSequenceCard(const Scene& scene) {
    Battle& battle = scene.battle;
    Deck& deck = battle.deck(sequenceDeck);
    if (deck.cardsLeft() == 0) {
        // Made afresh, so that a side that has joined the battle gets its cards.
        deck = freshSequenceDeck(scene.rules.sequence, battle);
        ++battle.bound;
        scene.referee.tell({.kind = "sequence-shuffled"});
    }
    const Card card = deck.card(drawCard(scene.referee, "sequence-card", deck));
    clearTheCard(battle);
    beginPhase(battle, card, scene.referee);
    if (card.id == rallyCard) {
        issueCommandPoints(scene);
    }
    return {};
}

std::optional<Objection> mayNotMove(const Rules& rules, const Battle& battle, const Unit& unit) {
    if (!movesOnThisCard(rules, battle, unit)) {
        return outOfTurn(battle, unit, "move");
    }
    return unit.values.get(keys::halted) ? onceACard(unit, keys::halted) : onceACard(unit, keys::moved);
}

std::optional<Objection> mayNotCharge(const Rules& rules, const Battle& battle, const Unit& unit) {
    if (!movesOnThisCard(rules, battle, unit)) {
        return outOfTurn(battle, unit, "charge");
    }
    return unit.values.get(keys::halted) ? onceACard(unit, keys::halted) : onceACard(unit, keys::charged);
}

std::optional<Objection> mayNotFire(const Battle& battle, const Unit& unit) {
    return cardIs(battle, fireCard, unit.side) ? onceACard(unit, keys::fired)
                                               : outOfTurn(battle, unit, "fire");
}

std::optional<SideId> challengerOf(const Rules& rules, const Battle& battle, const Unit& unit) {
    for (const SideId enemy : battle.enemiesOf(unit.side)) {
        if (battle.countersOf(enemy).get(keys::challengesMade) < rules.sequence.challenges) {
            return enemy;
        }
    }
    return std::nullopt;
}

std::optional<Objection> mayNotBeChallenged(const Rules& rules, const Battle& battle, const Unit& unit) {
    if (!cardIs(battle, rallyCard)) {
        return outOfTurn(battle, unit, "be challenged");
    }
    if (!unit.values.get(keys::challenged) && !challengerOf(rules, battle, unit)) {
        return Objection{
            "Rally", fmt::format("{} has already faced its {} on this card.", battle.forces.nameOf(unit.side),
                                 counted(rules.sequence.challenges, "challenge", "challenges"))};
    }
    return onceACard(unit, keys::challenged);
}

Situation situationOf(const Rules& rules, const Battle& battle) {
    Situation situation = battle.phase ? cardSituation(rules, battle, *battle.phase)
                                       : Situation{.allows = "Draw the first card."};
    situation.timely = {"draw", "morale"};
    if (!situation.ready.empty()) {
        situation.timely.insert(situation.timely.end(), situation.implied.begin(), situation.implied.end());
    }
    if (const auto deck = battle.decks.find(sequenceDeck); deck != battle.decks.end()) {
        situation.cardsLeft = deck->second.cardsLeft();
    }
    return situation;
}

std::vector<std::string> deckFaults(const Rules& rules, const Battle& battle) {
    std::vector<std::string> faults;
    for (const Deck& fresh :
         {freshSequenceDeck(rules.sequence, battle), Deck(std::string(commandDeck), rules.command.deck)}) {
        const auto saved = battle.decks.find(fresh.id());
        std::map<std::pair<std::string, std::optional<SideId>>, int> surplus;
        std::set<std::optional<SideId>> dealtIn{std::nullopt};
        for (std::size_t kind = 0; saved != battle.decks.end() && kind < saved->second.kinds(); ++kind) {
            const Card& card = saved->second.card(kind);
            surplus[{card.id, card.side}] += copiesOf(saved->second.piles(kind));
            dealtIn.insert(card.side);
        }
        for (std::size_t kind = 0; kind < fresh.kinds(); ++kind) {
            // A side that joined during this bound has no cards until the next shuffle.
            if (const Card& card = fresh.card(kind); dealtIn.contains(card.side)) {
                surplus[{card.id, card.side}] -= copiesOf(fresh.piles(kind));
            }
        }
        if (std::ranges::any_of(surplus, [](const auto& card) { return card.second != 0; })) {
            faults.push_back(
                fmt::format("The {} deck does not hold the cards that the rules give it.", fresh.id()));
        }
    }
    return faults;
}

}  // namespace adjutant::ecw
