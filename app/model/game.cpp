#include "model/game.h"

namespace adjutant {

CommonRules CommonRules::read(RuleReader& reader) {
    return {.breakPoint = {reader.number("battle.break-point", 1, 100)},
            .longestAutoBattle = reader.number("battle.longest-automatic", 1, 1000),
            .retreatStart = reader.number("campaign.retreat-start", 0, 100),
            .sight = reader.number("campaign.sight", 0, 1000),
            .mountedSight = reader.number("campaign.mounted-sight", 0, 1000),
            .gaps = reader.number("gaps.count", 1, 9),
            .unitsAGap = reader.number("gaps.units-a-move", 1, 99),
            .army = ArmyRules::read(reader)};
}

const BattleAction& turnActionOf(const GameSpec& game) {
    return *std::ranges::find(game.actions, Remit::Role::MovesOn,
                              [](const BattleAction& action) { return action.remit.role; });
}

}  // namespace adjutant
