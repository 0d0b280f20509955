#include "campaign/battle/share_out.h"

#include "base/refusal.h"
#include "model/positions.h"

namespace adjutant {
namespace {

/// What is shared out as one: a formation, or a unit that is in none.
std::vector<std::pair<std::string, std::vector<Unit*>>> bodiesOf(Forces& forces, SideId side) {
    std::map<std::pair<std::optional<UnitId>, std::optional<FormationId>>, std::vector<Unit*>> groups;
    for (Unit& unit : forces.units) {
        if (unit.side == side && !unit.removed()) {
            groups[{unit.formation ? std::nullopt : std::optional(unit.id), unit.formation}].push_back(&unit);
        }
    }
    std::vector<std::pair<std::string, std::vector<Unit*>>> bodies;
    bodies.reserve(groups.size());
    for (const auto& [key, units] : groups) {
        bodies.emplace_back(key.second ? byId(forces.formations, *key.second).name : units.front()->name,
                            units);
    }
    return bodies;
}

void shareOut(Stage& stage) {
    Campaign& campaign = stage.campaign;
    std::vector<PlaceId> tables;
    Pick pick{.secret = true};
    for (const Place& place : campaign.places) {
        if (place.kind == "table") {
            tables.push_back(place.id);
            pick.options.push_back(place.name);
        }
    }
    if (tables.size() < 2 || campaign.forces.units.empty()) {
        throw Refusal(
            "Sharing out needs some units, and two or more places of the kind 'table'. Add them first.");
    }
    if (!campaign.battles.empty() || !campaign.marches.empty()) {
        stage.referee.object({"setting up", "Troops are shared out only before the first battle or march."});
    }
    // Nothing is moved until every side has chosen, so the screen gives nothing away meanwhile.
    std::vector<std::pair<Event, std::vector<Unit*>>> postings;
    std::vector<PlaceId> chosen;
    for (const Side& side : campaign.forces.sides) {
        for (const auto& [name, units] : bodiesOf(campaign.forces, side.id)) {
            const auto current = std::ranges::find(tables, units.front()->place);
            pick.usual = current != tables.end() ? static_cast<std::size_t>(current - tables.begin()) : 0;
            chosen.push_back(tables.at(static_cast<std::size_t>(
                stage.referee.ask({"posting", {.side = side.id}, pick, {{"body", name}}}).value)));
            postings.push_back(
                {{"posted", {.side = side.id}, {{"body", name}, {"place", campaign.nameOf(chosen.back())}}},
                 units});
        }
    }
    for (std::size_t index = 0; const auto& [event, units] : postings) {
        stage.referee.tell(event);
        for (Unit* unit : units) {
            relocate(*unit, chosen[index]);
        }
        ++index;
    }
    // Where the troops stood before was only where the rosters had put them.
    campaign.sightings.clear();
    for (Place& place : campaign.places) {
        place.holder.reset();
    }
}

}  // namespace

Action shareOutAction() {
    return {{"share-out", "Have each side post its troops to the tables in secret"}, shareOut};
}

}  // namespace adjutant
