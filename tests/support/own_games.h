#pragma once

#include <filesystem>
#include <string>

#include "exchange/armies/samples.h"
#include "support/files.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {

inline std::string exampleRules(const std::string& name) {
    return bytesOf(sourceFolder() / "docs" / "examples" / (name + ".toml"));
}

/// The start of a new game's rule file, two lines long.
inline constexpr const char* newGame = "game = \"ours\"\ntitle = \"Ours\"\n";

inline constexpr const char* twoSides = "side,name,type\nRed,Ash,foot\nRed,Birch,foot\nBlue,Cedar,foot\n";

/// The armies and roads of the Two Bridges sample.
inline Skirmish twoBridges(const RuleBook& book = builtInRules("horse-and-musket"), int seed = 1) {
    const Sample sample = sampleNamed("two-bridges");
    Skirmish field(book, seed, sample.roster);
    field.addRoads(std::string(sample.roads.substr(sample.roads.find('\n') + 1)));
    field.act("set field=bounds-a-day value=8");
    return field;
}

}  // namespace adjutant::testing
