#include <algorithm>
#include <map>

#include "base/text.h"
#include "rules/simon_ecw/pack.h"
#include "rules/simon_ecw/sequence.h"

namespace adjutant::ecw {
namespace {

/// By a card's id: its picture, and a pattern for what it says.
using Faces = std::map<std::string, std::pair<Emblem, const char*>>;

PrintedDeck describedDeck(const Deck& deck, const KitOrder& order, Emblem back, const Faces& faces) {
    PrintedDeck printed = printedDeck(deck, order.sides);
    printed.emblem = std::move(back);
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const auto& [emblem, pattern] = faces.at(deck.card(kind).id);
        printed.faces[kind].panels = {{deck.card(kind).name, order.quote.unsignedCopy()(pattern), emblem}};
    }
    return printed;
}

PrintedDeck printedSequenceDeck(const Rules& rules, const KitOrder& order) {
    PrintedDeck printed = describedDeck(
        campaignDeck(rules, order.sides), order, emblems::banner(),
        {{"move",
          {emblems::arrow(),
           "Each unit may move, and charge once. Fight each contact at once. Scots cost {command.cost.scots} "
           "CP."}},
         {"fire", {emblems::burst(), "Each unit may fire once. A gun costs {command.cost.gun} CP."}},
         {"cavalry-move",
          {emblems::horseshoe(), "Every side's mounted units may move. Fight each contact at once."}},
         {"rally",
          {emblems::banner(),
           "Each side takes {command.points-a-brigade} points a brigade, and a Command card for each "
           "{command.points-a-card}. It may then make {sequence.challenges|enemy unit|enemy units} test "
           "morale."}}});
    printed.id = "sequence";
    printed.title = "Sequence";
    return printed;
}

PrintedDeck printedCommandDeck(const Rules& rules, const KitOrder& order) {
    PrintedDeck printed = printedDeck({"command", rules.command.deck}, order.sides);
    printed.emblem = emblems::stars(1);
    for (CardFace& face : printed.faces) {
        face.panels = {{counted(face.number, "Command Point", "Command Points"),
                        "Add to your side's pool, and discard this card.", emblems::stars(face.number)}};
    }
    return printed;
}

PrintedDeck meleeDeck(const Rules& rules, const KitOrder& order) {
    constexpr const char* test =
        "If it fails, it falls back {morale.fall-back|in}, loses {morale.boxes|box|boxes}, and has lost the "
        "melee.";
    return describedDeck(
        rules.melee.deck, order, emblems::swords(),
        {{"resolve-melee",
          {emblems::swords(),
           "Foot against foot: deal Impact cards. With horse or a gun: total the points."}},
         {"defender-deploys",
          {emblems::shield(),
           "It is no longer flanked or in column, and fires at {melee.volley|%} a stand."}},
         {"defender-fire",
          {emblems::burst(), "{melee.volley|%} a stand, unless it is flanked or in column."}},
         {"attacker-fire", {emblems::burst(), "{melee.volley|%} a stand, less {fire.cover} for cover."}},
         {"attacker-test-morale", {emblems::die(), test}},
         {"defender-test-morale", {emblems::die(), test}}});
}

CardPanel blowOf(const ImpactCard& card, const RuleQuoter& quote) {
    const std::string loss = "The enemy loses " + counted(card.boxes, "box", "boxes");
    if (card.blow == ImpactCard::Blow::Pushback) {
        return {.text = loss + quote(" and is driven back {impact.pushback|in}. Stay in contact."),
                .emblem = emblems::barredArrow()};
    }
    if (card.blow == ImpactCard::Blow::Fallback) {
        return {.text = loss + quote(" and goes back {impact.fallback|in}. Contact is broken."),
                .emblem = emblems::arrowBack()};
    }
    return {.text = loss + ". No one moves.", .emblem = emblems::swords()};
}

PrintedDeck impactDeck(const Rules& rules, const KitOrder& order) {
    PrintedDeck printed = printedDeck(rules.impact.deck, order.sides);
    printed.emblem = emblems::barredArrow();
    for (std::size_t kind = 0; kind < printed.faces.size(); ++kind) {
        const ImpactCard& card = rules.impact.cards.at(kind);
        std::vector<CardPanel>& halves = printed.faces[kind].panels;
        const CardPanel blow = blowOf(card, order.quote.unsignedCopy());
        halves = {{halves.front().title, card.advance ? "Regain contact." : "Nothing happens.",
                   card.advance ? emblems::arrow() : emblems::shield(), "Out of contact"},
                  {halves.back().title, blow.text, blow.emblem, "In contact"}};
    }
    return printed;
}

}  // namespace

std::vector<PrintedDeck> printedDecks(const Rules& rules, const KitOrder& order) {
    return {printedSequenceDeck(rules, order), printedCommandDeck(rules, order), meleeDeck(rules, order),
            impactDeck(rules, order)};
}

}  // namespace adjutant::ecw
