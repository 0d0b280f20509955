#include "campaign/battle/finding.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/state/entry.h"

namespace adjutant {

std::vector<const BattleState*> battlesOf(const Campaign& campaign, SideId side,
                                          std::optional<PlaceId> place) {
    std::vector<const BattleState*> battles = campaign.openBattles();
    std::erase_if(battles, [&](const BattleState* battle) {
        return findById(battle->sides, side) == nullptr || (place && battle->place != *place);
    });
    return battles;
}

const BattleState& onlyBattle(const Campaign& campaign, const std::vector<const BattleState*>& battles) {
    if (battles.empty()) {
        throw Refusal("No battle has begun. Use 'begin' first.");
    }
    if (battles.size() > 1) {
        std::vector<std::string> places;
        places.reserve(battles.size());
        for (const BattleState* battle : battles) {
            places.push_back(campaign.nameOf(battle->place));
        }
        throw Refusal(fmt::format("Battles are open at {}. Say which with 'place'.", listOf(places, "and")));
    }
    return *battles.front();
}

const BattleState& chosenBattle(const Campaign& campaign, std::optional<PlaceId> place) {
    if (!place) {
        return onlyBattle(campaign, campaign.openBattles());
    }
    const BattleState* battle = campaign.battleAt(place);
    if (battle == nullptr) {
        throw Refusal(fmt::format("No battle has begun at {}. Use 'begin' first.", campaign.nameOf(*place)));
    }
    return *battle;
}

std::vector<UnitId> unitsNamed(const ActionSpec& spec, const Arguments& arguments) {
    std::vector<UnitId> units;
    for (const Parameter& parameter : spec.parameters) {
        if (parameter.kind == Parameter::Kind::Unit) {
            std::ranges::copy(arguments.ids<UnitId>(parameter.name), std::back_inserter(units));
        }
    }
    return units;
}

const BattleState* battleOf(const Campaign& campaign, const BattleAction& action,
                            const Arguments& arguments) {
    const std::vector<UnitId> units = unitsNamed(action.spec, arguments);
    if (units.empty()) {
        const std::optional<PlaceId> place = arguments.findId<PlaceId>("place");
        const bool findable =
            place ? campaign.battleAt(place) != nullptr : campaign.openBattles().size() == 1;
        return action.needsBattle || findable ? &chosenBattle(campaign, place) : nullptr;
    }
    const auto placeOf = [&](UnitId unit) { return byId(campaign.forces.units, unit).place; };
    const bool together =
        std::ranges::all_of(units, [&](UnitId unit) { return placeOf(unit) == placeOf(units.front()); });
    return together ? campaign.battleAt(placeOf(units.front())) : nullptr;
}

Battle assembleFor(const Campaign& campaign, const BattleAction& action, const Arguments& arguments) {
    const BattleState* state = battleOf(campaign, action, arguments);
    const std::vector<UnitId> units = unitsNamed(action.spec, arguments);
    const bool allEntered = std::ranges::none_of(
        units, [&](UnitId unit) { return gapOf(byId(campaign.forces.units, unit)).has_value(); });
    if (state != nullptr && allEntered) {
        return assemble(campaign, *state);
    }
    const auto placeOf = [&](UnitId unit) { return byId(campaign.forces.units, unit).place; };
    const std::optional<PlaceId> place = units.empty() ? std::nullopt : placeOf(units.front());
    const bool atOneTable = place && std::ranges::count(units, place, placeOf) == std::ssize(units);
    return action.seesWholeTable && allEntered && atOneTable ? assembleTable(campaign, *place)
                                                             : assembleMakeshift(campaign, units);
}

std::optional<PlaceId> tableOf(const Campaign& campaign, const Action& action, const Arguments& arguments) {
    if (action.remit.scope != Remit::Scope::Battle) {
        return std::nullopt;
    }
    if (const std::vector<UnitId> units = unitsNamed(action.spec, arguments); !units.empty()) {
        return byId(campaign.forces.units, units.front()).place;
    }
    const auto table = std::ranges::find(action.spec.parameters, true, &Parameter::isTable);
    if (table != action.spec.parameters.end() && arguments.number(table->name)) {
        return arguments.id<PlaceId>(table->name);
    }
    const std::vector<const BattleState*> open = campaign.openBattles();
    return open.size() == 1 && action.remit.role != Remit::Role::Begins ? std::optional(open.front()->place)
                                                                        : std::nullopt;
}

}  // namespace adjutant
