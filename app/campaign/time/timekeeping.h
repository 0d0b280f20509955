#pragma once

#include <string>

#include "campaign/state/campaign.h"
#include "model/game.h"

// What time it is, who keeps it, and how long a march will take.
namespace adjutant {

/// A bound of the campaign's own deck.
Deck freshDeck(const Campaign& campaign, const Game& game);
/// The deck that moves a battle on, if it has one.
const Deck* timingDeckOf(const Game& game, const BattleState& battle);
/// Says how far a deck's cards move each side's marches. A side that has no cards marches on those of the
/// first.
class Pacemaker {
public:
    Pacemaker(const Game& game, const Deck& deck);
    [[nodiscard]] Pace paceFor(const Card& card, SideId side) const;

private:
    const Game& game_;
    std::vector<SideId> dealt_;
    std::optional<SideId> first_;
};

/// The running battle whose cards time the marches: the referee's pick, or else the oldest.
const BattleState* keeperOf(const Campaign& campaign);

/// The phases that a side's foot and horse march in one bound.
Pace paceOfBound(const Campaign& campaign, const Game& game, SideId side);
/// The cards still to come in the bound that is under way, if one is.
const Deck* restOfThisBound(const Campaign& campaign, const Game& game);
/// In which bound from now a column will have marched so many phases, counting one that is under way.
int boundsFor(const Campaign& campaign, const Game& game, const March& march, int phases);

/// "bound 7", with its day if the campaign keeps a calendar.
std::string describeTime(const Campaign& campaign, const Vocabulary& words, int bound);

}  // namespace adjutant
