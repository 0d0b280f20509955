#pragma once

#include "rules/simon_ecw/contact.h"

// Foot against foot: the duel with the Impact Deck.
namespace adjutant::ecw {

/// A unit's cards for what it is and whom it fights.
Tally impactCards(const Rules& rules, const Contact& contact, const Unit& unit);

Verdict fightWithCards(const Scene& scene, const Contact& contact, Tally attackerCards, Tally defenderCards);

}  // namespace adjutant::ecw
