#include "campaign/time/occasions.h"

#include "campaign/state/options.h"

namespace adjutant {
namespace {

void run(const CampaignRules::Occasion& occasion, Battle battle, int day, Stage& stage) {
    occasion(battle, day, stage.referee);
    battle.id = {};  // the record of a battle that is over stays as it was
    absorb(stage.campaign, battle);
}

}  // namespace

void runAfterBattle(Stage& stage, const BattleState& battle) {
    if (const CampaignRules::Occasion& occasion = stage.game.spec().campaign->afterBattle) {
        run(occasion, assemble(stage.campaign, battle), 0, stage);
    }
}

void closeBound(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const int aDay = campaign.options.get(options::boundsADay);
    const int bound = campaign.clock.bound;
    const CampaignRules::Occasion& occasion = stage.game.spec().campaign->eachDay;
    if (occasion && !campaign.war.isOn() && aDay > 0 && bound > 0 && bound % aDay == 0 &&
        std::exchange(campaign.counters["day-ended-in-bound"], bound) != bound) {
        run(occasion, assembleEverything(campaign), bound / aDay, stage);
    }
}

void passDays(Stage& stage, int first, int count) {
    const CampaignRules::Occasion& occasion = stage.game.spec().campaign->eachDay;
    for (int day = first; occasion && day < first + count; ++day) {
        run(occasion, assembleEverything(stage.campaign), day, stage);
    }
}

void openBound(Stage& stage) {
    closeBound(stage);
    ++stage.campaign.clock.bound;
}

void startCalendar(Campaign& campaign, const GameSpec& game) {
    constexpr int usualDay = 8;
    if (game.campaign->eachDay && campaign.options.get(options::boundsADay) == 0) {
        campaign.options.set(options::boundsADay, usualDay);
    }
}

}  // namespace adjutant
