#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/view/view.h"

namespace adjutant::reports {

/// A unit whose sheet the viewer may see. Both point into the view.
struct SheetUnit {
    const UnitView* unit = nullptr;
    const UnitRecord* record = nullptr;
};

/// What one data sheet holds: a formation, or the units that are listed apart.
struct SheetGroup {
    SideId side{};
    std::string title;
    /// Its commander; or, if it has lost him, the one that it lost.
    const Officer* officer = nullptr;
    std::vector<SheetUnit> units;
    /// What follows its side's name: what it is part of, and its points.
    std::string standing;
};

/// A side's sheets, for all its units or for those at one place.
std::vector<SheetGroup> sheetGroups(const View& view, SideId side,
                                    std::optional<PlaceId> place = std::nullopt);

/// Divides each sheet among its players, and brings each player's together. Units that have none come last.
std::vector<SheetGroup> byPlayer(const std::vector<SheetGroup>& groups);

/// One with no name or side, whose sheet is drawn with lines to write on.
UnitView blankUnit(const Sheet& sheet);

/// Its tracks, markers and counters, each in a word or two.
std::vector<std::string> thingsCarried(const Sheet& sheet);

/// Its states, but for those that a marker shows.
std::vector<std::string> unmarkedStates(const UnitRecord& record);

/// Its type and traits, and the formation of a unit that is listed apart.
std::string describeUnit(const View& view, const SheetUnit& entry);

/// Such as "Skill good, reputation poor".
std::string describeRatings(const View& view, const Officer& officer);

}  // namespace adjutant::reports
