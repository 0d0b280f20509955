#include "model/effects.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/parameters.h"

namespace adjutant {

void crossOff(Unit& unit, int boxes, Referee& referee,
              const std::function<std::optional<int>(const Unit&)>& morale) {
    const int lost = std::min(boxes, unit.strength);
    if (lost <= 0) {
        return;
    }
    unit.strength -= lost;
    referee.tell({std::string(lossEvent), unit.subject(), {{"amount", lost}}});
    if (unit.removed()) {
        referee.tell({"removed", unit.subject()});
    } else {
        tellSheet(unit, morale(unit), referee);
    }
}

void tellSheet(const Unit& unit, std::optional<int> morale, Referee& referee) {
    Event event{"sheet", unit.subject(), {{"left", unit.strength}}};
    if (morale) {
        event.values.put("morale", *morale);
    }
    referee.tell(event);
}

void fallBack(const Unit& unit, Inches distance, Referee& referee) {
    if (!unit.removed() && distance.value > 0) {
        referee.tell({"fall-back", unit.subject(), {{"distance", distance.value}}});
    }
}

void beginPhase(Battle& battle, const Card& phase, Referee& referee) {
    battle.phase = phase;
    referee.tell({std::string(phaseEvent),
                  {.side = phase.side},
                  {{"card", phase.id}, {"title", titleOf(phase, battle.forces)}, {"bound", battle.bound}}});
}

Unit& standingUnit(Battle& battle, const Arguments& arguments, std::string_view name) {
    Unit& unit = battle.unit(arguments.id<UnitId>(name));
    if (unit.removed()) {
        throw Refusal(
            fmt::format("{} has left the field. Choose another unit, or restore it first.", unit.name));
    }
    return unit;
}

void requireEnemies(const Battle& battle, const Unit& unit, const Unit& target) {
    if (unit.id == target.id) {
        throw Refusal(fmt::format("{} cannot be its own target. Choose an enemy unit.", unit.name));
    }
    if (unit.side == target.side) {
        throw Refusal(fmt::format("{} and {} are on the same side, {}. Choose an enemy unit as the target.",
                                  unit.name, target.name, battle.forces.nameOf(unit.side)));
    }
}

void markForThisPhase(const Battle& battle, Unit& unit, Key<bool> mark) {
    if (battle.open) {
        unit.values.set(mark, true);
    }
}

void objectTo(const std::optional<Objection>& objection, Referee& referee) {
    if (objection) {
        referee.object(*objection);
    }
}

void objectIfOutOfRange(const Unit& unit, Inches range, Inches longest, Referee& referee) {
    if (range > longest) {
        referee.object({"range",
                        fmt::format("{} reaches {}\" at most, and the target is at {}\".", unit.name,
                                    longest.value, range.value),
                        true});
    }
}

std::vector<UnitId> standingUnits(const Battle& battle, const std::function<bool(const Unit&)>& qualify) {
    std::vector<UnitId> units;
    for (const Unit& unit : battle.forces.units) {
        if (!unit.removed() && qualify(unit)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

std::vector<Parameter> firingParameters() {
    return {unitParameter("unit", "The unit that fires"), targetParameter("The unit fired at"),
            required({"range", Parameter::Kind::Distance, "The distance measured"}),
            yesNoParameter("cover", "The target is in cover")};
}

void clearMarks(Battle& battle, std::span<const Key<bool>> marks) {
    for (Unit& unit : battle.forces.units) {
        for (const Key<bool> mark : marks) {
            unit.values.erase(mark.name);
        }
    }
}

Values factsAmong(const Arguments& arguments, std::initializer_list<const char*> facts) {
    Values affirmed;
    for (const char* fact : facts) {
        if (arguments.yes(fact)) {
            affirmed.put(fact, fact);
        }
    }
    return affirmed;
}

std::vector<Modifier> workingFrom(const Throw& die, const Tally& modifiers) {
    if (die.rolled.empty()) {
        return {};
    }
    std::vector<Modifier> working = modifiers.terms();
    working.front().amount = die.rolled.front();
    return working;
}

void refuseUnknownType(const Unit& unit) {
    throw Refusal(fmt::format("{} has the type '{}', which the rules do not have. Set its type again.",
                              unit.name, unit.type));
}

Phrasebook effectPhrases(const Vocabulary& words) {
    return {
        {std::string(phaseEvent), {labelFor(words.bound) + " {bound}: {title}.", Tone::Phase}},
        {std::string(lossEvent),
         {fmt::format("Cross off {{amount|{}|{}}} from {{unit}}.", words.box, words.boxes), Tone::Loss}},
        {"sheet", {"({left} left[, morale {morale}])", Tone::SameLine, Audience::Owner}},
        {"roll-off", {"{side} rolls {roll}."}},
        {"?roll-off", {"{side}: roll off to go first. The highest wins."}},
        {"removed", {"Take {unit} off the table.", Tone::Order}},
        {"fall-back", {"Move {unit} back {distance:distance}.", Tone::Order, Audience::Table, Gesture::Back}},
        {"goes-forward", {"Move {unit} forward {distance:distance}.", Tone::Order}},
        {"ruling", {"Ruling: the referee overrules \"{rule}\". {reason}", Tone::Ruling, Audience::Owner}},
    };
}

}  // namespace adjutant
