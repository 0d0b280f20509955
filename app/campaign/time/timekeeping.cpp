#include "campaign/time/timekeeping.h"

#include <fmt/format.h>

#include "campaign/state/options.h"

namespace adjutant {
namespace {

Pace paceOfPile(const Game& game, const Deck& deck, SideId side) {
    const Pacemaker pacemaker(game, deck);
    Pace total;
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        const Pace pace = pacemaker.paceFor(deck.card(kind), side);
        total.foot += pace.foot * deck.piles(kind).inDeck;
        total.mounted += pace.mounted * deck.piles(kind).inDeck;
    }
    return total;
}

}  // namespace

Deck freshDeck(const Campaign& campaign, const Game& game) {
    std::vector<SideId> sides;
    sides.reserve(campaign.forces.sides.size());
    for (const Side& side : campaign.forces.sides) {
        sides.push_back(side.id);
    }
    return game.clockDeck(sides);
}

Pacemaker::Pacemaker(const Game& game, const Deck& deck) : game_(game) {
    for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
        if (const std::optional<SideId> side = deck.card(kind).side) {
            dealt_.push_back(*side);
        }
    }
    first_ = dealt_.empty() ? std::nullopt : std::optional(dealt_.front());
    std::ranges::sort(dealt_);
}

Pace Pacemaker::paceFor(const Card& card, SideId side) const {
    const bool moves =
        !card.side || card.side == side || (card.side == first_ && !std::ranges::binary_search(dealt_, side));
    return moves ? game_.paceOf(card) : Pace{};
}

const Deck* timingDeckOf(const Game& game, const BattleState& battle) {
    const auto deck =
        !turnIsByCards(game.spec()) ? battle.decks.end() : battle.decks.find(game.spec().decks.front());
    return deck != battle.decks.end() ? &deck->second : nullptr;
}

const BattleState* keeperOf(const Campaign& campaign) {
    std::vector<const BattleState*> running = campaign.openBattles();
    std::erase_if(running,
                  [&](const BattleState* battle) { return battle->adjourned || campaign.war.isOn(); });
    const auto picked = std::ranges::find(running, campaign.clock.keeper, &BattleState::id);
    if (picked != running.end()) {
        return *picked;
    }
    return running.empty() ? nullptr : running.front();
}

Pace paceOfBound(const Campaign& campaign, const Game& game, SideId side) {
    return paceOfPile(game, freshDeck(campaign, game), side);
}

const Deck* restOfThisBound(const Campaign& campaign, const Game& game) {
    const BattleState* keeper = keeperOf(campaign);
    const Deck* underWay = campaign.clock.deck ? &*campaign.clock.deck : nullptr;
    underWay = keeper != nullptr ? timingDeckOf(game, *keeper) : underWay;
    return underWay != nullptr && underWay->cardsLeft() > 0 ? underWay : nullptr;
}

int boundsFor(const Campaign& campaign, const Game& game, const March& march, int phases) {
    const auto itsPace = [&](const Pace& pace) { return march.mounted ? pace.mounted : pace.foot; };
    const Deck* underWay = restOfThisBound(campaign, game);
    const bool counts = underWay != nullptr;
    const int later = std::max(0, phases - (counts ? itsPace(paceOfPile(game, *underWay, march.side)) : 0));
    const int each = std::max(1, itsPace(paceOfBound(campaign, game, march.side)));
    return (counts ? 1 : 0) + ((later + each - 1) / each);
}

std::string describeTime(const Campaign& campaign, const Vocabulary& words, int bound) {
    const int aDay = campaign.options.get(options::boundsADay);
    if (bound == 0) {
        return "the start";
    }
    return aDay > 0
               ? fmt::format("day {}, {} {}", ((bound - 1) / aDay) + 1, words.bound, ((bound - 1) % aDay) + 1)
               : fmt::format("campaign {} {}", words.bound, bound);
}

}  // namespace adjutant
