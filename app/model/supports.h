#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/game.h"

// The friends that are called to a melee, each given as NAME@DISTANCE.
namespace adjutant {

struct Support {
    UnitId unit{};
    /// From the unit that it would support.
    Inches distance;
};

/// The two parts in a melee, by the names of their arguments.
struct MeleeRole {
    const char* lead;
    const char* supports;
    /// It is for each side to call its own.
    Parameter::Whose whose;
};

inline constexpr MeleeRole attacking{"unit", "attacker-support", Parameter::Whose::Own};
inline constexpr MeleeRole defending{"target", "defender-support", Parameter::Whose::Opponent};

/// A result that odds report.
inline constexpr const char* joinsIn = "joins in";

Parameter supportParameter(const MeleeRole& role, std::string help);

/// In the player's order. Refuses an enemy, the lead unit itself, one that has left the field and one that is
/// named twice.
std::vector<Support> supportsCalled(const Battle& battle, const Arguments& arguments, const MeleeRole& role);

/// The same for one unit.
void requireSupport(const Battle& battle, const Unit& lead, const Unit& unit, bool namedBefore);

void objectIfTooFar(const Battle& battle, const Support& support, Inches reach, Referee& referee);

/// Takes the test that brings a support up, and says whether it comes.
bool callSupport(const Unit& unit, Inches distance, Tally level, Referee& referee);

/// With none, the melee is drawn.
void declareWinner(const Unit* winner, Verdict& verdict, Referee& referee);

/// The wording of those two.
Phrasebook meleePhrases();

/// For a battle that plays itself: has each lead unit call up to `most` friends that are free, from within
/// `reach`.
void callSomeSupports(Values& arguments, const Battle& battle, const std::function<bool(const Unit&)>& isFree,
                      int most, Inches reach, Dice& dice);

}  // namespace adjutant
