#pragma once

#include "rules/own/run.h"

// What effects do, each with its line in the log. An id of 0 is nobody, to whom nothing happens.

namespace adjutant::own {

/// Sets a state, a counter, a rating or a track, as nearly as its limits allow.
void change(const Moment& moment, const Path& path, int wanted);
/// Crosses off boxes, or with a positive amount gives them back.
void changeBoxes(const Moment& moment, int unit, int amount);
void removeUnit(const Moment& moment, int unit);
void honour(const Moment& moment, int unit, const std::string& title);
/// One for each that it still carries.
std::vector<int> weaponsOf(const Moment& moment, int unit);
void moveBack(const Moment& moment, int unit, Inches distance);
void killOfficer(const Moment& moment, int officer);

}  // namespace adjutant::own
