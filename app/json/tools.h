#pragma once

#include "campaign/battle/dice_tray.h"
#include "json/values.h"
#include "session/queries/dice_audit.h"
#include "session/queries/forecast.h"
#include "session/queries/players_view.h"

// The results of the table's tools.
namespace adjutant {

Json toJson(const Tray& tray, const Distribution& odds, const BarChart& chart);
Json toJson(const Tray& tray, const LooseThrow& loose);
Json toJson(const Forecast& forecast);
Json toJson(const DiceAudit& audit);
Json toJson(const PlayersView& shown);

}  // namespace adjutant
