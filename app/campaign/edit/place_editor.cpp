#include <fmt/format.h>

#include "campaign/battle/finding.h"
#include "campaign/edit/editors.h"
#include "campaign/view/counters.h"
#include "campaign/war/players.h"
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

void readTown(const Campaign& campaign, const GameSpec& game, PlaceId place, Values& values) {
    const Town town = campaign.war.town(place);
    const Values all{{"owner", ownerOf(campaign, place)},
                     {"income", town.income},
                     {"walls", town.walls},
                     {"stores", town.stores},
                     {"depot", town.depot ? 1 : 0}};
    writeDeclared(townFields(game), all, values);
}

void writeTown(Campaign& campaign, const GameSpec& game, PlaceId place, const Values& fields) {
    Values own;
    for (const Parameter& field : townFields(game)) {
        if (const Value* value = fields.find(field.name)) {
            own.put(field.name, *value);
        }
    }
    if (const auto owner = own.find(Key<std::string>{"owner"}); owner && !giveTown(campaign, place, *owner)) {
        giveTown(campaign, place, nameOf(findSeat(campaign, *owner), campaign));
    }
    Town town = campaign.war.town(place);
    town.income = own.find(Key<int>{"income"}).value_or(town.income);
    town.walls = own.find(Key<int>{"walls"}).value_or(town.walls);
    town.stores = own.find(Key<int>{"stores"}).value_or(town.stores);
    town.depot = own.find(Key<bool>{"depot"}).value_or(town.depot);
    if (town != campaign.war.town(place)) {
        campaign.war.towns.put(town);
    }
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
        append(all, townFields(game));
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
        readTown(campaign, game.spec(), place.id, values);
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
        writeTown(campaign, game.spec(), place.id, fields);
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

std::vector<Parameter> townFields(const GameSpec& game) {
    constexpr int most = 9999;
    std::vector<Parameter> fields{
        clearable({"owner", Parameter::Kind::Name, "A player or a side"}),
        numberParameter("income", "What it pays its owner each turn", 0, most),
        numberParameter("walls", "How strong its walls are; 0 for none", 0, most),
        numberParameter("stores", "The turns of a siege that it can stand", 0, most),
        yesNoParameter("depot", "Whether supply comes from it")};
    std::erase_if(fields, [&](const Parameter& field) {
        return !game.campaign->war ||
               std::ranges::count(game.campaign->placeCounters, field.name, &Parameter::name) > 0;
    });
    return fields;
}

const Editor& placeEditor() {
    static const PlaceEditor editor;
    return editor;
}

}  // namespace adjutant
