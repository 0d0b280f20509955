#pragma once

#include "rules/simon_ecw/contact.h"

// What a charged unit may do before the Melee Deck is drawn.
namespace adjutant::ecw {

enum class Reaction { Evade, DefensiveFire, Countercharge, Shelter };

/// Objects at once to any reaction or aid that the arguments ask for and the rules forbid.
void checkReactionsAskedFor(const Scene& scene, const Contact& contact);

/// Whether the defender reacts so: as the arguments say, or else as its player chooses. If it does, it pays.
bool reacts(const Scene& scene, const Contact& contact, Reaction reaction);

/// Those that the charged unit can be asked about.
std::vector<Question> reactionsAhead(const Scene& scene, const Contact& contact);

}  // namespace adjutant::ecw
