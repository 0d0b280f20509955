#pragma once

#include <optional>

#include "campaign/view/results.h"
#include "json/values.h"
#include "session/queries/odds_report.h"
#include "session/session.h"

// Actions, their questions, their results and their odds.
namespace adjutant {

Json toJson(const std::optional<Pending>& pending);
Json toJson(const Outcome& outcome);
Json toJson(const LogEntry& entry);
Json toJson(const Result& result);
Json toJson(const Action& action);
Json toJson(const OddsReport& odds);

}  // namespace adjutant
