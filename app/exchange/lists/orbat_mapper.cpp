#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/lists/list_readers.h"

namespace adjutant {

namespace {

/// From digits 5 and 6 and then 11 on of a symbol's code, as MIL-STD-2525D gives them.
std::string armOfSymbol(const std::string& code) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 10> arms{
        {{"101211", "Infantry"},
         {"101205", "Armour"},
         {"101213", "Reconnaissance"},
         {"101303", "Artillery"},
         {"101301", "Air defence"},
         {"101407", "Engineers"},
         {"101206", "Aircraft"},
         {"30", "Ship"},
         {"35", "Submarine"},
         {"01", "Aircraft"}}};
    const std::string key = code.size() >= 14 ? code.substr(4, 2) + code.substr(10, 4) : "";
    const auto* found =
        std::ranges::find_if(arms, [&](const auto& each) { return key.starts_with(each.first); });
    return std::string(found != arms.end() ? found->second : "Unit");
}

std::span<const Tree> subUnitsOf(const Tree& unit) {
    return listIn(unit, unit.contains("subUnits") ? "subUnits" : "units");
}

void readOrbatUnit(const Tree& unit, const std::string& side, std::optional<std::size_t> parent,
                   ArmyList& list) {
    // "1" and "A Coy" make sense only with what they are part of.
    constexpr std::size_t longestLetter = 3;
    std::string name = textIn(unit, "name");
    if (name.empty()) {
        name = "Unnamed";
    } else if (parent && name.size() <= longestLetter) {
        name += "/" + list.formations[*parent].name;
    }
    if (!subUnitsOf(unit).empty()) {
        const std::size_t index = list.formations.size();
        list.formations.push_back({.side = side, .name = name, .parent = parent});
        for (const Tree& part : subUnitsOf(unit)) {
            readOrbatUnit(part, side, index, list);
        }
        return;
    }
    ListedUnit& leaf = list.units.emplace_back(ListedUnit{
        .side = side, .formation = parent, .name = name, .type = armOfSymbol(textIn(unit, "sidc"))});
    for (const char* held : {"personnel", "equipment"}) {
        for (const Tree& item : listIn(unit, held)) {
            leaf.notes.push_back(textIn(item, item.contains("onHand") ? "onHand" : "count") + " " +
                                 textIn(item, "name"));
        }
    }
}

}  // namespace

ArmyList readOrbatMapper(const Tree& scenario) {
    ArmyList list{.name = textIn(scenario, "name")};
    for (const Tree& side : listIn(scenario, "sides")) {
        // A group is only a folder.
        std::vector<const Tree*> holders{&side};
        std::ranges::transform(listIn(side, "groups"), std::back_inserter(holders),
                               [](const Tree& group) { return &group; });
        for (const Tree* holder : holders) {
            for (const Tree& unit : subUnitsOf(*holder)) {
                readOrbatUnit(unit, textIn(side, "name"), std::nullopt, list);
            }
        }
    }
    std::map<std::pair<std::string, std::string>, int> namesakes;
    for (const ListedUnit& unit : list.units) {
        ++namesakes[{unit.side, fold(unit.name)}];
    }
    for (ListedUnit& unit : list.units) {
        if (unit.formation && namesakes[{unit.side, fold(unit.name)}] > 1) {
            unit.name += ", " + list.formations[*unit.formation].name;
        }
    }
    list.warnings.emplace_back(
        "Each unit's type is taken from its symbol. The file gives no strengths that a game could use, so "
        "each has the usual one.");
    return list;
}

}  // namespace adjutant
