#include "rules/own/orders.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/parameters.h"
#include "model/turns.h"
#include "rules/own/chains.h"
#include "rules/own/rolling.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;

void checkUnit(const Procedure& procedure, const Argument& argument, Battle& battle, const Arguments& given) {
    const Unit& target = standingUnit(battle, given, argument.parameter.name);
    if (argument.allegiance == Argument::Allegiance::Any) {
        return;
    }
    const Unit& actor = battle.unit(given.id<UnitId>(procedure.arguments.front().parameter.name));
    if (argument.allegiance == Argument::Allegiance::Enemy) {
        requireEnemies(battle, actor, target);
    } else if (target.side != actor.side || target.id == actor.id) {
        throw Refusal(fmt::format("The {} must be another unit on the side of {}. Choose one that is.",
                                  argument.parameter.name, actor.name));
    }
}

void checkCommand(const Parameter& parameter, const Battle& battle, int id) {
    const Officer* officer =
        parameter.kind == Kind::Officer ? findById(battle.forces.officers, OfficerId{id}) : nullptr;
    if (parameter.kind == Kind::Officer ? officer == nullptr || officer->status != OfficerStatus::Active
                                        : findById(battle.forces.formations, FormationId{id}) == nullptr) {
        throw Refusal(fmt::format("That {} has no troops in this battle, or has been lost. Choose another.",
                                  parameter.name));
    }
}

std::vector<int> valuesGiven(const Procedure& procedure, Battle& battle, const Arguments& given) {
    std::vector<int> values;
    for (const Argument& argument : procedure.arguments) {
        const Value* value = given.values().find(argument.parameter.name);
        if (value != nullptr && argument.parameter.kind == Kind::Unit) {
            checkUnit(procedure, argument, battle, given);
        } else if (value != nullptr &&
                   (argument.parameter.kind == Kind::Officer || argument.parameter.kind == Kind::Formation)) {
            checkCommand(argument.parameter, battle, figureOf(argument.parameter, value));
        }
        values.push_back(value != nullptr ? figureOf(argument.parameter, value) : argument.absent());
    }
    return values;
}

std::optional<Objection> emptyHand(const Procedure& procedure, const Playbook& playbook, const Battle& battle,
                                   const Subject& actor) {
    if (procedure.roll.kind != Roll::Kind::Play || !actor.side ||
        cardsHeld(battle, playbook.decks[procedure.roll.deck], *actor.side) > 0) {
        return std::nullopt;
    }
    return Objection{"cards in hand", fmt::format("{} holds no {} card.", battle.forces.nameOf(*actor.side),
                                                  labelFor(playbook.decks[procedure.roll.deck].id))};
}

Subject actorIn(const Procedure& procedure, const Battle& battle, const std::vector<int>& values) {
    return values.empty() ? Subject{}
                          : subjectOf(battle, sortOf(procedure.arguments.front().parameter), values.front());
}

bool throwsAnything(const Procedure& procedure) {
    const auto throws = [](const std::vector<Effect>& effects) {
        return std::ranges::count(effects, true, &Effect::throwsDice) > 0;
    };
    return procedure.roll.kind != Roll::Kind::None || throws(procedure.effects) ||
           std::ranges::any_of(procedure.rows, throws, &Row::effects) ||
           std::ranges::any_of(procedure.throws.steps,
                               [](const Step& step) { return step.kind != Step::Kind::Value; });
}

std::vector<Gauge> gaugesOf(const Glossary& glossary) {
    std::vector<Gauge> gauges;
    for (const Field& field : glossary.fields.at(Sort::Unit)) {
        if (field.role == Field::Role::State || field.role == Field::Role::Track) {
            gauges.push_back(
                {join(split(field.name, "-"), " "), [get = field.get](const Battle& battle, UnitId unit) {
                     return get(battle, numberOf(unit));
                 }});
        }
    }
    return gauges;
}

void declareOdds(const Procedure& procedure, const Playbook& playbook, BattleAction& action) {
    bool looksAtAHand = false;
    for (const Procedure* reached : reachedFrom(procedure, playbook)) {
        action.hasOdds = action.hasOdds || throwsAnything(*reached);
        looksAtAHand = looksAtAHand || reached->roll.kind == Roll::Kind::Play;
        for (const Row& row : reached->rows) {
            if (std::ranges::count(action.results, resultName(row)) == 0 && resultName(row) != fallsBack) {
                action.results.push_back(resultName(row));
            }
        }
    }
    action.results.emplace_back(fallsBack);
    action.gauges = gaugesOf(playbook.glossary);
    // Odds would give away what is in the hand.
    action.hasOdds = action.hasOdds && !looksAtAHand && procedure.isByUnit();
    action.needsBattle = looksAtAHand || !procedure.phases.empty();
}

/// The first argument is who acts. An action that no unit or side takes is the referee's.
void declareOwners(const Procedure& procedure, BattleAction& action) {
    using Whose = Parameter::Whose;
    for (const Argument& argument : procedure.arguments) {
        Parameter& parameter = action.spec.parameters.emplace_back(argument.parameter);
        if (&argument == procedure.arguments.data()) {
            parameter.whose = parameter.kind == Kind::Side ? Whose::OwnSide : Whose::Own;
        } else if (isReference(parameter) && argument.allegiance != Argument::Allegiance::Friend) {
            parameter.whose = Whose::Anyones;
            parameter.isHostile = argument.allegiance == Argument::Allegiance::Enemy;
        }
    }
    const bool hasActor = !procedure.arguments.empty() && isReference(procedure.arguments.front().parameter);
    action.remit = hasActor ? remits::play : remits::ruling;
}

}  // namespace

std::optional<Objection> lacksWeapon(const Procedure& procedure, const Playbook& playbook,
                                     const Battle& battle, std::span<const int> values) {
    const Glossary& glossary = playbook.glossary;
    for (std::size_t index = 0;
         procedure.isByUnit() && !glossary.weapons.empty() && index < procedure.arguments.size(); ++index) {
        const Unit& unit = battle.unit(UnitId{values.front()});
        if (procedure.arguments[index].parameter.words == glossary.weapons && values[index] >= 0 &&
            glossary.carries(unit, values[index]) == 0) {
            return Objection{
                "weapons",
                fmt::format("{} has no {}.", unit.name,
                            fold(labelFor(glossary.weapons.at(static_cast<std::size_t>(values[index]))))),
                true};
        }
    }
    if (const Throws& throws = procedure.throws;
        throws.eachWeapon && std::ranges::count(values, Argument::unanswered) == 0) {
        std::vector<int> tried = valuesFor(battle, {values.begin(), values.end()});
        const Unit& unit = battle.unit(UnitId{values.front()});
        for (int& weapon = tried.at(throws.firstSlot); weapon < std::ssize(glossary.weapons); ++weapon) {
            if (glossary.carries(unit, weapon) > 0 && (*throws.eachWeapon)({battle, tried}) != 0) {
                return std::nullopt;
            }
        }
        const bool isRanged = std::ranges::any_of(
            procedure.arguments, [](const Argument& each) { return each.parameter.kind == Kind::Distance; });
        return Objection{
            "weapons",
            fmt::format("{} has no weapon that can do that{}.", unit.name, isRanged ? " at that range" : ""),
            true};
    }
    return std::nullopt;
}

std::vector<BattleAction> ordersIn(
    const std::shared_ptr<const Playbook>& playbook, const TurnCheck& outOfTurn,
    const std::function<void(const Procedure&, Battle&, const Subject& actor)>& acts) {
    std::vector<BattleAction> actions;
    for (const Procedure& procedure : playbook->procedures) {
        if (procedure.runs != Procedure::Runs::WhenOrdered) {
            continue;
        }
        BattleAction action{
            .spec = {.name = procedure.id, .help = procedure.help, .shortcut = procedure.shortcut}};
        declareOwners(procedure, action);
        action.rule = [playbook, &procedure, outOfTurn, acts](Battle& battle, const Arguments& given,
                                                              Referee& referee) {
            const std::vector<int> values = valuesGiven(procedure, battle, given);
            const Subject actor = actorIn(procedure, battle, values);
            objectTo(outOfTurn ? outOfTurn(procedure, battle, actor) : std::nullopt, referee);
            objectTo(emptyHand(procedure, *playbook, battle, actor), referee);
            objectTo(lacksWeapon(procedure, *playbook, battle, values), referee);
            if (acts) {
                acts(procedure, battle, actor);
            }
            Run run(*playbook, battle, referee);
            run.order(procedure, values);
            return run.verdict;
        };
        declareOdds(procedure, *playbook, action);
        actions.push_back(std::move(action));
    }
    return actions;
}

std::vector<Objection> barsTo(const Procedure& procedure, const Playbook& playbook, const Battle& battle,
                              int actor) {
    std::vector<int> arguments(procedure.arguments.size());
    if (!arguments.empty()) {
        arguments.front() = actor;
    }
    const std::vector<int> values = valuesFor(battle, arguments);
    std::vector<Objection> bars = barsToActor(procedure, {battle, values});
    if (const std::optional<Objection> none =
            emptyHand(procedure, playbook, battle, actorIn(procedure, battle, arguments))) {
        bars.push_back(*none);
    }
    return bars;
}

}  // namespace adjutant::own
