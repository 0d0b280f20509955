#pragma once

#include <string>
#include <vector>

#include "campaign/view/revision.h"

// The counters that a rule file keeps on sides, places and units.
namespace adjutant {

/// Adds each counter as it stands in `kept`, which is its start until it is changed.
void readCounters(const std::vector<Parameter>& counters, const Values& kept, Values& values);

/// Puts a unit's on its sheet.
void addCounters(UnitRecord& record, const GameSpec& game);

/// Those that the viewer knows: its own, and those of the places where it stands.
void reviseHoldings(const Revision& revision);

/// Such as "morale 3, supplies 12". Empty if the viewer knows of none.
std::string countersOf(const View& view, Parameter::Kind kind, const std::string& owner);

/// A line for each side and place, such as "Duchy: supplies 12."
std::vector<std::string> describeCounters(const View& view);

}  // namespace adjutant
