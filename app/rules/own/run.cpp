#include "rules/own/run.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/rolling.h"
#include "rules/own/steps.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;

int askFor(const Parameter& choice, const Moment& moment) {
    Question question{
        "own-choice", moment.about, YesNo{}, {{"text", choice.help}, {"argument", choice.name}}};
    if (choice.kind == Kind::Word) {
        question.form = Pick{.options = choice.words};
    } else if (choice.kind == Kind::Number) {
        question.form = Amount{.least = choice.least, .most = choice.most};
    }
    return moment.referee.ask(question).value;
}

void apply(const std::vector<Effect>& effects, Moment& moment) {
    for (const Effect& effect : effects) {
        if (!effect.condition || moment(*effect.condition) != 0) {
            effect.apply(moment);
        }
    }
}

std::vector<Objection> unmetNeeds(const Procedure& procedure, const Frame& frame, bool aboutActor) {
    std::vector<Objection> unmet;
    for (const Need& need : procedure.needs) {
        if (need.aboutActor == aboutActor && need.holds(frame) == 0) {
            unmet.push_back({procedure.id, need.otherwise.text(frame), !aboutActor});
        }
    }
    return unmet;
}

/// Whether whoever should act is not there to do so.
bool lacksActor(const Procedure& procedure, const Moment& moment) {
    if (procedure.arguments.empty() ||
        procedure.arguments.front().parameter.need != Parameter::Need::Required ||
        sortOf(procedure.arguments.front().parameter) <= Sort::Word) {
        return false;
    }
    const int actor = moment.values.front();
    return actor == 0 ||
           (procedure.isByUnit() && moment.battle.unit(UnitId{actor}).removed() != procedure.forTheLost);
}

std::vector<int> actorsFor(const Procedure& procedure, const Battle& battle) {
    std::vector<int> actors;
    const auto take = [&](const auto& items) {
        std::ranges::transform(items, std::back_inserter(actors),
                               [](const auto& item) { return numberOf(item.id); });
    };
    if (procedure.isByUnit()) {
        take(battle.forces.units);
        // A battle has nothing to do with the units that were lost there in an earlier one.
        std::erase_if(actors,
                      [&](int id) { return !battle.roll.empty() && !battle.roll.contains(UnitId{id}); });
    } else if (procedure.isBy(Kind::Side)) {
        take(battle.sides);
    } else if (procedure.isBy(Kind::Formation)) {
        take(battle.forces.formations);
    } else if (procedure.isBy(Kind::Officer)) {
        take(battle.forces.officers);
        std::erase_if(actors, [&](int id) {
            return byId(battle.forces.officers, OfficerId{id}).status != OfficerStatus::Active;
        });
    } else {
        take(battle.sites);
    }
    return actors;
}

}  // namespace

std::vector<int> valuesFor(const Battle& battle, std::vector<int> arguments, int day) {
    const bool hasField = findById(battle.sites, battle.place) != nullptr;
    arguments.insert(arguments.end(), {battle.bound, day, hasField ? numberOf(battle.place) : 0, 0, 0});
    return arguments;
}

std::vector<Objection> barsToActor(const Procedure& procedure, const Frame& frame) {
    std::vector<Objection> bars = unmetNeeds(procedure, frame, true);
    if (procedure.once != nullptr && procedure.once->get(frame.battle, frame.values.front()) != 0) {
        bars.push_back({"once only", fmt::format("{} is already marked {}.",
                                                 nameOf(frame.battle, Sort::Unit, frame.values.front()),
                                                 procedure.once->name)});
    }
    return bars;
}

std::vector<Objection> barsToArguments(const Procedure& procedure, const Frame& frame) {
    return unmetNeeds(procedure, frame, false);
}

Moment Run::momentFor(const Procedure& procedure, const std::vector<int>& arguments) {
    Moment moment{*this, playbook_, battle_, referee_, valuesFor(battle_, arguments, day_)};
    if (!arguments.empty()) {
        moment.about = subjectOf(battle_, sortOf(procedure.arguments.front().parameter), arguments.front());
    }
    if (arguments.size() > 1 && procedure.arguments[1].parameter.kind == Kind::Unit && arguments[1] != 0) {
        moment.about.target = UnitId{arguments[1]};
    }
    return moment;
}

void Run::order(const Procedure& procedure, const std::vector<int>& arguments) {
    Moment moment = momentFor(procedure, arguments);
    for (const auto bars : {barsToActor, barsToArguments}) {
        for (const Objection& objection : bars(procedure, moment.frame())) {
            referee_.object(objection);
        }
    }
    carryOut(procedure, moment, true);
}

void Run::call(const Procedure& procedure, const std::vector<int>& arguments) {
    if (++calls_ > limits::chain) {
        throw Refusal(
            fmt::format("The rules have gone from action to action {} times, and are still at '{}'. Change "
                        "them so that it can end.",
                        limits::chain, procedure.id));
    }
    Moment moment = momentFor(procedure, arguments);
    if (!lacksActor(procedure, moment) && barsToActor(procedure, moment.frame()).empty() &&
        barsToArguments(procedure, moment.frame()).empty()) {
        carryOut(procedure, moment, false);
    }
}

std::vector<int> argumentsFor(const Procedure& procedure, int actor) {
    std::vector<int> arguments(procedure.arguments.size());
    std::ranges::transform(procedure.arguments, arguments.begin(), &Argument::absent);
    arguments.at(0) = actor;
    return arguments;
}

void Run::setOff(Procedure::Runs when, const std::string& track, int unit) {
    for (const Procedure& procedure : playbook_.procedures) {
        if (procedure.runs == when && procedure.track == track) {
            call(procedure, argumentsFor(procedure, unit));
        }
    }
}

void Run::carryOut(const Procedure& procedure, Moment& moment, bool ordered) {
    for (std::size_t index = 0; index < procedure.arguments.size(); ++index) {
        if (moment.values[index] == Argument::unanswered) {
            moment.values[index] = askFor(procedure.arguments[index].parameter, moment);
        }
    }
    if (!procedure.heading.empty()) {
        referee_.tell(
            {ordered ? "own-action" : "own-say", moment.about, procedure.heading.values(moment.frame())});
    }
    if (procedure.once != nullptr && battle_.open) {
        procedure.once->put(battle_, moment.values.front(), 1);
    }
    moment.values.resize(moment.values.size() + procedure.throws.slots);
    takeSteps(procedure.throws, moment);
    if (const Row* row = rollFor(procedure, moment, ordered)) {
        if (procedure.isByUnit()) {
            verdict.results.emplace_back(UnitId{moment.values[procedure.befalls]}, resultName(*row));
        }
        apply(row->effects, moment);
    }
    apply(procedure.effects, moment);
}

void runForEach(const Playbook& playbook, const Procedure& procedure, Battle& battle, Referee& referee,
                const std::function<bool(SideId)>& concerns, int day) {
    if (procedure.arguments.empty()) {
        Run(playbook, battle, referee, day).call(procedure, {});
        return;
    }
    for (const int actor : actorsFor(procedure, battle)) {
        const std::optional<SideId> side =
            subjectOf(battle, sortOf(procedure.arguments.front().parameter), actor).side;
        if (!concerns || !side || concerns(*side)) {
            Run(playbook, battle, referee, day).call(procedure, argumentsFor(procedure, actor));
        }
    }
}

}  // namespace adjutant::own
