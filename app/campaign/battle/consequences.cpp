#include "campaign/battle/consequences.h"

#include <algorithm>

#include "campaign/state/assembly.h"

namespace adjutant {

namespace {

struct Loss {
    Subject who;
    std::optional<PlaceId> place;
};

std::vector<Loss> lossesSince(const Campaign& before, const Campaign& now) {
    std::vector<Loss> losses;
    now.forces.units.eachChangeSince(before.forces.units, [&](const Unit* old, const Unit* unit) {
        if (old != nullptr && unit != nullptr && !old->removed() && unit->removed()) {
            losses.push_back({unit->subject(), unit->place});
        }
    });
    now.forces.officers.eachChangeSince(
        before.forces.officers, [&](const Officer* old, const Officer* officer) {
            if (old != nullptr && officer != nullptr && old->status == OfficerStatus::Active &&
                officer->status != OfficerStatus::Active) {
                losses.push_back({{.side = old->side, .officer = old->id}, old->place});
            }
        });
    return losses;
}

void runForLoss(Stage& stage, const Loss& loss) {
    const auto holds = [&](const Battle& battle) {
        return loss.who.unit ? findById(battle.forces.units, *loss.who.unit) != nullptr
                             : findById(battle.forces.officers, loss.who.officer.value()) != nullptr;
    };
    const BattleState* open = stage.campaign.battleAt(loss.place);
    Battle battle = open != nullptr ? assemble(stage.campaign, *open) : Battle{};
    if (holds(battle)) {
        stage.battle = stage.battle.value_or(battle.id);
    } else {
        battle = assembleEverything(stage.campaign);
    }
    if (holds(battle)) {
        stage.game.spec().campaign->afterLoss(battle, loss.who, stage.referee);
        absorb(stage.campaign, battle);
    }
}

void tellDefeats(Stage& stage, const Campaign& before, const BattleState& state) {
    const auto& defeatOf = stage.game.spec().defeatOf;
    const Battle now = assemble(stage.campaign, state);
    const BattleState* old = before.battles.find(state.id);
    for (const BattleSide& side : now.sides) {
        const std::optional<std::string> reason = defeatOf(now, side.id);
        if (reason && (old == nullptr || findById(old->sides, side.id) == nullptr ||
                       !defeatOf(assemble(before, *old), side.id))) {
            stage.referee.tell({"side-defeated", {.side = side.id}, {{"reason", *reason}}});
        }
    }
}

}  // namespace

void followUpLosses(Stage& stage, const Campaign& before) {
    const GameSpec& game = stage.game.spec();
    if (game.campaign->afterLoss) {
        // Each is mourned once, so rules that bring one back and lose it again still come to an end.
        std::vector<Subject> mourned;
        for (std::size_t count = 1; count != mourned.size();) {
            count = mourned.size();
            for (const Loss& loss : lossesSince(before, stage.campaign)) {
                if (std::ranges::count(mourned, loss.who) == 0) {
                    mourned.push_back(loss.who);
                    runForLoss(stage, loss);
                }
            }
        }
    }
    if (const BattleState* state = game.defeatOf && stage.battle
                                       ? std::as_const(stage.campaign.battles).find(*stage.battle)
                                       : nullptr;
        state != nullptr && state->open) {
        tellDefeats(stage, before, *state);
    }
}

}  // namespace adjutant
