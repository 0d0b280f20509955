#pragma once

#include <string>
#include <vector>

#include "engine/deck.h"
#include "engine/measures.h"
#include "model/game.h"

namespace adjutant::ecw {

inline constexpr int mostBoxes = 99;
inline constexpr int mostStands = 20;

enum class Arm { Pike, Musketeers, Swordsmen, Dragoons, Cavalry, Gun };

struct TroopType {
    std::string id;
    std::string name;
    Arm arm = Arm::Pike;
    int stands = 0;
    int shot = 0;
    Inches move;
    int points = 0;

    [[nodiscard]] bool mounted() const { return arm == Arm::Dragoons || arm == Arm::Cavalry; }
    [[nodiscard]] bool gun() const { return arm == Arm::Gun; }
};

struct SheetRules {
    int fewestBoxes = 0;
    int mostBoxes = 0;
    std::vector<int> morale;
    int row = 0;
    int drop = 0;
};

struct SequenceRules {
    int move = 0;
    int fire = 0;
    int cavalryMove = 0;
    int rally = 0;
    int challenges = 0;
};

/// The seven uses of Command Points.
struct Costs {
    int moraleAid = 0;
    int meleeAid = 0;
    int countercharge = 0;
    int defensiveFire = 0;
    int gun = 0;
    int scots = 0;
    int shelter = 0;
};

struct CommandRules {
    int pointsABrigade = 0;
    int pointsACard = 0;
    int openingIssues = 0;
    std::vector<Stack> deck;
    Costs cost;
};

struct ScotsRules {
    int obey = 0;
    int stand = 0;
};

struct FireRules {
    int chance = 0;
    Inches musketRange;
    Inches gunRange;
    int nearer = 0;
    int further = 0;
    int best = 0;
    int cover = 0;
    int boxesAHit = 0;
};

struct MoraleRules {
    Inches fallBack;
    int boxes = 0;
};

struct OfficerRules {
    Percent good;
    int highestStake = 0;
    Percent poorReputation;
    int moralePenalty = 0;
    int meleeBonus = 0;
    Percent poorSkill;
    int meleePenalty = 0;
    int meleeStake = 0;
    Percent desertion;
    bool aidsWithinMelee = false;
};

/// In the order of the Melee Deck's cards.
enum class MeleeCard { Resolve, Deploy, DefenderFire, AttackerFire, AttackerTest, DefenderTest };

struct MeleeRules {
    Inches evade;
    int volley = 0;
    int countercharge = 0;
    int woods = 0;
    Deck deck;
};

struct ImpactCard {
    /// Weakest first.
    enum class Blow { Hold, Fallback, Pushback };
    Blow blow = Blow::Hold;
    int boxes = 0;
    bool advance = false;
};

struct ImpactRules {
    int hand = 0;
    int scots = 0;
    int swordsAgainstPike = 0;
    int flank = 0;
    Inches pushback;
    Inches fallback;
    Inches loserFallsBack;
    /// What each card of the deck does.
    std::vector<ImpactCard> cards;
    Deck deck;
};

struct PointsRules {
    int flank = 0;
    int againstMusketeers = 0;
    int scots = 0;
    int fewest = 0;
    int die = 0;
    int boxes = 0;
    Inches fallBack;
};

/// The rule file, typed. Its notes explain each figure.
struct Rules {
    std::vector<TroopType> types;
    int regimentsInBrigade = 0;
    SheetRules regimentSheet;
    SheetRules gunSheet;
    SequenceRules sequence;
    CommandRules command;
    ScotsRules scots;
    FireRules fire;
    MoraleRules morale;
    OfficerRules officers;
    MeleeRules melee;
    ImpactRules impact;
    PointsRules points;

    [[nodiscard]] const TroopType& typeOf(const Unit& unit) const;
};

Rules readRules(RuleReader& reader);

/// What every rule of this game works with.
struct Scene {
    const Rules& rules;
    Battle& battle;
    const Arguments& arguments;
    Referee& referee;
};

}  // namespace adjutant::ecw
