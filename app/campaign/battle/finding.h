#pragma once

#include <optional>
#include <vector>

#include "campaign/state/stage.h"

// Finding the battle that an action belongs to.
namespace adjutant {

/// The open battles that a side is in, at one place or anywhere.
std::vector<const BattleState*> battlesOf(const Campaign& campaign, SideId side,
                                          std::optional<PlaceId> place);

/// Refuses unless there is exactly one.
const BattleState& onlyBattle(const Campaign& campaign, const std::vector<const BattleState*>& battles);

/// The open battle at that place, or with none named the only one open.
const BattleState& chosenBattle(const Campaign& campaign, std::optional<PlaceId> place);

std::vector<UnitId> unitsNamed(const ActionSpec& spec, const Arguments& arguments);

/// The open battle that holds all of an action's units, or that an action without units picks.
const BattleState* battleOf(const Campaign& campaign, const BattleAction& action, const Arguments& arguments);

/// That battle with its forces, or else a makeshift one.
Battle assembleFor(const Campaign& campaign, const BattleAction& action, const Arguments& arguments);

/// The table at which an action is taken, as far as its arguments say. None for one that reaches further.
std::optional<PlaceId> tableOf(const Campaign& campaign, const Action& action, const Arguments& arguments);

}  // namespace adjutant
