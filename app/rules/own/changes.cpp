#include "rules/own/changes.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/own/limits.h"
#include "rules/own/troops.h"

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
    if (field.role == Role::Trait) {
        return after != 0 ? "own-trait-on" : "own-trait-off";
    }
    if (field.role != Role::State) {
        return "own-count";
    }
    if (field.most > 1) {
        return "own-markers";
    }
    return after != 0 ? "own-state-on" : "own-state-off";
}

void setField(const Moment& moment, const Field& field, Sort sort, int owner, int wanted) {
    const bool isState = field.role == Role::State || field.role == Role::PassingState;
    if ((isState && moment.battle.unit(UnitId{owner}).removed()) ||
        (field.role == Role::PassingState && !moment.battle.open)) {
        return;
    }
    const std::string name = join(split(field.name, "-"), " ");
    if (isState && field.most > 1 && wanted > field.most) {
        moment.run.verdict.caveats.insert(fmt::format(
            "A unit has {} markers for {} at most, so those beyond do not count.", field.most, name));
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
    const bool hasNumber = field.role == Role::Trait && field.most > 1 && after != 0;
    moment.referee.tell({kindOfChange(field, before, after),
                         subjectOf(moment.battle, sort, owner),
                         {{"name", nameOf(moment.battle, sort, owner)},
                          {"field", hasNumber ? fmt::format("{} ({})", name, after) : name},
                          {"old", shown(before)},
                          {"new", shown(after)},
                          {"amount", std::abs(after - before)}}});
    if (field.role == Role::Track && after < before) {
        moment.run.setOff(Procedure::Runs::OnADamagedTrack, field.name, owner);
        if (after == 0) {
            moment.run.setOff(Procedure::Runs::OnAnEmptyTrack, field.name, owner);
        }
    }
}

}  // namespace

void change(const Moment& moment, const Path& path, int wanted) {
    const int owner = moment(path.owner);
    // What a track cannot take goes on to the next, or to the unit's own boxes.
    for (const Field* field = path.field; owner != 0;) {
        setField(moment, *field, path.owner.sort, owner, wanted);
        if (wanted >= 0 || field->overflow.empty()) {
            return;
        }
        if (field->overflow == "boxes") {
            changeBoxes(moment, owner, wanted);
            return;
        }
        field = moment.playbook.glossary.find(Sort::Unit, field->overflow);
        wanted += field->get(moment.battle, owner);
    }
}

void removeUnit(const Moment& moment, int unit) {
    if (unit != 0) {
        Unit& gone = moment.battle.unit(UnitId{unit});
        crossOff(gone, gone.strength, moment.referee, {});
    }
}

void honour(const Moment& moment, int unit, const std::string& title) {
    if (unit == 0) {
        return;
    }
    Unit& honoured = moment.battle.unit(UnitId{unit});
    std::vector<std::string> titles = split(honoured.values.get(outfit::honours), ";");
    if (std::ranges::count(titles, title) == 0 && titles.size() < limits::list) {
        titles.push_back(title);
        honoured.values.set(outfit::honours, join(titles, "; "));
        moment.referee.tell({"own-honour", honoured.subject(), {{"title", title}}});
    }
}

std::vector<int> weaponsOf(const Moment& moment, int unit) {
    const Glossary& glossary = moment.playbook.glossary;
    std::vector<int> carried;
    for (int weapon = 0; unit != 0 && weapon < std::ssize(glossary.weapons); ++weapon) {
        carried.insert(carried.end(),
                       static_cast<std::size_t>(glossary.carries(moment.battle.unit(UnitId{unit}), weapon)),
                       weapon);
    }
    return carried;
}

void changeBoxes(const Moment& moment, int unit, int amount) {
    if (unit == 0) {
        return;
    }
    Unit& changed = moment.battle.unit(UnitId{unit});
    const auto morale = [&](const Unit& worn) { return moment.playbook.game.sheet(worn).morale; };
    const Troops* troops = moment.playbook.troops;
    const bool shakes = troops != nullptr && !troops->shaken.empty();
    const int before = changed.strength;
    crossOff(changed, shakes ? std::min(-amount, before - 1) : -amount, moment.referee, morale);
    if (shakes && before > 1 && changed.strength == 1) {
        moment.referee.tell({"own-state-on",
                             changed.subject(),
                             {{"name", changed.name}, {"field", join(split(troops->shaken, "-"), " ")}}});
    }
    if (troops != nullptr && troops->woundsOf(changed) > 1 && !changed.removed()) {
        if (const int fallen =
                troops->modelsWith(changed, before) - troops->modelsWith(changed, changed.strength);
            fallen > 0) {
            moment.referee.tell({"own-models-off", changed.subject(), {{"amount", fallen}}});
        }
    }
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
