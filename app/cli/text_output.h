#pragma once

#include <string>
#include <vector>

#include "session/queries/odds_report.h"
#include "session/session.h"

// Results for a person at a terminal. Each ends with a line break.
namespace adjutant::cli {

std::string toText(const std::vector<Line>& lines);
std::string toText(const Figures& figures);
std::string toText(const Prompt& question);
std::string toText(const Pending& pending);
std::string toText(const Snapshot& snapshot);
std::string toText(const OddsReport& odds);
std::string toText(const ActionSpec& action);
std::string numbered(const LogEntry& entry);

/// The bound, the card and what it allows.
std::string headline(const View& view, const BattleView& battle);

}  // namespace adjutant::cli
