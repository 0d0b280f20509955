#include "rules/own/turn_order.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "model/turns.h"
#include "rules/own/activation.h"
#include "rules/own/orders.h"

namespace adjutant::own {
namespace {

bool isInPhase(const Procedure& procedure, const Battle& battle) {
    return procedure.phases.empty() ||
           (battle.phase && std::ranges::count(procedure.phases, Phase::idOn(*battle.phase)) > 0);
}

/// Why it must wait, though the phase is the right one and is for its side.
std::optional<std::string> whyItWaits(const Sequence& sequence, const Battle& battle, const Subject& actor) {
    const Phase* phase = sequence.find(battle.phase);
    if (turnHasEnded(battle)) {
        return "The turn has ended.";
    }
    return phase != nullptr ? whyNotItsGo(*phase, battle, actor) : std::nullopt;
}

bool isInTurn(const Sequence& sequence, const Procedure& procedure, const Battle& battle,
              const Subject& actor) {
    return procedure.phases.empty() ||
           ((!actor.side || sequence.isFor(battle, *actor.side)) && !whyItWaits(sequence, battle, actor));
}

std::vector<int> actorsFor(const Procedure& procedure, const Battle& battle, const Sequence& sequence,
                           const Playbook& playbook) {
    std::vector<int> actors;
    const auto consider = [&](Sort sort, int id) {
        if (isInTurn(sequence, procedure, battle, subjectOf(battle, sort, id)) &&
            barsTo(procedure, playbook, battle, id).empty()) {
            actors.push_back(id);
        }
    };
    if (procedure.isByUnit()) {
        for (const UnitId unit : standingUnits(battle, [](const Unit&) { return true; })) {
            consider(Sort::Unit, numberOf(unit));
        }
    } else if (procedure.isBy(Parameter::Kind::Side)) {
        for (const BattleSide& side : battle.sides) {
            consider(Sort::Side, numberOf(side.id));
        }
    } else if (procedure.isBy(Parameter::Kind::Officer)) {
        for (const Officer& officer : battle.forces.officers) {
            if (officer.status == OfficerStatus::Active) {
                consider(Sort::Officer, numberOf(officer.id));
            }
        }
    } else if (procedure.isBy(Parameter::Kind::Formation)) {
        for (const Formation& formation : battle.forces.formations) {
            consider(Sort::Formation, numberOf(formation.id));
        }
    } else {
        consider(Sort::Number, 0);
    }
    return actors;
}

std::string describeHands(const Battle& battle, const Playbook& playbook) {
    std::string text;
    for (const DeckRules& deck : playbook.decks) {
        std::vector<std::string> hands;
        hands.reserve(battle.sides.size());
        for (const BattleSide& side : battle.sides) {
            hands.push_back(
                fmt::format("{} {}", battle.forces.nameOf(side.id), cardsHeld(battle, deck, side.id)));
        }
        text += deck.hand > 0 ? fmt::format(" {} cards: {}.", labelFor(deck.id), join(hands)) : "";
    }
    return text;
}

/// The grid has a column for a target, a range and tick boxes.
bool fitsTheGrid(const Procedure& procedure) {
    const auto has = [&](std::size_t index, std::string_view name) {
        return index < procedure.arguments.size() && procedure.arguments[index].parameter.name == name;
    };
    return procedure.once != nullptr && has(0, "unit") && has(1, "target") && has(2, "range");
}

}  // namespace

std::optional<Objection> outOfTurn(const Sequence& sequence, const Procedure& procedure, const Battle& battle,
                                   const Subject& actor) {
    if (!battle.open || procedure.phases.empty()) {
        return std::nullopt;
    }
    if (isInPhase(procedure, battle) && (!actor.side || sequence.isFor(battle, *actor.side))) {
        const std::optional<std::string> reason = whyItWaits(sequence, battle, actor);
        return reason ? std::optional(Objection{"order of play", *reason}) : std::nullopt;
    }
    const std::string_view noun = sequence.byCards ? "card" : "phase";
    const std::string when = battle.phase ? fmt::format("{} the {} {}", sequence.byCards ? "on" : "in",
                                                        titleOf(*battle.phase, battle.forces), noun)
                                          : fmt::format("before the first {}", noun);
    std::string who = actor.side ? battle.forces.nameOf(*actor.side) : "The referee";
    who = actor.unit ? battle.unit(*actor.unit).name : who;
    return Objection{"order of play",
                     fmt::format("{} cannot take the action '{}' {}.", who, procedure.id, when)};
}

std::vector<Opening> openingsIn(const Battle& battle, const Sequence& sequence, const Playbook& playbook) {
    std::vector<Opening> openings;
    for (const Procedure& procedure : playbook.procedures) {
        if (procedure.runs == Procedure::Runs::WhenOrdered && isInPhase(procedure, battle)) {
            openings.push_back({&procedure, actorsFor(procedure, battle, sequence, playbook)});
        }
    }
    return openings;
}

Situation situationOf(const Battle& battle, const Sequence& sequence, const Playbook& playbook) {
    const ActionSpec advance = sequence.action();
    const Phase* phase = sequence.find(battle.phase);
    Situation now{.allows = phase != nullptr ? phase->allows : advance.help + ".", .timely = {advance.name}};
    now.allows =
        turnHasEnded(battle) ? "The turn has ended." : tidy(now.allows + describeHands(battle, playbook));
    if (const auto deck = battle.decks.find(sequenceDeck); deck != battle.decks.end()) {
        Deck left = deck->second;
        dropTheLost(sequence, battle, left);
        now.cardsLeft = (phase != nullptr && phase->endsTurn) || turnHasEnded(battle) ? 0 : left.cardsLeft();
    }
    std::set<UnitId> ready;
    const std::vector<Opening> openings = openingsIn(battle, sequence, playbook);
    for (const auto& [procedure, actors] : openings) {
        now.timely.push_back(procedure->id);
        if (procedure->isByUnit() && !procedure->phases.empty()) {
            now.implied.push_back(procedure->id);
            std::ranges::transform(actors, std::inserter(ready, ready.end()),
                                   [](int id) { return UnitId{id}; });
            now.batch = now.batch.empty() && fitsTheGrid(*procedure) &&
                                (phase == nullptr || phase->each != Phase::Each::Unit)
                            ? procedure->id
                            : now.batch;
        }
    }
    now.ready.assign(ready.begin(), ready.end());
    for (const auto& [procedure, actors] : openings) {
        for (const UnitId unit : now.ready) {
            if (procedure->isByUnit() && std::ranges::count(actors, numberOf(unit)) == 0) {
                now.barred[unit].push_back(procedure->id);
            }
        }
    }
    if (playbook.procedures.empty()) {
        now.timely.emplace_back("throw");
        now.implied = {"damage"};
        now.anyUnit = true;
    }
    return now;
}

}  // namespace adjutant::own
