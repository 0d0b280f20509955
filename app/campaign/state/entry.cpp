#include "campaign/state/entry.h"

#include "campaign/state/options.h"

namespace adjutant {

bool opensByGaps(const Campaign& campaign) {
    return campaign.options.get(options::opening) == options::byGaps;
}

std::optional<int> gapOf(const Unit& unit) {
    return unit.values.find(gapKey);
}

void forgetGap(Values& values) {
    values.erase(gapKey.name);
    values.erase(gapOrderKey.name);
}

bool isYetToEnter(const Campaign& campaign, const Unit& unit) {
    return gapOf(unit) || (opensByGaps(campaign) && unit.place &&
                           std::ranges::count(campaign.battles, unit.place, &BattleState::place) == 0);
}

}  // namespace adjutant
