#pragma once

#include <atomic>
#include <optional>
#include <utility>
#include <vector>

#include "engine/dice_notation.h"

namespace adjutant {

/// The chance of each of a run of whole numbers.
struct Distribution {
    int least = 0;
    std::vector<double> chances{1.0};
    /// False if the far ends have been cut off, as an exploding die's must be.
    bool exact = true;

    [[nodiscard]] int most() const { return least + static_cast<int>(chances.size()) - 1; }
    [[nodiscard]] double chanceOf(int value) const { return between(value, value); }
    /// Both ends count.
    [[nodiscard]] double between(int low, int high) const;
    [[nodiscard]] double mean() const;
    [[nodiscard]] double standardDeviation() const;
};

namespace notation {
/// Odds are refused past so many totals, or so many multiplications.
inline constexpr int mostTotals = 100'000;
inline constexpr double mostWork = 1e9;
/// The most chance that is cut from the table of exploding dice.
inline constexpr double negligible = 1e-12;
}  // namespace notation

/// No throw is ever listed: sums are convolved, and kept dice are placed face by face. Only positive figures
/// are added, so the slimmest chances are as precise as the rest, down to 1e-300. Setting `abandoned` from
/// another thread makes it refuse early.
Distribution distributionOf(const DiceExpression& expression, const std::atomic<bool>* abandoned = nullptr);

/// Which totals some dice can throw. Dice such as d6x10 skip most, and a table for them may too.
class Reach {
public:
    explicit Reach(DiceExpression dice) : dice_(std::move(dice)) {}

    /// Both ends count. The odds are worked out when first needed, and may be refused.
    bool canFallIn(int low, int high);

private:
    DiceExpression dice_;
    std::optional<Distribution> odds_;
};

}  // namespace adjutant
