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

void openBound(Stage& stage) {
    const int aDay = stage.campaign.options.get(options::boundsADay);
    const int ended = stage.campaign.clock.bound++;
    const CampaignRules::Occasion& occasion = stage.game.spec().campaign->eachDay;
    if (occasion && aDay > 0 && ended > 0 && ended % aDay == 0) {
        run(occasion, wholeCampaign(stage.campaign), ended / aDay, stage);
    }
}

void startCalendar(Campaign& campaign, const GameSpec& game) {
    constexpr int usualDay = 8;
    if (game.campaign->eachDay && campaign.options.get(options::boundsADay) == 0) {
        campaign.options.set(options::boundsADay, usualDay);
    }
}

}  // namespace adjutant
