#include "campaign/battle/aftermath.h"

#include "campaign/march/columns.h"
#include "campaign/state/options.h"
#include "campaign/time/occasions.h"
#include "engine/asking.h"
#include "model/effects.h"

namespace adjutant {
namespace {

void recordService(Stage& stage, const BattleState& battle) {
    for (const auto& [unit, part] : battle.roll) {
        const Subject about = serviceOf(stage.campaign, unit);
        const std::string decided = about.side == battle.winner ? "victory" : "defeat";
        stage.referee.tell({"record-battle",
                            about,
                            {{"place", stage.campaign.nameOf(battle.place)},
                             {"outcome", battle.winner ? decided : "draw"}}});
    }
}

void stragglersReturn(Stage& stage, const BattleState& battle) {
    const int share = stage.campaign.options.get(options::returningShare);
    for (const auto& [id, part] : battle.roll) {
        Unit& unit = byId(stage.campaign.forces.units, id);
        const int back = (part.started - part.left) * share / 100;
        if (const int amount = std::min(back, unit.losses()); amount > 0 && !unit.removed()) {
            unit.strength += amount;
            stage.referee.tell({"stragglers", unit.subject(), {{"amount", amount}}});
            tellSheet(unit, stage.game.sheet(unit).morale, stage.referee);
        }
    }
}

void officersImprove(Stage& stage, const BattleState& battle) {
    const Percent chance{stage.campaign.options.get(options::promotionChance)};
    for (const Officer& officer : stage.campaign.forces.officers) {
        const std::vector<Parameter>& ratings = stage.game.spec().officerRatings;
        // A rating's first word is its best.
        const auto weak = std::ranges::find_if(ratings, [&](const Parameter& rating) {
            return !rating.words.empty() &&
                   officer.values.get(Key<std::string>{rating.name}) != rating.words.front();
        });
        if (chance.value == 0 || officer.side != battle.winner || officer.place != battle.place ||
            officer.status != OfficerStatus::Active || weak == ratings.end()) {
            continue;
        }
        const Subject about{.side = officer.side, .officer = officer.id};
        const TestResult test = percentTest(stage.referee, "promotion", about, chance);
        if (test.passed) {
            byId(stage.campaign.forces.officers, officer.id).values.put(weak->name, weak->words.front());
        }
        stage.referee.tell(
            {.kind = test.passed ? "promoted" : "not-promoted",
             .about = about,
             .values = {{"rating", weak->name}, {"grade", weak->words.front()}, {"level", chance.value}},
             .dice = test.dice});
    }
}

void leaveOrSurrender(Stage& stage, PlaceId place, SideId side) {
    Campaign& campaign = stage.campaign;
    const std::vector<Leg> ways = waysOut(campaign, place);
    if (ways.empty()) {
        return;
    }
    const Values where{{"place", campaign.nameOf(place)}};
    if (!std::ranges::all_of(ways, [&](Leg leg) {
            return isHeldAgainst(campaign, byId(campaign.roads, leg.road), place, side);
        })) {
        byId(campaign.places, place).mustLeave.insert(side);
        stage.referee.tell({"must-leave", {.side = side}, where});
        return;
    }
    stage.referee.tell({"surrenders", {.side = side}, where});
    for (const Unit* unit : campaign.unitsAt({place})) {
        if (unit->side == side && !unit->removed()) {
            byId(campaign.forces.units, unit->id).strength = 0;
            stage.referee.tell({"record-surrenders", unit->subject(), where});
        }
    }
}

}  // namespace

void playAftermath(Stage& stage, const BattleState& battle) {
    recordService(stage, battle);
    stragglersReturn(stage, battle);
    officersImprove(stage, battle);
    runAfterBattle(stage, battle);
    for (const SideId side : stage.campaign.sidesAt(battle.place)) {
        // A war has retreats of its own.
        if (battle.winner && side != battle.winner && !stage.campaign.war.isOn()) {
            leaveOrSurrender(stage, battle.place, side);
        }
    }
}

}  // namespace adjutant
