#pragma once

#include <array>
#include <string>
#include <vector>

#include "model/scene.h"

// The figures of simon-acw.toml, read and checked.
namespace adjutant::acw {

inline constexpr int mostMen = 60;

enum class Arm { Infantry, Cavalry, Artillery };

struct TroopType {
    std::string id;
    std::string name;
    Arm arm = Arm::Infantry;
    int men = 0;
    Inches move;
    Inches range;
};

struct LevelRules {
    int points = 0;
    int highest = 0;
    int usualControl = 0;

    [[nodiscard]] int lowest() const { return points > highest ? points - highest : 0; }
};

/// One line of the casualty table. A unit keeps its count of these markers under `id`.
struct Severity {
    std::string id;
    int upTo = 0;
    int value = 0;
    std::string figure;
};

struct FireRules {
    int cover = 0;
    Inches fallBack;
};

struct MeleeRules {
    Inches supportReach;
    int support = 0;
    int cavalry = 0;
    int column = 0;
    int flank = 0;
    int cover = 0;
    int die = 0;
    Inches fallBack;
    /// Whether markers from before the melee count in it.
    bool countsAllMarkers = false;
};

struct LossRules {
    int safeShare = 0;
    int upToControl = 0;
    int overControl = 0;
};

struct Rules {
    std::vector<TroopType> types;
    int fewestRegiments = 0;
    int mostRegiments = 0;
    LevelRules levels;
    /// The worst first.
    std::array<Severity, 3> casualties;
    FireRules fire;
    MeleeRules melee;
    LossRules loss;
    Pace pace;

    [[nodiscard]] const TroopType& typeOf(const Unit& unit) const;
};

using Scene = SceneOf<Rules>;

Rules readRules(RuleReader& reader);

/// The names under which this game keeps its values. They are in saved files, so they never change.
namespace keys {
inline constexpr Key<int> control{"control"};
inline constexpr Key<int> morale{"morale"};

inline constexpr Key<bool> unloaded{"unloaded"};
inline constexpr Key<bool> fired{"fired"};
inline constexpr Key<bool> reloaded{"reloaded"};
inline constexpr Key<bool> fought{"fought"};
inline constexpr Key<bool> tested{"tested"};
inline constexpr std::array lastingOnePhase{fired, reloaded, fought, tested};
}  // namespace keys

}  // namespace adjutant::acw
