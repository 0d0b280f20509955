#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/view/board_view.h"
#include "support/matchers.h"
#include "support/skirmish.h"

// Setting up and reading positions in the games that have a board.
namespace adjutant::testing {

using RuleChanges = std::map<std::string, RuleValue>;

RuleBook changedRules(const std::string& game, const RuleChanges& changes);

/// Rows of side, name, type, square, facing, stands, traits. Those at the end can be left off.
Skirmish sweetField(const std::string& rows, const RuleBook& book = builtInRules("sweet-ancients"),
                    std::int64_t seed = 1);
/// Rows of side, name, type, square, steps, wing.
Skirmish russellField(const std::string& rows, const RuleBook& book = builtInRules("russell-ancients"),
                      std::int64_t seed = 1);

/// Begins the battle with the first side to move, if need be, and goes on to the next phase of that name.
void goToPhase(Skirmish& field, const std::string& title);

std::vector<std::string> gamesWhere(bool (*qualifies)(const RuleBook&));

/// Whether a key is one that every game has, and that every_key_test.cpp tries for all of them.
bool isCommonKey(const std::string& key);

/// Empty if it has none.
std::string squareNameOf(const Skirmish& field, std::string_view unit);
Prospects prospectsFor(const Skirmish& field, const std::string& arguments);
std::vector<std::string> namesOf(const Skirmish& field, const std::vector<UnitId>& units);
/// The names of the units that have left the field.
std::vector<std::string> fallenIn(const Skirmish& field);

}  // namespace adjutant::testing
