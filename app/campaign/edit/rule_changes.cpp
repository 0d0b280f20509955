#include "campaign/edit/rule_changes.h"

#include <algorithm>

#include <fmt/format.h>

#include "campaign/edit/invariants.h"
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "engine/sampling_referee.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Decks = std::map<std::string, Deck, std::less<>>;

int copiesIn(const Deck& deck, const Card& card) {
    int copies = 0;
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const Piles& piles = deck.piles(kind);
        const bool same = deck.card(kind).id == card.id && deck.card(kind).side == card.side;
        copies += same ? piles.inDeck + piles.inHand + piles.discarded : 0;
    }
    return copies;
}

/// Cards keep their places, since a hand knows them by those. New ones go last.
Deck refitted(const Deck& deck, const Deck& before, const Deck& after) {
    std::vector<Stack> stacks;
    std::set<std::optional<SideId>> dealtIn{std::nullopt};
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        stacks.push_back({deck.card(kind), deck.piles(kind)});
        dealtIn.insert(deck.card(kind).side);
    }
    for (std::size_t kind = 0; kind < after.kinds(); ++kind) {
        const Card& card = after.card(kind);
        const auto known = std::ranges::find_if(stacks, [&](const Stack& stack) {
            return stack.card.id == card.id && stack.card.side == card.side;
        });
        if (known != stacks.end()) {
            known->card = card;
        } else if (dealtIn.contains(card.side)) {
            stacks.push_back({card, {}});
        }
    }
    for (auto& [card, piles] : stacks) {
        const int copies = copiesIn(after, card);
        if (copies == copiesIn(before, card)) {
            continue;
        }
        if (copies < piles.inHand) {
            throw Refusal(
                fmt::format("The {} deck cannot lose cards while they may be in a player's hand. Wait until "
                            "the battle is over.",
                            deck.id()));
        }
        piles.discarded = std::min(piles.discarded, copies - piles.inHand);
        piles.inDeck = copies - piles.inHand - piles.discarded;
    }
    return {deck.id(), stacks};
}

/// Only a game knows its decks, and it shows them by opening a battle.
Decks openingDecks(Battle battle, const Game& game) {
    battle.decks.clear();
    SamplingReferee referee(Dice(0, "decks"));
    game.open(battle, referee);
    return battle.decks;
}

std::vector<std::string> everyFault(const Campaign& campaign, const Game& game) {
    std::vector<std::string> faults;
    noteRefusal(faults, "", [&] { faults = faultsIn(campaign, game); });
    for (const Side& side : campaign.forces.sides) {
        for (const Parameter& option : game.spec().sideOptions) {
            if (const Value* value = side.values.find(option.name)) {
                noteRefusal(faults, side.name + ": ", [&] { readValue(option, writeValue(option, *value)); });
            }
        }
    }
    if (faults.empty()) {
        noteRefusal(faults, "", [&] { viewOf(campaign, game, std::nullopt); });
    }
    return faults;
}

}  // namespace

void refitDecks(Campaign& campaign, const Game& before, const Game& after) {
    const auto hasDecks = [](const BattleState& battle) { return battle.open && !battle.decks.empty(); };
    for (BattleState* battle : campaign.battles.editWhere(hasDecks)) {
        BattleState& state = *battle;
        const Decks old = openingDecks(assemble(campaign, state), before);
        for (const auto& [name, fresh] : openingDecks(assemble(campaign, state), after)) {
            if (const auto deck = state.decks.find(name); deck == state.decks.end()) {
                state.decks.emplace(name, fresh);
            } else if (old.contains(name)) {
                deck->second = refitted(deck->second, old.at(name), fresh);
            }
        }
    }
    if (std::optional<Deck>& clock = campaign.clock.deck) {
        std::vector<SideId> sides(campaign.forces.sides.size());
        std::ranges::transform(campaign.forces.sides, sides.begin(), &Side::id);
        clock = refitted(*clock, before.clockDeck(sides), after.clockDeck(sides));
        if (clock->cardsLeft() == 0) {
            clock.reset();
        }
    }
}

std::vector<std::string> casualtiesOfChange(const Campaign& was, const Game& before, const Campaign& now,
                                            const Game& after) {
    const std::vector<std::string> known = everyFault(was, before);
    std::vector<std::string> faults = everyFault(now, after);
    std::erase_if(faults, [&](const std::string& fault) { return std::ranges::count(known, fault) > 0; });
    return faults;
}

void tellRuleChange(std::vector<Event>& events, const Campaign& campaign, const std::string& key,
                    const std::optional<std::string>& from, const std::optional<std::string>& to) {
    Event event{
        .kind = to ? "rule-changed" : "rule-removed", .values = {{"rule", key}}, .audience = Audience::Owner};
    for (const auto& [name, value] : {std::pair("from", from), std::pair("to", to)}) {
        if (value) {
            event.values.put(name, *value);
        }
    }
    events.push_back(event);
    // Outside a battle a side reads only what is its own, so each has a copy.
    event.audience = Audience::Secret;
    for (const Side& side : campaign.forces.sides) {
        event.about.side = side.id;
        events.push_back(event);
    }
}

Phrasebook ruleChangePhrases() {
    return {{"rule-changed", {"House rule: {rule} is now {to}[ (it was {from})].", Tone::Ruling}},
            {"rule-removed", {"House rule: {rule} is taken out (it was {from}).", Tone::Ruling}}};
}

}  // namespace adjutant
