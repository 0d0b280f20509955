#pragma once

#include "rules/simon_ecw/rules.h"

namespace adjutant::ecw {

/// How the defender stands, which its own choices and the Melee Deck can change.
struct Stance {
    bool flanked = false;
    bool inColumn = false;
    bool sheltered = false;
    bool countercharging = false;

    [[nodiscard]] bool exposed() const { return flanked || inColumn; }
    [[nodiscard]] std::string_view exposure() const { return flanked ? "flank" : "column"; }
    auto operator<=>(const Stance&) const = default;
};

/// Two units that have come to blows.
struct Contact {
    Unit& attacker;
    Unit& defender;
    const Stance& stance;

    [[nodiscard]] bool attacks(const Unit& unit) const { return unit.id == attacker.id; }
    [[nodiscard]] Unit& enemyOf(const Unit& unit) const { return attacks(unit) ? defender : attacker; }
};

/// Says whether the unit stands. `fightToCome` keeps back the Command Points that are promised to it.
bool testWithinMelee(const Scene& scene, const Contact& contact, Unit& unit, bool fightToCome);

/// The beaten unit falls back and tests its morale.
void giveWay(const Scene& scene, const Contact& contact, Unit& loser, Inches distance);

}  // namespace adjutant::ecw
