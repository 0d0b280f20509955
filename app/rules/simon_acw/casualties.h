#pragma once

#include <string>
#include <vector>

#include "rules/simon_acw/rules.h"

// The casualty table, the markers that it places, and the loss test that takes them off.
namespace adjutant::acw {

/// Rolls on the table for `unit`, and puts the marker on its target. `modifiers` start from 0.
const Severity& inflictCasualty(const Scene& scene, const Unit& unit, Unit& target, const Tally& modifiers,
                                Verdict& verdict);

/// The names of the results that it gives to odds.
std::vector<std::string> casualtyResults(const Rules& rules);

std::vector<Marker> casualtiesOn(const Rules& rules, const Unit& unit);
/// What each kind of marker on a unit adds to its enemy's melee score.
Tally valueOfCasualties(const Rules& rules, const Unit& unit);
std::vector<UnitId> markedUnits(const Rules& rules, const Battle& battle);

void testEveryMarkedUnit(const Scene& scene);
Verdict lossTest(const Scene& scene);

}  // namespace adjutant::acw
