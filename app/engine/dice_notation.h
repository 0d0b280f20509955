#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Dice as players write them: 3d6+2, d%, 4d6kh3, 38d10<=3, 3d6!, d6x10, 10d6ro1 4+, dAv, (2d6+1)/2.
namespace adjutant {

namespace notation {
inline constexpr std::size_t longestText = 200;
/// In the whole expression.
inline constexpr int mostDice = 1000;
inline constexpr int mostFaces = 1000;
inline constexpr int mostFactor = 100;
inline constexpr int largestNumber = 1'000'000;
/// Either side of nought.
inline constexpr int largestMark = 1000;
/// How often one die may be thrown again. With the limits above, no total overflows an int.
inline constexpr int mostExplosions = 99;
}  // namespace notation

/// The faces of an average die, which is written dAv.
inline std::vector<int> averageMarks() {
    return {2, 3, 3, 4, 4, 5};
}

/// The dice that are hits.
struct HitTest {
    enum class Sense { AtMost, AtLeast, Exactly };
    Sense sense = Sense::AtMost;
    int level = 0;

    [[nodiscard]] bool passes(int die) const;
    bool operator==(const HitTest&) const = default;
};

/// Some dice of one size.
struct DiceTerm {
    int count = 1;
    int faces = 0;
    /// What each face shows, lowest first, if they are not numbered from 1.
    std::vector<int> marks;
    /// The dice that are thrown again, once.
    std::optional<HitTest> rerolls;
    /// A die that shows its highest face is thrown again, and its throws are added into one figure.
    bool explodes = false;
    /// Each of those throws is a die of its own instead, which may hit.
    bool bringsDice = false;
    /// How many dice count, and whether they are the lowest or the highest.
    int kept = 1;
    bool keepsLowest = false;
    /// With one, the term is worth its hits and not its faces.
    std::optional<HitTest> hits;
    /// Negative for a term that is taken away.
    int factor = 1;

    [[nodiscard]] int markOn(int face) const;
    /// What a kept die adds, before the factor.
    [[nodiscard]] int scoreOf(int die) const;
    bool operator==(const DiceTerm&) const = default;
};

/// What is done, in this order, with the sum of all the dice and numbers.
struct Finish {
    int divisor = 1;
    bool roundsDown = false;
    int added = 0;
    /// With one, the whole is worth 1 if it passes and 0 if not.
    std::optional<HitTest> test;

    [[nodiscard]] int divide(int sum) const;
    [[nodiscard]] int operator()(int sum) const;
    bool operator==(const Finish&) const = default;
};

struct DiceExpression {
    std::vector<DiceTerm> terms;
    int bonus = 0;
    Finish finish;

    /// Whether its total is a plain count of hits.
    [[nodiscard]] bool countsHits() const;
    [[nodiscard]] int least() const;
    /// None if explosions leave it no end.
    [[nodiscard]] std::optional<int> most() const;
    [[nodiscard]] bool hasNoLeast() const;
    bool operator==(const DiceExpression&) const = default;
};

/// Refuses what it cannot read or what is past a limit, with the place and the remedy.
DiceExpression readDiceExpression(std::string_view text);

/// The plainest spelling, which reads back as the same. A term's has no sign.
std::string toText(const DiceTerm& term);
std::string toText(const DiceExpression& expression);

/// For each part that players often write for something else: what it means here, and how to write the other.
std::vector<std::string> doubtsAbout(const DiceExpression& expression);

struct ThrownTerm {
    /// What every face showed, in the order thrown: each die, then those thrown again, round by round.
    std::vector<int> faces;
    /// Each die's figure, its explosions added.
    std::vector<int> dice;
    /// Those that count, in the order thrown.
    std::vector<int> kept;
    /// Before the factor.
    int score = 0;
};

struct ThrownDice {
    std::vector<ThrownTerm> terms;
    int total = 0;
};

/// Gives the faces, counted from 1, of `count` of a term's dice.
using Thrower = std::function<std::vector<int>(int count, const DiceTerm& term)>;

ThrownDice throwDice(const DiceExpression& expression, const Thrower& thrower);

}  // namespace adjutant
