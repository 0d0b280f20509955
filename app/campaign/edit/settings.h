#pragma once

#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

// The fields of the campaign itself.
namespace adjutant {

/// Each number is off at 0.
namespace options {
inline constexpr Key<int> boundsADay{"bounds-a-day"};
inline constexpr Key<int> restPhases{"rest-phases"};
inline constexpr Key<int> returningShare{"returning-share"};
inline constexpr Key<int> promotionChance{"promotion-chance"};
inline constexpr Key<std::string> opening{"opening"};
inline constexpr const char* byGaps = "gaps";
}  // namespace options

std::vector<Parameter> optionFields();
std::vector<Parameter> settingFields(const GameSpec& game);
Values readSettings(const Campaign& campaign, const GameSpec& game);
void writeSettings(Campaign& campaign, const GameSpec& game, const Values& fields);

}  // namespace adjutant
