#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/figures.h"
#include "engine/values.h"

namespace adjutant {

// What an army list says of a unit: its models, weapons, points, profiles and special rules. Each is one cell
// of a roster.

namespace outfit {

inline constexpr Key<int> models{"models"};
/// Of one model.
inline constexpr Key<int> wounds{"wounds"};
inline constexpr Key<int> points{"points"};
inline constexpr Key<std::string> weapons{"weapons"};
inline constexpr Key<std::string> profiles{"profiles"};
inline constexpr Key<std::string> specialRules{"special-rules"};
inline constexpr Key<std::string> honours{"honours"};

/// In characters. A spreadsheet's cell holds little more.
inline constexpr int longestCell = 30'000;

}  // namespace outfit

struct Carried {
    std::string name;
    int count = 0;

    bool operator==(const Carried&) const = default;
};

/// Reads "8 rifle, machine gun, all bayonet".
std::vector<Carried> weaponsIn(std::string_view cell, int models);
std::string cellOf(const std::vector<Carried>& weapons);
/// What is left to the survivors, who keep the rarer weapons as long as they can.
std::vector<Carried> carriedBy(std::vector<Carried> weapons, int survivors, int models);

/// One line of a table of figures, such as a model's or a weapon's.
struct Profile {
    std::string kind;
    std::string name;
    std::vector<std::pair<std::string, std::string>> figures;

    bool operator==(const Profile&) const = default;
};

/// Reads "Weapon | Bow | Range=24 || Weapon | Axe | Range=-", and gives a table for each kind.
std::vector<Figures> tablesIn(std::string_view cell);
std::string cellOf(const std::vector<Profile>& profiles);

struct SpecialRule {
    std::string name;
    std::string text;

    bool operator==(const SpecialRule&) const = default;
};

/// Reads "Fearless | It never runs. || Scouts".
std::vector<SpecialRule> specialRulesIn(std::string_view cell);
std::string cellOf(const std::vector<SpecialRule>& rules);

/// "tough(3)" as "tough" and 3. With no number it is 1.
std::pair<std::string, int> traitAndNumber(std::string_view trait);

}  // namespace adjutant
