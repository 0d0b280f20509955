#pragma once

#include "exchange/lists/army_list.h"
#include "exchange/lists/tree.h"

namespace adjutant {

/// BattleScribe's and New Recruit's: the root of the tree is `roster`.
ArmyList readBattleScribe(const Tree& roster);
ArmyList readArmyForge(const Tree& list);
ArmyList readOrbatMapper(const Tree& scenario);
/// None unless some line is indented under another.
std::optional<ArmyList> readOrderOfBattle(std::string_view text, const std::string& file);

}  // namespace adjutant
