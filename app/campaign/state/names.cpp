#include "campaign/state/names.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/state/entry.h"
#include "model/parameters.h"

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

}  // namespace

int findNamed(const Campaign& campaign, Kind kind, std::string_view typed, std::optional<SideId> within) {
    if (kind == Kind::Unit) {
        const Unit* tagged = campaign.unitTagged(fold(typed));
        if (tagged != nullptr && (!within || tagged->side == within)) {
            return numberOf(tagged->id);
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
            return findNamed(campaign, kind, typed.substr(slash + 1),
                             campaign.forces.sides[sides.front()].id);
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

void stampNames(Event& event, const Armies& forces) {
    const auto stamp = [&](std::string_view role, const auto& items, auto id) {
        if (const auto* item = id ? findById(items, *id) : nullptr) {
            event.values.put(role, item->name);
        }
    };
    stamp("side", forces.sides, event.about.side);
    stamp("unit", forces.units, event.about.unit);
    stamp("target", forces.units, event.about.target);
    stamp("officer", forces.officers, event.about.officer);
}

}  // namespace adjutant
