#include "rules/own/glossary.h"

#include <algorithm>
#include <array>

#include "model/parameters.h"
#include "rules/own/command_fields.h"
#include "rules/own/section.h"
#include "rules/own/war_fields.h"

namespace adjutant::own {
namespace {

using Role = Field::Role;

template <class Id>
int idOrNone(std::optional<Id> id) {
    return id ? numberOf(*id) : 0;
}

template <class Read>
Field ofUnit(std::string name, const Read& read, Sort sort = Sort::Number) {
    return {std::move(name),
            [read](const Battle& battle, int id) {
                return static_cast<int>(read(battle.unit(UnitId{id}), battle));
            },
            sort};
}

template <class Read>
Field ofPlace(std::string name, Read read, Sort sort = Sort::Number) {
    return {std::move(name),
            [read](const Battle& battle, int id) {
                return static_cast<int>(read(byId(battle.sites, PlaceId{id})));
            },
            sort};
}

int officerOf(const Unit& unit, const Battle& battle) {
    const Officer* officer = unit.formation ? battle.forces.commanderOf(*unit.formation) : nullptr;
    return officer != nullptr ? numberOf(officer->id) : 0;
}

int lostHere(const Unit& unit, const Battle& battle) {
    const auto started = battle.roll.find(unit.id);
    return started != battle.roll.end() ? std::max(0, started->second.started - unit.strength) : 0;
}

/// A place that this battle cannot see is none.
int seen(const Battle& battle, std::optional<PlaceId> place) {
    return place && findById(battle.sites, *place) != nullptr ? numberOf(*place) : 0;
}

int standingUnitsOf(const Battle& battle, int side) {
    return battle.unitsWaitingOf(SideId{side}) +
           static_cast<int>(std::ranges::count_if(battle.forces.units, [&](const Unit& unit) {
               return unit.side == SideId{side} && !unit.removed();
           }));
}

std::map<Sort, std::vector<Field>> standardFields() {
    return {
        {Sort::Unit,
         {ofUnit("boxes", [](const Unit& unit, const Battle&) { return unit.strength; }),
          ofUnit("full", [](const Unit& unit, const Battle&) { return unit.fullStrength; }),
          ofUnit("lost", [](const Unit& unit, const Battle&) { return unit.losses(); }),
          ofUnit("lost-here", lostHere), ofUnit("officer", officerOf, Sort::Officer),
          ofUnit(
              "side", [](const Unit& unit, const Battle&) { return unit.side; }, Sort::Side),
          ofUnit(
              "place", [](const Unit& unit, const Battle& battle) { return seen(battle, unit.place); },
              Sort::Place)}},
        {Sort::Side,
         {{"won", [](const Battle& battle, int id) { return battle.winner == SideId{id} ? 1 : 0; }},
          {"beaten",
           [](const Battle& battle, int id) { return battle.winner && battle.winner != SideId{id} ? 1 : 0; }},
          {"units", standingUnitsOf},
          {"boxes", [](const Battle& battle, int id) { return attritionOf(battle, SideId{id}).left; }}}},
        {Sort::Place,
         {ofPlace("points", [](const Site& site) { return site.points; }),
          ofPlace("fighting", [](const Site& site) { return site.fighting; }),
          ofPlace(
              "holder", [](const Site& site) { return idOrNone(site.holder); }, Sort::Side)}},
        {Sort::Officer,
         {{"side",
           [](const Battle& battle, int id) {
               return numberOf(byId(battle.forces.officers, OfficerId{id}).side);
           },
           Sort::Side}}},
    };
}

/// Where an owner keeps its values. None for a side's battle counters when it is in no battle.
template <class AnyBattle>
auto* valuesOf(AnyBattle& battle, Sort owner, bool ofBattle, int id) {
    if (ofBattle) {
        auto* side = findById(battle.sides, SideId{id});
        return side != nullptr ? &side->values : nullptr;
    }
    switch (owner) {
        case Sort::Unit:
            return &battle.unit(UnitId{id}).values;
        case Sort::Side:
            return &byId(battle.forces.sides, SideId{id}).values;
        case Sort::Place:
            return &byId(battle.sites, PlaceId{id}).counters;
        case Sort::War:
            return battle.war ? &battle.war->counters : nullptr;
        default:
            return &byId(battle.forces.officers, OfficerId{id}).values;
    }
}

Field stored(const Parameter& declared, Sort owner, Role role, bool ofBattle = false) {
    return {.name = declared.name,
            .get =
                [=](const Battle& battle, int id) {
                    const Values* values = valuesOf(battle, owner, ofBattle, id);
                    return figureOf(declared, values != nullptr ? values->find(declared.name) : nullptr);
                },
            .sort = sortOf(declared),
            .words = declared.words,
            .role = role,
            .put =
                [=](Battle& battle, int id, int figure) {
                    if (Values* values = valuesOf(battle, owner, ofBattle, id)) {
                        values->put(declared.name, valueOf(declared, figure));
                    }
                },
            .least = declared.least,
            .most = declared.kind == Parameter::Kind::YesNo ? 1 : declared.most};
}

void addUnitFields(Glossary& glossary, const Game& game) {
    const GameSpec& spec = game.spec();
    const std::vector<std::string> types = idsOf(spec.types);
    Field type = ofUnit(
        "type",
        [types](const Unit& unit, const Battle&) {
            return std::ranges::find(types, unit.type) - types.begin();
        },
        Sort::Word);
    type.words = types;
    glossary.put(Sort::Unit, type);
    for (const auto* declared : {&spec.unitRatings, &spec.unitStates}) {
        for (const Parameter& each : *declared) {
            glossary.put(Sort::Unit, stored(each, Sort::Unit, Role::Fixed));
        }
    }
    for (const std::string& trait : spec.traits) {
        glossary.put(Sort::Unit, ofUnit(trait, [trait](const Unit& unit, const Battle&) {
                         return unit.traits.contains(trait);
                     }));
    }
    glossary.put(Sort::Unit, ofUnit("mounted", [&game](const Unit& unit, const Battle&) {
                     return game.isMounted(unit);
                 }));
    glossary.put(Sort::Unit, ofUnit("artillery", [&game](const Unit& unit, const Battle&) {
                     return game.isArtillery(unit);
                 }));
    if (glossary.find(Sort::Unit, "morale") != nullptr) {
        glossary.put(Sort::Unit, ofUnit("morale", [&game](const Unit& unit, const Battle&) {
                         return game.sheet(unit).morale.value_or(0);
                     }));
    }
}

}  // namespace

std::string_view nounFor(Sort sort) {
    constexpr std::array<std::string_view, 11> nouns{
        "a number", "a distance", "a throw of dice", "a word",      "a unit",  "a side",
        "a place",  "an officer", "the war",         "a formation", "a weapon"};
    return nouns.at(static_cast<std::size_t>(sort));
}

const Field* Glossary::find(Sort owner, const std::string& name) const {
    const auto list = fields.find(owner);
    if (list == fields.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find(list->second, name, &Field::name);
    return found != list->second.end() ? &*found : nullptr;
}

std::vector<std::string> Glossary::namesFor(Sort owner) const {
    std::vector<std::string> names;
    if (const auto list = fields.find(owner); list != fields.end()) {
        std::ranges::transform(list->second, std::back_inserter(names), &Field::name);
    }
    return names;
}

void Glossary::put(Sort owner, Field field) {
    std::erase_if(fields[owner], [&](const Field& old) { return old.name == field.name; });
    fields[owner].push_back(std::move(field));
}

Glossary glossaryOf(const Game& game) {
    const GameSpec& spec = game.spec();
    Glossary glossary{.fields = standardFields()};
    addCommandFields(glossary);
    if (const std::optional<WarRules>& war = spec.campaign->war) {
        addWarFields(glossary, *war);
        for (const Parameter& counter : war->counters) {
            glossary.put(Sort::War, stored(counter, Sort::War, Role::Counter));
        }
    }
    addUnitFields(glossary, game);
    for (const Parameter& rating : spec.officerRatings) {
        glossary.put(Sort::Officer, stored(rating, Sort::Officer, Role::Rating));
    }
    for (const Parameter& option : spec.sideOptions) {
        glossary.put(Sort::Side, stored(option, Sort::Side, Role::Fixed));
    }
    for (const Parameter& counter : spec.counters) {
        glossary.put(Sort::Side, stored(counter, Sort::Side, Role::Counter, true));
    }
    for (const auto& [owner, counters] : {std::pair{Sort::Unit, &spec.campaign->unitCounters},
                                          {Sort::Side, &spec.campaign->sideCounters},
                                          {Sort::Place, &spec.campaign->placeCounters}}) {
        for (const Parameter& counter : *counters) {
            glossary.put(owner, stored(counter, owner, Role::Counter));
        }
    }
    return glossary;
}

bool isStandardField(Sort owner, const std::string& name) {
    static const Glossary standard{.fields = standardFields()};
    return standard.find(owner, name) != nullptr || name == "type" || name == "name";
}

int figureOf(const Parameter& declared, const Value* value) {
    if (const auto* word = std::get_if<std::string>(value)) {
        const auto found = std::ranges::find(declared.words, *word);
        return found != declared.words.end() ? static_cast<int>(found - declared.words.begin()) : 0;
    }
    return value != nullptr ? std::get<int>(*value) : declared.usual;
}

Value valueOf(const Parameter& declared, int figure) {
    return declared.words.empty() ? Value(figure)
                                  : Value(declared.words.at(static_cast<std::size_t>(figure)));
}

Sort sortOf(const Parameter& declared) {
    switch (declared.kind) {
        case Parameter::Kind::Unit:
            return Sort::Unit;
        case Parameter::Kind::Side:
            return Sort::Side;
        case Parameter::Kind::Place:
            return Sort::Place;
        case Parameter::Kind::Officer:
            return Sort::Officer;
        case Parameter::Kind::Formation:
            return Sort::Formation;
        case Parameter::Kind::Distance:
            return Sort::Distance;
        case Parameter::Kind::Word:
            return Sort::Word;
        default:
            return Sort::Number;
    }
}

Subject subjectOf(const Battle& battle, Sort sort, int id) {
    switch (id != 0 ? sort : Sort::Number) {
        case Sort::Unit:
            return battle.unit(UnitId{id}).subject();
        case Sort::Side:
            return {.side = SideId{id}};
        case Sort::Place:
            return {.side = byId(battle.sites, PlaceId{id}).holder};
        case Sort::Formation:
            return {.side = byId(battle.forces.formations, FormationId{id}).side};
        case Sort::Officer:
            return {.side = byId(battle.forces.officers, OfficerId{id}).side, .officer = OfficerId{id}};
        default:
            return {};
    }
}

std::string nameOf(const Battle& battle, Sort sort, int id) {
    if (id == 0) {
        return sort == Sort::Place ? "the road" : "nobody";
    }
    switch (sort) {
        case Sort::Unit:
            return battle.unit(UnitId{id}).name;
        case Sort::Side:
            return battle.forces.nameOf(SideId{id});
        case Sort::Place:
            return byId(battle.sites, PlaceId{id}).name;
        case Sort::War:
            return "The war";
        case Sort::Formation:
            return byId(battle.forces.formations, FormationId{id}).name;
        default:
            return byId(battle.forces.officers, OfficerId{id}).name;
    }
}

}  // namespace adjutant::own
