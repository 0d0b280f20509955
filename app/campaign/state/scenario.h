#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/ids.h"
#include "engine/values.h"

namespace adjutant {

/// Something on the sketch of a table. One that is worth points is an objective.
struct Feature {
    /// The sketch is this wide and this deep, whatever the size of the table.
    static constexpr int across = 100;

    std::string name;
    /// One of `featureKinds`.
    std::string kind;
    /// Its north-west corner and its size. A road, a river or a hedge runs from there, and may run backwards.
    int x = 0;
    int y = 0;
    int width = 0;
    int depth = 0;
    /// Whose troops stand there at the start.
    std::optional<SideId> side;
    int points = 0;
    std::optional<SideId> holder;

    [[nodiscard]] bool isLine() const { return kind == "road" || kind == "river" || kind == "hedge"; }
    bool operator==(const Feature&) const = default;
};

inline const std::vector<std::string>& featureKinds() {
    static const std::vector<std::string> kinds{"marker", "building", "hill",  "wood",  "field",
                                                "road",   "river",    "hedge", "troops"};
    return kinds;
}

/// What a battle at one table is about.
struct Scenario {
    std::string briefing;
    /// 0 if there is none.
    int lastBound = 0;
    std::vector<Feature> features;
    /// On a board: where each unit stood when play began, by its id, for a rematch. No view has it.
    Values deployment;

    [[nodiscard]] bool isBlank() const { return briefing.empty() && lastBound == 0 && features.empty(); }
    [[nodiscard]] bool hasObjectives() const {
        return std::ranges::any_of(features, [](const Feature& each) { return each.points > 0; });
    }
    [[nodiscard]] int pointsOf(SideId side) const {
        int points = 0;
        for (const Feature& feature : features) {
            points += feature.holder == side ? feature.points : 0;
        }
        return points;
    }
    /// As one who is not at its table knows it.
    [[nodiscard]] Scenario fromAfar() const {
        Scenario known{briefing, lastBound, features};
        for (Feature& feature : known.features) {
            feature.holder.reset();
        }
        return known;
    }
    bool operator==(const Scenario&) const = default;
};

}  // namespace adjutant
