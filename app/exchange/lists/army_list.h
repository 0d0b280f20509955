#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/outfit.h"

namespace adjutant {

// An army as another program lists it, before it is fitted to any game.

struct ListedFormation {
    std::string side;
    std::string name;
    std::string officer;
    /// An index of the list's formations.
    std::optional<std::size_t> parent;
};

struct ListedUnit {
    std::string side;
    std::optional<std::size_t> formation;
    std::string name;
    /// What its type is if the game has none of its other names.
    std::string type;
    std::vector<std::string> otherNames;
    std::optional<int> models;
    /// Of its commonest model; and of all together, if they differ.
    std::optional<int> wounds;
    std::optional<int> allWounds;
    std::optional<int> points;
    std::vector<Carried> weapons;
    /// The first is that of its usual model, if it has one.
    std::vector<Profile> profiles;
    std::vector<SpecialRule> rules;
    std::vector<std::string> notes;
    bool modelsAreAGuess = false;
    bool woundsDiffer = false;

    void addWeapon(const std::string& weapon, int count);
    /// Neither is added twice.
    void addProfile(Profile profile);
    void addRule(SpecialRule rule);
};

struct ArmyList {
    /// The side of those that name none.
    std::string name;
    std::vector<ListedFormation> formations;
    std::vector<ListedUnit> units;
    /// What the list says that it comes to.
    std::optional<int> points;
    /// What was guessed or left out.
    std::vector<std::string> warnings;
};

}  // namespace adjutant
