#include "rules/sweet_ancients/nations.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::sweet {
namespace {

/// From a list such as "1 elite Noble Cavalry, 3 Spanish Cavalry".
void readTroops(RuleReader& reader, const std::string& key, const std::string& type, ListedArmy& army) {
    constexpr int mostUnits = 99;
    for (const std::string& entry : split(reader.text(key), ",")) {
        const std::vector<std::string> words = split(entry, " ");
        const int units = wholeNumber(words.front()).value_or(-1);
        const bool elite = words.size() > 1 && words[1] == eliteTrait;
        const std::string name = join({words.begin() + (elite ? 2 : 1), words.end()}, " ");
        reader.require(units >= 0 && units <= mostUnits && !name.empty(), key,
                       "Give how many units, 'elite' if they are, and their name, as in \"2 elite Guards, 4 "
                       "Spearmen\".");
        army.troops.push_back({name, type, elite ? eliteTrait : "", units});
    }
}

}  // namespace

std::vector<ListedArmy> readNations(RuleReader& reader, const Rules& rules) {
    std::vector<ListedArmy> armies;
    for (const std::string& id : reader.namesUnder("nations")) {
        const std::string table = "nations." + id;
        ListedArmy army{id, reader.text(table + ".name")};
        const std::vector<std::string> listed = reader.namesUnder(table);
        for (const TroopType& type : rules.types) {
            if (std::ranges::count(listed, type.id) > 0) {
                readTroops(reader, table + "." + type.id, type.id, army);
            }
        }
        armies.push_back(std::move(army));
    }
    return armies;
}

std::vector<std::string> makeUpWarnings(const Rules& rules, const Forces& forces, SideId side) {
    struct Share {
        std::string name;
        int allowed = 0;
        int fielded = 0;
    };
    std::map<std::pair<Arm, bool>, Share> shares;
    int inArmy = 0;
    for (const TroopType& type : rules.types) {
        shares.try_emplace({type.arm, type.heavy}, Share{fold(type.name)}).first->second.allowed +=
            type.inArmy;
        inArmy += type.inArmy;
    }
    int units = 0;
    for (const Unit& unit : forces.units) {
        if (unit.side == side) {
            ++shares[{rules.typeOf(unit).arm, rules.typeOf(unit).heavy}].fielded;
            ++units;
        }
    }
    const int armies = (units + inArmy - 1) / std::max(1, inArmy);
    std::vector<std::string> warnings;
    for (const auto& [kind, share] : shares) {
        if (share.fielded > share.allowed * armies) {
            warnings.push_back(fmt::format("{} has {} of the type {}, and the rules give {} {}.",
                                           forces.nameOf(side), counted(share.fielded, "unit", "units"),
                                           share.name, counted(armies, "army", "armies"),
                                           share.allowed * armies));
        }
    }
    return warnings;
}

}  // namespace adjutant::sweet
