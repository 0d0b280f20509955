#include "rules/own/activation.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/own/command_fields.h"

namespace adjutant::own {

namespace {

using Each = Phase::Each;

constexpr std::string_view goPrefix = "go ";
constexpr Key<int> actingKey{"go acting"};
constexpr Key<int> passesKey{"go passes"};
constexpr Key<bool> endedKey{"go ended"};

/// Units come through the gaps on their side's card, so a side with any waiting always has one.
int leastGoesOf(const Battle& battle, SideId side) {
    return std::min(1, battle.unitsWaitingOf(side));
}

std::string actedKey(UnitId unit) {
    return fmt::format("{}{}", goPrefix, numberOf(unit));
}

int goesLeft(const Battle& battle, const BattleSide& side) {
    const auto waiting = standingUnits(battle, [&](const Unit& unit) {
        return unit.side == side.id && side.values.find(actedKey(unit.id)) == nullptr;
    });
    return static_cast<int>(waiting.size()) - side.values.get(passesKey);
}

/// The unit or officer that a card names.
int namedOn(const Card& card) {
    return wholeNumber(card.id.substr(card.id.find(Phase::nameMark) + 1)).value_or(0);
}

bool commands(const Battle& battle, const Officer& officer) {
    return officer.status == OfficerStatus::Active &&
           !unitsUnder(battle, Sort::Officer, numberOf(officer.id)).empty();
}

}  // namespace

std::vector<Stack> stacksFor(const Phase& phase, const Battle& battle, SideId side) {
    const std::vector<int> units = unitsUnder(battle, Sort::Side, numberOf(side));
    if (phase.each == Each::Unit) {
        return {{{phase.id, phase.name, side},
                 {.inDeck = std::max(leastGoesOf(battle, side), static_cast<int>(units.size()))}}};
    }
    std::vector<Stack> stacks;
    const auto add = [&](int id, const std::string& name) {
        stacks.push_back(
            {{fmt::format("{}{}{}", phase.id, Phase::nameMark, id), name, side}, {.inDeck = phase.copies}});
    };
    for (const int unit : phase.each == Each::NamedUnit ? units : std::vector<int>{}) {
        add(unit, battle.unit(UnitId{unit}).name);
    }
    for (const Officer& officer : battle.forces.officers) {
        if (phase.each == Each::Officer && officer.side == side && commands(battle, officer)) {
            add(numberOf(officer.id), officer.name);
        }
    }
    return stacks;
}

void dropTheLost(const Sequence& sequence, const Battle& battle, Deck& deck) {
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const Card& card = deck.card(kind);
        const Phase* phase = sequence.find(card);
        const BattleSide* side = card.side ? findById(battle.sides, *card.side) : nullptr;
        if (phase == nullptr || phase->each == Each::Nobody || side == nullptr) {
            continue;
        }
        const std::vector<Stack> now = stacksFor(*phase, battle, side->id);
        const bool stands =
            std::ranges::any_of(now, [&](const Stack& stack) { return stack.card.id == card.id; });
        const int most = phase->each == Each::Unit
                             ? std::max(leastGoesOf(battle, side->id), goesLeft(battle, *side))
                             : phase->copies * static_cast<int>(stands);
        while (deck.piles(kind).inDeck > most) {
            deck.takeIntoHand(kind);
            deck.discardFromHand(kind);
        }
    }
}

std::optional<SideId> nextToGo(const Battle& battle, std::optional<SideId> last) {
    std::optional<SideId> first;
    for (const BattleSide& side : battle.sides) {
        if (goesLeft(battle, side) > 0) {
            if (side.id > last) {
                return side.id;
            }
            first = first ? first : side.id;
        }
    }
    return first;
}

std::optional<std::string> whyNotItsGo(const Phase& phase, const Battle& battle, const Subject& actor) {
    const Card& card = battle.phase.value();
    if (phase.each == Each::Officer) {
        const std::vector<int> his = findById(battle.forces.officers, OfficerId{namedOn(card)}) != nullptr
                                         ? unitsUnder(battle, Sort::Officer, namedOn(card))
                                         : std::vector<int>{};
        const bool other = actor.unit ? std::ranges::count(his, numberOf(*actor.unit)) == 0
                                      : actor.officer && actor.officer != OfficerId{namedOn(card)};
        return other ? std::optional(fmt::format("Only {} and his own units act on this card.", card.name))
                     : std::nullopt;
    }
    if (phase.each == Each::Nobody || !actor.unit) {
        return std::nullopt;
    }
    const Unit& unit = battle.unit(*actor.unit);
    const Values& counters = battle.countersOf(unit.side);
    const int acting = phase.each == Each::NamedUnit ? namedOn(card) : counters.get(actingKey);
    if (acting != 0 && acting != numberOf(unit.id)) {
        return fmt::format("This go is another unit's, so {} must wait.", unit.name);
    }
    return acting == 0 && counters.find(actedKey(unit.id)) != nullptr
               ? std::optional(unit.name + " has had its go.")
               : std::nullopt;
}

void takeTheGo(const Phase& phase, Battle& battle, const Subject& actor) {
    if (phase.each == Each::Unit && actor.unit && actor.side && actor.side == battle.phase.value().side) {
        battle.countersOf(*actor.side).set(actingKey, numberOf(*actor.unit));
        battle.countersOf(*actor.side).put(actedKey(*actor.unit), 1);
    }
}

void endTheGo(const Phase& phase, Battle& battle) {
    if (const std::optional<SideId> side = battle.phase.value().side; side && phase.each == Each::Unit) {
        Values& counters = battle.countersOf(*side);
        counters.set(passesKey, counters.get(passesKey) + (counters.get(actingKey) == 0 ? 1 : 0));
        counters.erase(actingKey.name);
    }
}

void forgetTheGoes(Battle& battle) {
    for (BattleSide& side : battle.sides) {
        for (const auto& [name, value] : Values(side.values)) {
            if (name.starts_with(goPrefix)) {
                side.values.erase(name);
            }
        }
    }
}

void endTheTurn(Battle& battle, Referee& referee) {
    if (battle.open && battle.phase && !turnHasEnded(battle)) {
        // On every side, since each knows only its own counters.
        for (BattleSide& side : battle.sides) {
            side.values.set(endedKey, true);
        }
        referee.tell({.kind = "own-turn-ends"});
    }
}

bool turnHasEnded(const Battle& battle) {
    return std::ranges::any_of(battle.sides,
                               [](const BattleSide& side) { return side.values.get(endedKey); });
}

}  // namespace adjutant::own
