#pragma once

#include "rules/simon_ecw/rules.h"

namespace adjutant::ecw {

/// Says whether the unit stands.
bool testMoraleUnaided(const Scene& scene, Unit& unit);

/// A test with the offer of an officer's aid. `enemy` rolls for his risk, and gets him if he deserts.
bool testMorale(const Scene& scene, Unit& unit, std::optional<SideId> enemy, std::string_view stake = "aid");

Verdict morale(const Scene& scene);
Verdict challenge(const Scene& scene);

}  // namespace adjutant::ecw
