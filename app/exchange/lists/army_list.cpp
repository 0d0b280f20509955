#include "exchange/lists/army_list.h"

#include <algorithm>

namespace adjutant {

namespace {

/// Of each kind. No real unit comes near it, and it keeps the search for repeats short.
constexpr std::size_t mostDetails = 200;

}  // namespace

void ListedUnit::addWeapon(const std::string& weapon, int count) {
    if (const auto known = std::ranges::find(weapons, weapon, &Carried::name); known != weapons.end()) {
        known->count = std::min(999, known->count + count);
    } else if (weapons.size() < mostDetails && count > 0 && !weapon.empty()) {
        weapons.push_back({weapon, count});
    }
}

void ListedUnit::addProfile(Profile profile) {
    if (profiles.size() < mostDetails && std::ranges::count(profiles, profile) == 0) {
        profiles.push_back(std::move(profile));
    }
}

void ListedUnit::addRule(SpecialRule rule) {
    if (rules.size() < mostDetails && !(rule.name + rule.text).empty() &&
        std::ranges::count(rules, rule) == 0) {
        rules.push_back(std::move(rule));
    }
}

}  // namespace adjutant
