#include "campaign/time/occasions.h"

#include "campaign/state/options.h"

namespace adjutant {
namespace {

void run(const CampaignRules::Occasion& occasion, Battle battle, int day, Stage& stage) {
    occasion(battle, day, stage.referee);
    battle.id = {};  // the record of a battle that is over stays as it was
    absorb(stage.campaign, battle);
}

Battle wholeCampaign(const Campaign& campaign) {
    Battle all;
    all.forces = allForces(campaign);
    for (const Side& side : campaign.forces.sides) {
        all.sides.push_back({.id = side.id});
    }
    for (const Place& place : campaign.places) {
        all.sites.push_back(campaign.siteOf(place.id));
    }
    return all;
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
    if (occasion && aDay > 0 && bound > 0 && bound % aDay == 0 &&
        std::exchange(campaign.counters["day-ended-in-bound"], bound) != bound) {
        run(occasion, wholeCampaign(campaign), bound / aDay, stage);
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
