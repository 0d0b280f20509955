#pragma once

#include <optional>

#include "campaign/state/stage.h"

namespace adjutant {

// What a battle asks of its scenario.

/// Whether the scenario's last bound has been played out.
bool timeIsUp(const Campaign& campaign, const Game& game, const Battle& battle);

/// Keeps where the units stand, as play begins.
void noteDeployment(Campaign& campaign, const Battle& battle);

/// With `ask`, has the referee say who holds each objective. Tells the score, and returns the one side that
/// has most points, if there is one.
std::optional<SideId> judgeObjectives(Stage& stage, const Battle& battle, bool ask);

void tellHolder(Stage& stage, const Feature& objective);

}  // namespace adjutant
