#include "rules/own/changes.h"

#include <algorithm>

#include "base/text.h"
#include "model/effects.h"

namespace adjutant::own {
namespace {

using Role = Field::Role;

int clamped(const Moment& moment, const Field& field, int owner, int wanted) {
    if (field.sort == Sort::Word) {
        return wanted != noWord && wanted < std::ssize(field.words) ? wanted
                                                                    : field.get(moment.battle, owner);
    }
    return std::clamp(wanted, field.least,
                      field.length ? field.length(moment.battle.unit(UnitId{owner})) : field.most);
}

std::string kindOfChange(const Field& field, int before, int after) {
    if (field.role == Role::Track) {
        return after < before ? "own-track-off" : "own-track-on";
    }
    if (field.role != Role::State) {
        return "own-count";
    }
    if (field.most > 1) {
        return "own-markers";
    }
    return after != 0 ? "own-state-on" : "own-state-off";
}

}  // namespace

void change(const Moment& moment, const Path& path, int wanted) {
    const Field& field = *path.field;
    const int owner = moment(path.owner);
    const bool isState = field.role == Role::State || field.role == Role::PassingState;
    if (owner == 0 || (isState && moment.battle.unit(UnitId{owner}).removed()) ||
        (field.role == Role::PassingState && !moment.battle.open)) {
        return;
    }
    const int before = field.get(moment.battle, owner);
    field.put(moment.battle, owner, clamped(moment, field, owner, wanted));
    const int after = field.get(moment.battle, owner);
    if (after == before || field.role == Role::PassingState) {
        return;
    }
    const auto shown = [&](int figure) {
        return field.sort == Sort::Word ? Value(field.words.at(static_cast<std::size_t>(figure)))
                                        : Value(figure);
    };
    moment.referee.tell({kindOfChange(field, before, after),
                         subjectOf(moment.battle, path.owner.sort, owner),
                         {{"name", nameOf(moment.battle, path.owner.sort, owner)},
                          {"field", join(split(field.name, "-"), " ")},
                          {"old", shown(before)},
                          {"new", shown(after)},
                          {"amount", std::abs(after - before)}}});
}

void changeBoxes(const Moment& moment, int unit, int amount) {
    if (unit == 0) {
        return;
    }
    Unit& changed = moment.battle.unit(UnitId{unit});
    const auto morale = [&](const Unit& worn) { return moment.playbook.game.sheet(worn).morale; };
    crossOff(changed, -amount, moment.referee, morale);
    if (const int back = std::min(amount, changed.losses()); back > 0) {
        const bool returns = changed.removed();
        changed.strength += back;
        moment.referee.tell({"own-restored", changed.subject(), {{"amount", back}}});
        tellSheet(changed, morale(changed), moment.referee);
        if (returns) {
            moment.referee.tell({"own-returned", changed.subject()});
        }
    }
}

void moveBack(const Moment& moment, int unit, Inches distance) {
    if (unit != 0 && distance.value > 0 && !moment.battle.unit(UnitId{unit}).removed()) {
        fallBack(moment.battle.unit(UnitId{unit}), distance, moment.referee);
        moment.run.verdict.results.emplace_back(UnitId{unit}, fallsBack);
    }
}

void killOfficer(const Moment& moment, int officer) {
    if (officer != 0) {
        byId(moment.battle.forces.officers, OfficerId{officer}).status = OfficerStatus::Killed;
        moment.referee.tell({"own-killed", subjectOf(moment.battle, Sort::Officer, officer)});
    }
}

}  // namespace adjutant::own
