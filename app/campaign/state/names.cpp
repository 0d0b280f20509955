#include "campaign/state/names.h"

#include <cctype>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/state/entry.h"
#include "model/parameters.h"
#include "model/phrases.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

struct Named {
    int id = 0;
    std::string_view name;
    std::optional<SideId> side;
};

template <class Items>
std::vector<Named> namedIn(const Items& items) {
    std::vector<Named> named;
    for (const auto& item : items) {
        named.push_back({numberOf(item.id), item.name});
        if constexpr (requires { item.side; }) {
            named.back().side = item.side;
        }
    }
    return named;
}

template <class Visit>
auto withItems(const Campaign& campaign, Kind kind, const Visit& visit) {
    switch (kind) {
        case Kind::Unit:
            return visit(campaign.forces.units);
        case Kind::Officer:
            return visit(campaign.forces.officers);
        case Kind::Side:
            return visit(campaign.forces.sides);
        case Kind::Formation:
            return visit(campaign.forces.formations);
        default:
            return visit(campaign.places);
    }
}

std::vector<Named> everyOne(const Campaign& campaign, Kind kind) {
    return withItems(campaign, kind, [](const auto& items) { return namedIn(items); });
}

Named theOne(const Campaign& campaign, Kind kind, int id) {
    return withItems(campaign, kind, [&](const auto& items) {
        return namedIn(std::span(&byId(items, decltype(items.front().id){id}), 1)).front();
    });
}

std::vector<std::string> namesIn(const std::vector<Named>& named) {
    std::vector<std::string> names;
    names.reserve(named.size());
    for (const Named& each : named) {
        names.emplace_back(each.name);
    }
    return names;
}

/// A name that two sides share is shown as SIDE/NAME, which is how to type it.
std::vector<std::string> distinctNames(const Campaign& campaign, const std::vector<Named>& named) {
    std::map<std::string, int> uses;
    for (const Named& each : named) {
        ++uses[fold(each.name)];
    }
    std::vector<std::string> names = namesIn(named);
    for (std::size_t index = 0; index < named.size(); ++index) {
        if (const std::optional<SideId> side = named[index].side; side && uses[fold(names[index])] > 1) {
            names[index] = campaign.forces.nameOf(*side) + "/" + names[index];
        }
    }
    return names;
}

std::string_view nounFor(Kind kind) {
    return kindName({.kind = kind});
}

/// The unit that has this tag, and then any others that are named so.
std::vector<const Unit*> unitsForTag(const Campaign& campaign, std::string_view typed,
                                     std::optional<SideId> within) {
    const std::string plain = fold(typed);
    const Unit* tagged = campaign.unitTagged(plain.substr(plain.starts_with(onlyATag) ? 1 : 0));
    if (tagged == nullptr || (within && tagged->side != within)) {
        return {};
    }
    std::string capitals = plain;
    std::ranges::transform(plain, capitals.begin(),
                           [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
    std::vector<const Unit*> units = campaign.unitsNamed({plain, labelFor(plain), capitals});
    std::erase_if(units,
                  [&](const Unit* unit) { return unit == tagged || (within && unit->side != within); });
    units.insert(units.begin(), tagged);
    return units;
}

[[noreturn]] void refuseTagOrName(const Campaign& campaign, const Unit& tagged, const Unit& named) {
    throw Refusal(
        fmt::format("'{0}' is the tag of {1}/{2}, and the name of {3}/{4}. Say {5}{0} for the first, or "
                    "{3}/{4} for the second.",
                    tagged.tag, campaign.forces.nameOf(tagged.side), tagged.name,
                    campaign.forces.nameOf(named.side), named.name, onlyATag));
}

/// After SIDE/ a name comes before a tag.
int findAfterSide(const Campaign& campaign, Kind kind, std::string_view typed, SideId side) {
    const std::vector<const Unit*> units =
        kind == Kind::Unit ? unitsForTag(campaign, typed, side) : std::vector<const Unit*>{};
    return units.empty() ? findNamed(campaign, kind, typed, side) : numberOf(units.back()->id);
}

}  // namespace

int findNamed(const Campaign& campaign, Kind kind, std::string_view typed, std::optional<SideId> within) {
    if (kind == Kind::Unit) {
        const std::vector<const Unit*> units = unitsForTag(campaign, typed, within);
        if (units.size() > 1) {
            refuseTagOrName(campaign, *units.front(), *units.back());
        }
        if (!units.empty()) {
            return numberOf(units.front()->id);
        }
    }
    // The window names its table in full with every card, and folding a thousand names is slow.
    if (const auto exact = std::ranges::find(campaign.places, typed, &Place::name);
        kind == Kind::Place && exact != campaign.places.end()) {
        return numberOf(exact->id);
    }
    std::vector<Named> named = everyOne(campaign, kind);
    std::erase_if(named, [&](const Named& each) { return within && each.side && each.side != within; });
    const std::vector<std::size_t> matches = matchNames(typed, namesIn(named));

    // A name may hold a slash of its own, so SIDE/NAME is tried only when the whole text finds nothing.
    for (std::size_t slash = typed.find('/'); matches.empty() && slash != std::string_view::npos;
         slash = typed.find('/', slash + 1)) {
        const auto sides = matchNames(typed.substr(0, slash), namesIn(everyOne(campaign, Kind::Side)));
        if (sides.size() == 1 && kind != Kind::Side && kind != Kind::Place) {
            if (const SideId side = campaign.forces.sides[sides.front()].id; !within || side == within) {
                return findAfterSide(campaign, kind, typed.substr(slash + 1), side);
            }
        }
    }
    if (matches.empty() && kind == Kind::Unit) {
        // The refusal lists them, and may be read by the enemy.
        std::erase_if(named, [&](const Named& each) {
            return isYetToEnter(campaign, byId(campaign.forces.units, UnitId{each.id}));
        });
    }
    return named[onlyMatch(matches, typed, distinctNames(campaign, named), nounFor(kind))].id;
}

SideId findSide(const Campaign& campaign, std::string_view typed) {
    return SideId{findNamed(campaign, Kind::Side, typed)};
}

PlaceId findPlace(const Campaign& campaign, std::string_view typed) {
    return PlaceId{findNamed(campaign, Kind::Place, typed)};
}

Value readArgument(const Campaign& campaign, const Parameter& parameter, std::string_view typed,
                   std::optional<SideId> within) {
    if (!isReference(parameter) || tidy(typed).empty()) {
        return readValue(parameter, typed, campaign.scale);
    }
    if (parameter.clearable && fold(typed) == "none") {
        return "";
    }
    const std::optional<Square> square = parameter.columns > 0 ? squareNamed(tidy(typed)) : std::nullopt;
    const auto isSoNamed = [plain = fold(typed)](const Unit& unit) {
        return unit.tag == plain || (unit.name.size() == plain.size() && fold(unit.name) == plain);
    };
    if (square && std::ranges::none_of(campaign.forces.units, isSoNamed)) {
        requireOnBoard({parameter.columns, parameter.rows}, *square);
        return nameOf(*square);
    }
    return findNamed(campaign, parameter.kind, typed, within);
}

std::string writeArgument(const Campaign& campaign, const Parameter& parameter, const Value& value) {
    const int* id = std::get_if<int>(&value);
    return id != nullptr && isReference(parameter) ? std::string(theOne(campaign, parameter.kind, *id).name)
                                                   : writeValue(parameter, value, campaign.scale);
}

std::optional<SideId> sideOf(const Campaign& campaign, Kind kind, int id) {
    return kind == Kind::Side ? SideId{id} : theOne(campaign, kind, id).side;
}

void requireDistinctNames(const Campaign& campaign) {
    // Officers are left out: one who deserts may find his namesake on the other side.
    for (const Kind kind : {Kind::Side, Kind::Place, Kind::Formation, Kind::Unit}) {
        std::set<std::pair<std::optional<SideId>, std::string>> seen;
        for (const Named& each : everyOne(campaign, kind)) {
            if (!seen.emplace(each.side, fold(each.name)).second) {
                throw Refusal(fmt::format("{} already has a {} named {}. Choose another name.",
                                          each.side ? campaign.forces.nameOf(*each.side) : "The campaign",
                                          nounFor(kind), each.name));
            }
        }
    }
}

std::string nameInSentence(const Campaign& campaign, const Unit& unit) {
    const std::vector<const Unit*> alike = campaign.unitsNamed({unit.name});
    const BattleState* battle = alike.size() > 1 ? campaign.battleAt(unit.place) : nullptr;
    const auto fights = [&](const Unit* each) {
        return each->place == unit.place && battle->roll.contains(each->id);
    };
    return battle != nullptr && fights(&unit) && std::ranges::count_if(alike, fights) > 1
               ? campaign.forces.nameOf(unit.side) + "/" + unit.name
               : unit.name;
}

bool hasNamesake(const Campaign& campaign, const Unit& unit) {
    return campaign.unitsNamed({unit.name}).size() > 1;
}

void stampNames(Event& event, const Campaign& campaign) {
    const Armies& forces = campaign.forces;
    const auto find = [](const auto& items, auto id) { return id ? findById(items, *id) : nullptr; };
    if (const Side* side = find(forces.sides, event.about.side)) {
        event.values.put("side", side->name);
    }
    if (const Officer* officer = find(forces.officers, event.about.officer)) {
        event.values.put("officer", officer->name);
    }
    const Unit* unit = find(forces.units, event.about.unit);
    const Unit* target = find(forces.units, event.about.target);
    // The referee can set two namesakes against each other with no battle.
    const bool alike = unit != nullptr && target != nullptr && unit != target && unit->name == target->name;
    for (const auto& [role, each] : {std::pair{"unit", unit}, {"target", target}}) {
        if (each != nullptr) {
            event.values.put(
                role, alike ? forces.nameOf(each->side) + "/" + each->name : nameInSentence(campaign, *each));
        }
    }
    if (unit != nullptr && event.audience == Audience::Owner && hasNamesake(campaign, *unit)) {
        event.values.set(namesakeKey, true);
    }
}

}  // namespace adjutant
