#pragma once

#include <optional>
#include <vector>

#include "campaign/state/campaign.h"
#include "campaign/state/options.h"
#include "model/game.h"

// The fields of the campaign itself.
namespace adjutant {

std::vector<Parameter> optionFields();
std::vector<Parameter> settingFields(const GameSpec& game);
/// A side learns only who throws its own dice.
Values readSettings(const Campaign& campaign, const GameSpec& game, std::optional<SideId> viewer = {});
void writeSettings(Campaign& campaign, const GameSpec& game, const Values& fields);

}  // namespace adjutant
