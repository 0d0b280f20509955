#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/view/view.h"
#include "exchange/tables/table_file.h"

// A game's roster: its columns, and its rows as a campaign has them.
namespace adjutant {

inline constexpr const char* lossesColumn = "losses";
inline constexpr const char* officerStatusColumn = "officer-status";

/// The columns that describe the unit itself, in the order of an export.
std::vector<Parameter> unitColumns(const GameSpec& game);
/// Those of its formation's officer, but for his name.
std::vector<Parameter> officerColumns(const GameSpec& game);
/// Those that belong to its side.
std::vector<Parameter> sideColumns(const GameSpec& game);

/// False if the rule file has taken the name of the column that says so.
bool nestsFormations(const GameSpec& game);
TableShape rosterShape(const GameSpec& game);

/// A roster's rows, before their values are read.
TableFile parseRoster(std::string_view text, const std::string& file, const GameSpec& game);

struct Roster {
    /// Only those that some row fills.
    std::vector<std::string> columns;
    /// The units, then the officers and formations that have none. Blank cells are left out.
    std::vector<Values> rows;
    int units = 0;
};

struct RosterChoice {
    /// With none, every side that the view knows in full.
    std::optional<SideId> side;
    /// As before its first battle: with no losses, and no officer lost.
    bool fresh = false;
};

/// A unit's cells, by `unitColumns`. It must be one that the view knows in full.
Values rowOf(const View& view, const GameSpec& game, const UnitView& unit);

Roster rosterOf(const View& view, const GameSpec& game, const RosterChoice& choice = {});

}  // namespace adjutant
