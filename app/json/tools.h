#pragma once

#include "campaign/battle/dice_tray.h"
#include "json/values.h"
#include "session/dice_audit.h"
#include "session/forecast.h"
#include "session/players_view.h"

// The results of the table's tools.
namespace adjutant {

Json toJson(const Tray& tray, const Distribution& odds, const BarChart& chart);
Json toJson(const Tray& tray, const LooseThrow& loose);
Json toJson(const Forecast& forecast);
Json toJson(const DiceAudit& audit);
Json toJson(const PlayersView& shown);

}  // namespace adjutant
