#pragma once

#include "cli/commands.h"

// The referee's tools: house rules, dice, forecasts, the audit and the players' display.
namespace adjutant::cli {

void rollDice(const Call& call);
void showForecast(const Call& call);
void showAudit(const Call& call);
void showDisplay(const Call& call);

}  // namespace adjutant::cli
