#include "model/army_rules.h"

#include <algorithm>

#include "base/text.h"

namespace adjutant {

ArmyRules::Listing ArmyRules::listingOf(const std::string& type) const {
    const auto found = listings.find(type);
    return found != listings.end() ? found->second : Listing{};
}

ArmyRules ArmyRules::read(RuleReader& reader) {
    const auto has = [&](const std::string& table, const std::string& name) {
        return std::ranges::count(reader.namesUnder(table), name) > 0;
    };
    const auto number = [&](const std::string& table, const std::string& name, int most) {
        return has(table, name) ? reader.number(table + "." + name, 0, most) : 0;
    };
    ArmyRules rules{.formations = number("generated", "formations", 20),
                    .formationUnits = number("generated", "formation-units", 100)};
    for (const std::string& type : reader.namesUnder("types")) {
        const std::string table = "types." + type;
        rules.listings[type] = {split(has(table, "also") ? reader.text(table + ".also") : "", ","),
                                number(table, "share", 100)};
    }
    return rules;
}

}  // namespace adjutant
