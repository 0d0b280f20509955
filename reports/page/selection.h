#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/view/view.h"

// Choosing which units to print. Only those whose sheets the view holds can be named.
namespace adjutant::reports {

struct UnitChoice {
    enum class Kind { Side, Player, Formation, Place, Unit };
    Kind kind = Kind::Side;
    std::string name;
    /// Of a formation or a unit.
    std::string side;
    /// Of a unit.
    std::string tag;
    std::set<UnitId> units;
};

/// Every side, player, formation or place that has units, or every unit.
std::vector<UnitChoice> unitChoices(const View& view, UnitChoice::Kind kind);

/// The units of any of these, which are named as on the command line. Refuses a name that fits none, or
/// several.
std::set<UnitId> unitsOf(const View& view, UnitChoice::Kind kind, const std::vector<std::string>& names);

/// With only these units and their marches, if any are given. What is known of the enemy stays.
View narrowed(View view, const std::optional<std::set<UnitId>>& units);

}  // namespace adjutant::reports
