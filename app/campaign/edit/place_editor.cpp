#include <fmt/format.h>

#include "campaign/battle/finding.h"
#include "campaign/edit/editors.h"
#include "campaign/view/counters.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// An edge with no name is called after its road's far end, and must keep its holder when that is renamed.
void renamePlace(Campaign& campaign, Place& place, const std::string& name) {
    for (const Road& road : campaign.roads) {
        if (!road.touches(place.id) || !(road.from == place.id ? road.toEdge : road.fromEdge).empty()) {
            continue;
        }
        auto& held = byId(campaign.places, road.otherEnd(place.id)).heldEdges;
        if (auto hold = held.extract(place.name); !hold.empty()) {
            hold.key() = name;
            held.insert(std::move(hold));
        }
    }
    place.name = name;
}

class PlaceEditor : public Editor {
public:
    [[nodiscard]] Parameter::Kind kind() const override { return Parameter::Kind::Place; }
    [[nodiscard]] std::vector<Parameter> fields(const GameSpec& game) const override {
        std::vector<Parameter> all{nameField(),
                                   wordParameter("kind", "Troops are shared out among tables",
                                                 {"table", "town", "junction", "meeting"}),
                                   numberParameter("points", "What holding it is worth", 0, 9999),
                                   clearable(coordinateField("x")), clearable(coordinateField("y"))};
        append(all, game.campaign->placeCounters);
        return all;
    }

    [[nodiscard]] std::vector<Parameter> rulings(const GameSpec& game) const override {
        return {
            numberParameter("bound", "The " + game.words.bound + " that its battle has reached", 1, 9999)};
    }

    [[nodiscard]] Values read(const Campaign& campaign, const Game& game,
                              const Target& target) const override {
        const Place& place = byId(campaign.places, PlaceId{target.id});
        Values values{{"name", place.name}, {"kind", place.kind}, {"points", place.points}};
        readCounters(game.spec().campaign->placeCounters, place.counters, values);
        if (place.position) {
            values.put("x", place.position->x);
            values.put("y", place.position->y);
        }
        if (const BattleState* battle = campaign.battleAt(PlaceId{target.id})) {
            values.put("bound", battle->bound);
        }
        return values;
    }

    void write(Campaign& campaign, const Game& game, const Target& target,
               const Values& fields) const override {
        Place& place = byId(campaign.places, PlaceId{target.id});
        renamePlace(campaign, place, fields.find(Key<std::string>{"name"}).value_or(place.name));
        place.kind = fields.find(Key<std::string>{"kind"}).value_or(place.kind);
        place.points = fields.find(Key<int>{"points"}).value_or(place.points);
        writeDeclared(game.spec().campaign->placeCounters, fields, place.counters);
        for (const auto& [name, part] : {std::pair{"x", &MapPoint::x}, {"y", &MapPoint::y}}) {
            if (const auto figure = fields.find(Key<int>{name})) {
                place.position = place.position.value_or(MapPoint{});
                (*place.position).*part = *figure;
            } else if (fields.find(name) != nullptr) {
                place.position.reset();
            }
        }
        if (const auto bound = fields.find(Key<int>{"bound"})) {
            byId(campaign.battles, chosenBattle(campaign, place.id).id).bound = *bound;
        }
    }

    int add(Campaign& campaign, const Game& game, const Values& fields) const override {
        const auto id = campaign.newId<PlaceId>("place");
        campaign.places.put({.id = id});
        write(campaign, game, {numberOf(id)}, fields);
        return numberOf(id);
    }

    void remove(Campaign& campaign, int id) const override {
        const PlaceId place{id};
        const std::string& name = campaign.nameOf(place);
        const SharedList<Unit>& units = campaign.forces.units;
        if (const auto unit = std::ranges::find(units, place, &Unit::place); unit != units.end()) {
            throw Refusal(fmt::format("{} stands at {}. Move its troops elsewhere first.", unit->name, name));
        }
        if (std::ranges::find(campaign.battles, place, &BattleState::place) != campaign.battles.end()) {
            throw Refusal(fmt::format(
                "There has been a battle at {}, so it stays on record. It can be renamed.", name));
        }
        if (campaign.places.size() == 1) {
            throw Refusal(
                fmt::format("{} is the only table, and a campaign needs one. It can be renamed.", name));
        }
        for (const March& march : campaign.marches) {
            if (std::ranges::any_of(march.route,
                                    [&](Leg leg) { return byId(campaign.roads, leg.road).touches(place); })) {
                throw Refusal(fmt::format("{} is marching by way of {}. Redirect it first.",
                                          byId(units, march.units.front()).name, name));
            }
        }
        campaign.sightings.eraseIf([&](const Sighting& seen) {
            return seen.spot.road ? byId(campaign.roads, *seen.spot.road).touches(place)
                                  : seen.spot.place == place;
        });
        campaign.roads.eraseIf([&](const Road& road) { return road.touches(place); });
        for (Officer* officer :
             campaign.forces.officers.editWhere([&](const Officer& each) { return each.place == place; })) {
            officer->place.reset();
        }
        campaign.places.eraseIf([&](const Place& each) { return each.id == place; });
    }
};

}  // namespace

const Editor& placeEditor() {
    static const PlaceEditor editor;
    return editor;
}

}  // namespace adjutant
