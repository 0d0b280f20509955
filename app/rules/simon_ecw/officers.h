#pragma once

#include "rules/simon_ecw/rules.h"

namespace adjutant::ecw {

/// An officer who has put himself in danger. The risk is rolled after the test or melee that he aided.
struct Risk {
    OfficerId officer{};
    int stake = 0;
    auto operator<=>(const Risk&) const = default;
};

void diceRatings(const Rules& rules, Officer& officer, Dice& dice);

/// Objects at once to aid that an argument asks for and that cannot be had, so that whether an action is
/// refused never hangs on its dice.
void checkAidAskedFor(const Scene& scene, const Unit& unit, std::string_view argument, int cost);

/// The brigade's officer, if he is there to aid it.
const Officer* officerFor(const Battle& battle, const Unit& unit);

/// Offers him to a unit that must test, and adds what comes of it to the level. `argument` may hold the
/// stake.
std::optional<Risk> offerMoraleAid(const Scene& scene, const Unit& unit, std::string_view argument,
                                   Tally& level);

/// Offers him to a unit whose melee is being resolved, and adds what comes of it to its cards or points.
std::optional<Risk> offerMeleeAid(const Scene& scene, const Unit& unit, std::string_view argument,
                                  Tally& strength);

/// The enemy rolls for him: he deserts to them, is killed, or is safe.
void runRisk(const Scene& scene, const Risk& risk, SideId enemy);

/// What a unit's officer can be asked in a melee, under the names of those two arguments.
std::vector<Question> aidAhead(const Scene& scene, const Unit& unit, std::string_view aid,
                               std::string_view stake);

}  // namespace adjutant::ecw
