#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/outfit.h"
#include "model/sheet.h"
#include "rules/own/glossary.h"
#include "rules/own/rating.h"

namespace adjutant::own {

struct Trait {
    std::string id;
    std::string name;
    /// With {n} for its number.
    std::string text;
    bool hasNumber = false;

    [[nodiscard]] SpecialRule printed(int number) const;
};

/// The number of each trait that something has, by id.
using Traits = std::map<std::string, int>;

struct Weapon {
    std::string id;
    std::string name;
    std::vector<std::string> otherNames;
    /// One for each of the armoury's ratings.
    std::vector<int> figures;
    Traits traits;
    int points = 0;
};

/// What a rule file says of weapons and special rules.
struct Armoury {
    std::vector<Trait> traits;
    /// Whether the traits have a table each, and so are printed as special rules.
    bool explainsTraits = false;
    std::vector<Rating> ratings;
    std::vector<Weapon> weapons;
    /// The index of each weapon by all its names, in plain spelling.
    std::map<std::string, std::size_t> names;

    /// Null if it is not one of the game's.
    [[nodiscard]] const Weapon* find(const std::string& name) const;
    /// Refuses a weapon that the game does not have, if it has any.
    void check(const std::vector<Carried>& carried) const;
    [[nodiscard]] Traits readTraits(const Section& section) const;
    [[nodiscard]] std::vector<SpecialRule> rulesFor(const Traits& had) const;
    [[nodiscard]] std::vector<std::vector<SheetFact>> factsOf(const std::vector<const Weapon*>& listed) const;
    /// Lets formulas read a weapon's figures. It must then stay where it is.
    void explain(Glossary& glossary) const;
};

Armoury readArmoury(const Section& file);

}  // namespace adjutant::own
