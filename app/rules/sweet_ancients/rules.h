#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/manoeuvre.h"
#include "model/scene.h"

// The figures of sweet-ancients.toml, read and checked.
namespace adjutant::sweet {

inline constexpr int mostStands = 12;
/// Strengths are kept in thousandths of a point, so that half of 0.75 is exact.
inline constexpr int onePoint = 1000;

enum class Arm { Infantry, Cavalry, Artillery, Commander };

/// One cell of the shooting table.
struct ToHit {
    int upTo = 0;
    /// How many such dice remove one stand.
    int dice = 1;
};

struct TroopType {
    std::string id;
    std::string name;
    std::string letters;
    Arm arm = Arm::Infantry;
    bool heavy = false;
    int inArmy = 0;
    int stands = 0;
    int figures = 0;
    int move = 0;
    bool facesDiagonals = false;
    int value = 0;
    /// The turns, in degrees, that it can make to support a neighbour.
    std::set<int> supportTurns;
    /// In squares; 0 if it does not shoot.
    int range = 0;
    ToHit near;
    ToHit far;
    bool alwaysProtected = false;
};

struct MoveRules {
    int diagonal = 0;
    int road = 0;
    bool throughFriends = false;
    int heavyRetreatsAt = 0;
};

struct ShootingRules {
    int die = 0;
    int arc = 0;
    int near = 0;
    int elite = 0;
    int commander = 0;
    int sameTarget = 0;
    int protection = 0;
};

struct CatapultRules {
    int shots = 0;
    int arc = 0;
    int die = 0;
    int onTarget = 0;
    int strays = 0;
    int throughProtection = 0;
    int stands = 0;
};

struct Deployment {
    std::string id;
    std::set<std::string> beats;
};

struct MeleeRules {
    int elite = 0;
    std::set<int> defenderTurns;
    std::vector<Deployment> deployments;
    /// The deployments that a withdrawal gets away from.
    std::set<std::string> escapes;
    int equalShare = 0;
    bool equalInPoints = false;
    bool equalComparesBefore = false;
    bool owingDecides = false;
    int superiorFirst = 0;
    int superiorShare = 0;
    int inferiorShare = 0;
    int protection = 0;
    int retreat = 0;
    int blockedLoss = 0;
    int destroyedAt = 0;
};

struct Rules {
    GridSize size;
    std::vector<TroopType> types;
    int rollOffDie = 0;
    MoveRules move;
    ShootingRules shooting;
    CatapultRules catapult;
    MeleeRules melee;
    Pace pace;

    [[nodiscard]] const TroopType& typeOf(const Unit& unit) const;
    [[nodiscard]] bool is(const Unit& unit, Arm arm) const { return typeOf(unit).arm == arm; }
};

using Scene = SceneOf<Rules>;

Rules readRules(RuleReader& reader);

inline constexpr const char* eliteTrait = "elite";
inline constexpr const char* withdrawal = "withdrawal";

/// The names under which this game keeps its values. They are in saved files, so they never change.
namespace keys {
inline constexpr Key<std::string> deployments{"deployments"};
inline constexpr Key<std::string> catapults{"catapults"};

/// Each of these three holds a unit's tag.
inline constexpr Key<std::string> attachedTo{"attached-to"};
inline constexpr Key<std::string> target{"target"};
inline constexpr Key<std::string> lastTarget{"last-target"};
/// Stands lost in the shooting step under way, which still shoot back.
inline constexpr Key<int> hit{"hit"};
inline constexpr Key<int> shots{"shots"};
inline constexpr Key<bool> fired{"fired"};
inline constexpr Key<bool> fought{"fought"};
inline constexpr Key<bool> detached{"detached"};
inline constexpr std::array lastingOnePhase{movedMark, fired, fought};
}  // namespace keys

}  // namespace adjutant::sweet
