#include "campaign/march/troops.h"

#include <fmt/format.h>

#include "model/parameters.h"

namespace adjutant {

std::vector<Parameter> troopParameters(const GameSpec& game) {
    return {repeatable({"unit", Parameter::Kind::Unit, "Each unit"}),
            {"side", Parameter::Kind::Side, "Or a side's whole force"},
            {"formation", Parameter::Kind::Formation, "Or a whole " + game.words.formation},
            {"from", Parameter::Kind::Place, "Only those of them at this place"}};
}

std::vector<UnitId> troopsNamed(const Stage& stage) {
    const Armies& forces = stage.campaign.forces;
    const std::vector<UnitId> named = stage.arguments.ids<UnitId>("unit");
    const auto formation = stage.arguments.findId<FormationId>("formation");
    const auto side = stage.arguments.findId<SideId>("side");
    const auto from = stage.arguments.findId<PlaceId>("from");
    if (named.empty() && !formation && !side) {
        throw Refusal("Say who is meant, with 'unit', 'formation', or 'side' and 'from'.");
    }
    std::set<UnitId> units(named.begin(), named.end());
    for (const UnitId id : named) {
        const Unit& unit = byId(forces.units, id);
        if (unit.removed()) {
            throw Refusal(fmt::format(
                "{} has left the field, and cannot march. Leave it out, or restore it first.", unit.name));
        }
        if (from && unit.place != from) {
            throw Refusal(fmt::format("{} is not at {}. Check the unit, or leave out 'from'.", unit.name,
                                      stage.campaign.nameOf(*from)));
        }
        if (unit.side != byId(forces.units, named.front()).side) {
            throw Refusal(fmt::format("{} is on another side than {}. Give each side its own order.",
                                      unit.name, byId(forces.units, named.front()).name));
        }
    }
    for (const Unit& unit : forces.units) {
        const bool meant =
            formation ? forces.isWithin(unit.formation, *formation) : named.empty() && unit.side == side;
        if (meant && !unit.removed() && (!from || unit.place == from)) {
            units.insert(unit.id);
        }
    }
    if (units.empty()) {
        throw Refusal(
            fmt::format("{} has no units standing{}.",
                        formation ? byId(forces.formations, *formation).name : forces.nameOf(side.value()),
                        from ? " at " + stage.campaign.nameOf(*from) : ""));
    }
    for (const UnitId unit : units) {
        stage.referee.order(unit);
    }
    return {units.begin(), units.end()};
}

}  // namespace adjutant
