#include "campaign/battle/judging.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "engine/sampling_referee.h"
#include "model/positions.h"

namespace adjutant {

void tellHolder(Stage& stage, const Feature& objective) {
    stage.referee.tell({objective.holder ? "objective-held" : "objective-free",
                        {.side = objective.holder},
                        {{"name", objective.name}, {"points", objective.points}}});
}

bool timeIsUp(const Campaign& campaign, const Game& game, const Battle& battle) {
    const int last = byId(campaign.places, battle.place).scenario.lastBound;
    if (last == 0 || battle.bound != last || !battle.phase) {
        return last > 0 && battle.bound > last;
    }
    // Only the rules know where a bound ends.
    Battle next = battle;
    SamplingReferee referee(Dice(0, "time"));
    try {
        turnActionOf(game.spec()).rule(next, {}, referee);
    } catch (const Refusal&) {
        return false;
    }
    return next.bound > last;
}

void noteDeployment(Campaign& campaign, const Battle& battle) {
    Values posts;
    for (const Unit& unit : battle.forces.units) {
        if (const std::optional<Square> square = squareOf(unit)) {
            posts.put(std::to_string(numberOf(unit.id)),
                      tidy(nameOf(*square) + " " + unit.values.get(facingKey)));
        }
    }
    if (posts != byId(std::as_const(campaign.places), battle.place).scenario.deployment) {
        byId(campaign.places, battle.place).scenario.deployment = posts;
    }
}

std::optional<SideId> judgeObjectives(Stage& stage, const Battle& battle, bool ask) {
    Place place = byId(std::as_const(stage.campaign.places), battle.place);
    Pick holders;
    for (const BattleSide& side : battle.sides) {
        holders.options.push_back(battle.forces.nameOf(side.id));
    }
    holders.options.emplace_back("nobody");
    for (Feature& objective : place.scenario.features) {
        if (objective.points > 0 && ask) {
            holders.usual = static_cast<std::size_t>(
                std::ranges::find(battle.sides, objective.holder, &BattleSide::id) - battle.sides.begin());
            const auto chosen = static_cast<std::size_t>(
                stage.referee
                    .ask({"holder",
                          {},
                          holders,
                          {{"objective", objective.name}, {"points", objective.points}}})
                    .value);
            objective.holder =
                chosen < battle.sides.size() ? std::optional(battle.sides[chosen].id) : std::nullopt;
        }
        if (objective.points > 0 && (ask || objective.holder)) {
            tellHolder(stage, objective);
        }
    }
    stage.campaign.places.update(place);
    const auto pointsOf = [&](const BattleSide& side) { return place.scenario.pointsOf(side.id); };
    const auto best = std::ranges::max_element(battle.sides, {}, pointsOf);
    return best != battle.sides.end() && pointsOf(*best) > 0 &&
                   std::ranges::count(battle.sides, pointsOf(*best), pointsOf) == 1
               ? std::optional(best->id)
               : std::nullopt;
}

}  // namespace adjutant
