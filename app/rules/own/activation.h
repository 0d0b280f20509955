#pragma once

#include <optional>

#include "engine/referee.h"
#include "model/battle.h"
#include "rules/own/sequence.h"

namespace adjutant::own {

// Who has had his go, in a game where units or officers act one at a time. It is kept among each side's
// counters.

/// The cards of a phase that has one for each unit or officer, or a die for each unit.
std::vector<Stack> stacksFor(const Phase& phase, const Battle& battle, SideId side);

/// Takes out the cards and dice of those that have been lost since the shuffle.
void dropTheLost(const Sequence& sequence, const Battle& battle, Deck& deck);

/// In a phase of alternating units: the side that goes next, if any has a go left.
std::optional<SideId> nextToGo(const Battle& battle, std::optional<SideId> last);

/// Why it is not this unit's or officer's go, though it is its side's.
std::optional<std::string> whyNotItsGo(const Phase& phase, const Battle& battle, const Subject& actor);
void takeTheGo(const Phase& phase, Battle& battle, const Subject& actor);
/// A go that no unit took is spent all the same.
void endTheGo(const Phase& phase, Battle& battle);
void forgetTheGoes(Battle& battle);

void endTheTurn(Battle& battle, Referee& referee);
bool turnHasEnded(const Battle& battle);

}  // namespace adjutant::own
