#include "rules/own/decks.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "engine/asking.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

// A side's hand is kept among its counters: a count of each card, and of those that only it has seen.
std::string heldKey(const std::string& deck, const std::string& card = "") {
    return "hand " + deck + " " + card;
}

Hand handOf(const Values& counters, const Deck& deck) {
    Hand hand{.unseen = counters.get(Key<int>{heldKey(deck.id())})};
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const int held = std::clamp(counters.get(Key<int>{heldKey(deck.id(), deck.card(kind).id)}), 0,
                                    deck.piles(kind).inHand);
        hand.cards.insert(hand.cards.end(), static_cast<std::size_t>(held), kind);
    }
    return hand;
}

void keep(const Hand& hand, const Deck& deck, Values& counters) {
    counters.put(heldKey(deck.id()), hand.unseen);
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        counters.put(heldKey(deck.id(), deck.card(kind).id),
                     static_cast<int>(std::ranges::count(hand.cards, kind)));
    }
}

/// Printed cards in the players' hands still count as in the deck, until they are named.
int cardsFree(const Battle& battle, const Deck& deck) {
    int free = deck.cardsLeft();
    for (const BattleSide& side : battle.sides) {
        free -= side.values.get(Key<int>{heldKey(deck.id())});
    }
    return free;
}

/// Says whether there is a card to take.
bool makeReady(const Battle& battle, Deck& deck, Referee& referee) {
    if (const int before = cardsFree(battle, deck); before <= 0) {
        deck.reshuffle();
        if (cardsFree(battle, deck) > before) {
            referee.tell({.kind = "own-reshuffle", .values = {{"deck", labelFor(deck.id())}}});
        }
    }
    return cardsFree(battle, deck) > 0;
}

}  // namespace

Deck DeckRules::fresh() const {
    std::vector<Stack> stacks;
    stacks.reserve(cards.size());
    for (const CardRules& card : cards) {
        stacks.push_back({{card.id, card.name}, {.inDeck = card.copies}});
    }
    return {id, stacks};
}

std::vector<DeckRules> readDecks(const Section& decks) {
    std::vector<DeckRules> all;
    for (const std::string& id : decks.names(limits::list)) {
        const Section section = decks.at(id);
        DeckRules deck{id, section.number("hand", 0, limits::hand, 0)};
        int size = 0;
        for (const std::string& name : section.at("cards").names(limits::longList)) {
            const Section card = section.at("cards").at(name);
            deck.cards.push_back({name, card.text("name", labelFor(name)), card.text("text"),
                                  card.number("copies", 0, limits::copies, 1),
                                  card.number("value", -1000, 1000, 0)});
            size += deck.cards.back().copies;
        }
        section.require(id != sequenceDeck, "", "That is the name of the deck of phases. Choose another.");
        section.require(size > 0, "", "This deck is empty. Give it a card, with copies = 1 or more.");
        section.require(size == 0 || size >= 2 * deck.hand, "hand",
                        fmt::format("{} will not make two hands of {}. Add cards, or deal fewer.",
                                    counted(size, "card", "cards"), deck.hand));
        all.push_back(std::move(deck));
    }
    return all;
}

Deck& deckIn(Battle& battle, const DeckRules& rules) {
    const auto found = battle.decks.find(rules.id);
    return (found != battle.decks.end() ? found : battle.decks.emplace(rules.id, rules.fresh()).first)
        ->second;
}

std::optional<Card> drawFrom(Battle& battle, const DeckRules& rules, const Subject& about, Referee& referee) {
    Deck& deck = deckIn(battle, rules);
    if (!makeReady(battle, deck, referee)) {
        return std::nullopt;
    }
    return deck.card(drawCard(referee, "own-draw", deck, about));
}

int cardsHeld(const Battle& battle, const DeckRules& rules, SideId side) {
    const auto deck = battle.decks.find(rules.id);
    const BattleSide* holder = findById(battle.sides, side);
    return deck != battle.decks.end() && holder != nullptr ? handOf(holder->values, deck->second).size() : 0;
}

void dealTo(Battle& battle, const DeckRules& rules, SideId side, int count, Referee& referee) {
    if (!battle.open || findById(battle.sides, side) == nullptr) {
        return;
    }
    Deck& deck = deckIn(battle, rules);
    Hand hand = handOf(battle.countersOf(side), deck);
    std::vector<std::string> names;
    int dealt = 0;
    for (; dealt < count && hand.size() < rules.hand && makeReady(battle, deck, referee); ++dealt) {
        const Hand one = dealHand(referee, deck, 1, {.side = side});
        hand.unseen += one.unseen;
        for (const std::size_t kind : one.cards) {
            hand.cards.push_back(kind);
            names.push_back(deck.card(kind).name);
        }
        keep(hand, deck, battle.countersOf(side));
    }
    if (dealt > 0) {
        referee.tell({"own-dealt", {.side = side}, {{"amount", dealt}, {"deck", labelFor(rules.id)}}});
    }
    if (!names.empty()) {
        referee.tell({"own-hand", {.side = side}, {{"cards", join(names)}}});
    }
}

std::optional<Card> playFrom(Battle& battle, const DeckRules& rules, const Subject& about, Referee& referee) {
    if (!about.side || cardsHeld(battle, rules, *about.side) <= 0) {
        return std::nullopt;
    }
    Deck& deck = deckIn(battle, rules);
    Hand hand = handOf(battle.countersOf(*about.side), deck);
    // A house rule may have thinned the deck since they were dealt.
    hand.unseen = std::min(hand.unseen, deck.cardsLeft());
    if (hand.size() == 0) {
        keep(hand, deck, battle.countersOf(*about.side));
        return std::nullopt;
    }
    // Naming a printed card would make the hand forget those that the program dealt earlier.
    std::vector<std::size_t> aside;
    if (hand.unseen > 0 && referee.cardsArePrinted(deck)) {
        std::swap(aside, hand.cards);
    }
    const std::size_t played =
        playCard(referee, {.key = "own-play", .about = about, .values = {{"deck", labelFor(rules.id)}}}, deck,
                 hand, [](const Hand& held) { return held.cards.front(); });
    hand.cards.insert(hand.cards.end(), aside.begin(), aside.end());
    keep(hand, deck, battle.countersOf(*about.side));
    return deck.card(played);
}

}  // namespace adjutant::own
