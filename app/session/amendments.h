#pragma once

#include <string>
#include <vector>

#include "exchange/armies/importer.h"
#include "exchange/armies/unit_edits.h"
#include "exchange/maps/road_file.h"
#include "exchange/maps/town_file.h"
#include "exchange/rules/house_rules.h"
#include "session/session.h"

// The referee's changes that come from a file or a grid. Each is one step of undo.
namespace adjutant {

/// How a change of rules is known in the history.
inline constexpr const char* ruleChangeAction = "house-rule";

ImportReport importRoster(Session& session, const TableFile& roster, const ImportOptions& options);
RoadReport importRoads(Session& session, const TableFile& roads);
TownReport importTowns(Session& session, const TableFile& towns);
// What those would do.
ImportReport tryRoster(State state, const TableFile& roster, const ImportOptions& options);
RoadReport tryRoads(State state, const TableFile& roads);
TownReport tryTowns(State state, const TableFile& towns);

/// Returns what the log says of it.
std::vector<Line> editUnits(Session& session, const std::string& summary, const std::vector<UnitEdit>& edits);

/// No bytes take the picture away. For one that is so high on the map, places that lie nowhere near are moved
/// onto it.
void setPicture(Session& session, const std::string& bytes, std::optional<int> height = std::nullopt);
void setFlagPicture(Session& session, SideId side, const std::string& bytes);

/// Returns what the log says of it, which is nothing if nothing changed.
std::vector<Line> changeRules(Session& session, const std::vector<RuleEdit>& edits);
/// The rules that a reset goes back to.
RuleBook baseRulesOf(const Store& store);

}  // namespace adjutant
