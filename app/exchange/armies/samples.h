#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/values.h"

namespace adjutant {

struct Sample {
    std::string name;
    std::string title;
    std::string about;
    std::string rules;
    /// The name of its first place.
    std::string table;
    std::string_view roster;
    /// Empty for a single battle.
    std::string_view roads;
    /// For a war: its rule file, its towns, and its coasts as GeoJSON.
    std::string_view ruleFile;
    std::string_view towns;
    std::string_view coasts;
    /// Where each place is on the map and what it is worth, by name.
    std::map<std::string, Values> places;
    /// The campaign's settings that are not the usual ones.
    Values settings;
    /// The first place's squares of each kind of terrain, as `paint` takes them.
    Values terrain;
    /// By side, where history has a view.
    Values colours;
    /// The first place's scenario, and the arguments of `feature` for each thing on its sketch.
    std::string briefing;
    int lastBound = 0;
    std::vector<Values> features;
};

std::vector<Sample> samples();
Sample sampleNamed(std::string_view name);

}  // namespace adjutant
