#pragma once

#include <optional>
#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `scenario`, `feature`, `objective` and `rematch`.
std::vector<Action> scenarioActions(const GameSpec& game);
Phrasebook scenarioPhrases(const Vocabulary& words);

/// Whether the scenario's last bound has been played out.
bool timeIsUp(const Campaign& campaign, const Game& game, const Battle& battle);

/// Keeps where the units stand, as play begins.
void noteDeployment(Campaign& campaign, const Battle& battle);

/// With `ask`, has the referee say who holds each objective. Tells the score, and returns the one side that
/// has most points, if there is one.
std::optional<SideId> judgeObjectives(Stage& stage, const Battle& battle, bool ask);

/// Adds a feature or changes the one of that name, from the arguments of `feature`.
void writeFeature(Scenario& scenario, const Arguments& arguments);

}  // namespace adjutant
