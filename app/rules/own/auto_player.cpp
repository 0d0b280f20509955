#include "rules/own/auto_player.h"

#include <algorithm>

#include "model/effects.h"
#include "model/parameters.h"
#include "model/turns.h"
#include "rules/own/orders.h"
#include "rules/own/run.h"
#include "rules/own/turn_order.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;

// Not rules: these only make the demonstration look like an evening's play.
constexpr int weightOfMovingOn = 100;
constexpr Percent oddGround{20};
constexpr int longestRange = 48;
constexpr int attempts = 24;

/// 0 if there is none.
int pickUnit(const Argument& argument, const Battle& battle, int actor, Dice& dice) {
    const std::vector<UnitId> units = standingUnits(battle, [&](const Unit& unit) {
        if (argument.allegiance == Argument::Allegiance::Any) {
            return true;
        }
        const bool friendly = unit.side == battle.unit(UnitId{actor}).side;
        return unit.id != UnitId{actor} && friendly == (argument.allegiance == Argument::Allegiance::Friend);
    });
    return units.empty() ? 0 : numberOf(dice.pick(units));
}

int pickValue(const Argument& argument, const Battle& battle, int actor, int attempt, Dice& dice) {
    const Parameter& parameter = argument.parameter;
    switch (parameter.kind) {
        case Kind::Unit:
            return parameter.need == Parameter::Need::Required || dice.passes(oddGround)
                       ? pickUnit(argument, battle, actor, dice)
                       : 0;
        case Kind::Side:
            return numberOf(dice.pick(battle.sides).id);
        case Kind::Officer:
            return battle.forces.officers.empty() ? 0 : numberOf(dice.pick(battle.forces.officers).id);
        case Kind::Formation:
            return battle.forces.formations.empty() ? 0 : numberOf(dice.pick(battle.forces.formations).id);
        case Kind::Distance:
            // Each refusal brings the models nearer.
            return dice.roll(std::max(1, longestRange * (attempts - attempt - 1) / attempts));
        case Kind::YesNo:
            return dice.passes(oddGround) ? 1 : 0;
        case Kind::Word:
            return dice.roll(static_cast<int>(parameter.words.size())) - 1;
        default:
            return dice.between(parameter.least, parameter.most);
    }
}

std::optional<Proposal> attemptAt(const Procedure& procedure, const Playbook& playbook, const Battle& battle,
                                  int actor, int attempt, Dice& dice) {
    std::vector<int> figures;
    Values arguments;
    for (const Argument& argument : procedure.arguments) {
        const Parameter& parameter = argument.parameter;
        const int figure =
            figures.empty() && actor != 0 ? actor : pickValue(argument, battle, actor, attempt, dice);
        figures.push_back(figure);
        const bool isLost = parameter.kind == Kind::Officer && figure != 0 &&
                            byId(battle.forces.officers, OfficerId{figure}).status != OfficerStatus::Active;
        if (isLost) {
            return std::nullopt;
        }
        if (!isReference(parameter) || figure != 0) {
            arguments.put(parameter.name, valueOf(parameter, figure));
        } else if (parameter.need == Parameter::Need::Required) {
            return std::nullopt;
        }
    }
    const std::vector<int> values = valuesFor(battle, figures);
    if (!barsToArguments(procedure, {battle, values}).empty() ||
        lacksWeapon(procedure, playbook, battle, figures)) {
        return std::nullopt;
    }
    return Proposal{procedure.id, Arguments(arguments)};
}

/// In a game with no actions of its own, losses are entered by hand.
std::optional<Proposal> proposeLoss(const Battle& battle, Dice& dice) {
    const std::vector<UnitId> units = standingUnits(battle, [](const Unit&) { return true; });
    if (units.empty() || dice.roll(2) == 1) {
        return std::nullopt;
    }
    const Unit& unit = battle.unit(dice.pick(units));
    return Proposal{"damage", Arguments({{"unit", numberOf(unit.id)}, {"amount", dice.roll(unit.strength)}})};
}

std::optional<Proposal> proposeOrder(const Battle& battle, const Playbook& playbook,
                                     const std::vector<Opening>& openings, Dice& dice) {
    std::vector<int> weights(openings.size());
    std::ranges::transform(openings, weights.begin(), [](const Opening& opening) {
        return opening.procedure->often * static_cast<int>(opening.actors.size());
    });
    weights.push_back(weightOfMovingOn);
    const std::size_t picked = dice.weighted(weights);
    for (int attempt = 0; picked < openings.size() && attempt < attempts; ++attempt) {
        const Opening& opening = openings[picked];
        const int actor = dice.pick(opening.actors);
        if (std::optional<Proposal> proposal =
                attemptAt(*opening.procedure, playbook, battle, actor, attempt, dice)) {
            return proposal;
        }
    }
    return std::nullopt;
}

}  // namespace

Proposal proposeAction(const Battle& battle, const Sequence& sequence, const Playbook& playbook, Dice& dice) {
    std::optional<Proposal> proposal;
    if (battle.phase) {
        const bool hasOrders =
            std::ranges::count(playbook.procedures, Procedure::Runs::WhenOrdered, &Procedure::runs) > 0;
        proposal = hasOrders ? proposeOrder(battle, playbook, openingsIn(battle, sequence, playbook), dice)
                             : proposeLoss(battle, dice);
    }
    return proposal.value_or(Proposal{.action = sequence.action().name});
}

}  // namespace adjutant::own
