#pragma once

#include "rules/simon_ecw/rules.h"

// The Sequence Deck, and what each of its cards allows.
namespace adjutant::ecw {

/// The campaign's own copy of the deck, and how far each of its cards moves a march.
Deck campaignDeck(const Rules& rules, const std::vector<SideId>& sides);
Pace marchPace(const Card& card);

void openBattle(const Scene& scene);
Verdict drawSequenceCard(const Scene& scene);

// Each gives the rule that stops a unit from doing so now, if one does.
std::optional<Objection> mayNotMove(const Rules& rules, const Battle& battle, const Unit& unit);
std::optional<Objection> mayNotCharge(const Rules& rules, const Battle& battle, const Unit& unit);
std::optional<Objection> mayNotFire(const Battle& battle, const Unit& unit);
std::optional<Objection> mayNotBeChallenged(const Rules& rules, const Battle& battle, const Unit& unit);

/// The first enemy of the unit with a challenge still to make.
std::optional<SideId> challengerOf(const Rules& rules, const Battle& battle, const Unit& unit);

Situation situationOf(const Rules& rules, const Battle& battle);
std::vector<std::string> deckFaults(const Rules& rules, const Battle& battle);

}  // namespace adjutant::ecw
