#include "engine/odds.h"

#include <cmath>

#include "engine/exact_referee.h"
#include "engine/sampling_referee.h"

namespace adjutant {
namespace {

void record(Odds& odds, const std::vector<int>& figures, double weight) {
    odds.spreads.resize(figures.size());
    for (std::size_t index = 0; index < figures.size(); ++index) {
        odds.spreads[index][figures[index]] += weight;
    }
}

/// Says when the work is no longer wanted, or has gone on too long.
class Watch {
public:
    explicit Watch(const Effort& effort)
        : abandoned_(effort.abandoned), end_(Clock::now() + (effort.patience * ADJUTANT_SLOWNESS)) {}

    [[nodiscard]] bool isOver() const {
        return (abandoned_ != nullptr && *abandoned_) || Clock::now() >= end_;
    }

private:
    using Clock = std::chrono::steady_clock;

    const std::atomic<bool>* abandoned_;
    Clock::time_point end_;
};

Odds enumerate(const Trial& trial, const Effort& effort) {
    Odds odds;
    ExactReferee referee(effort.exactBudget);
    std::vector<int> figures;
    const Watch watch(effort);
    const auto takeOnePath = [&] {
        if (watch.isOver()) {
            throw ExactReferee::OverBudget{};  // the next key that is typed waits for this
        }
        figures = trial(referee);
    };
    referee.explore(takeOnePath, [&](double chance) { record(odds, figures, chance); });
    odds.steps = referee.stepsTaken();
    return odds;
}

Odds sample(const Trial& trial, const Effort& effort) {
    Odds odds{.exact = false};
    SamplingReferee referee(Dice(0, "odds"));
    const Watch watch(effort);
    while (odds.trials < effort.trials) {
        record(odds, trial(referee), 1.0);
        ++odds.trials;
        if (referee.diceThrown() >= effort.mostDice || watch.isOver()) {
            break;
        }
    }
    for (auto& spread : odds.spreads) {
        for (auto& [figure, count] : spread) {
            count /= odds.trials;
        }
    }
    constexpr double z95 = 1.96;
    odds.margin = z95 * std::sqrt(0.25 / odds.trials);
    return odds;
}

}  // namespace

Odds calculateOdds(const Trial& trial, const Effort& effort) {
    try {
        return enumerate(trial, effort);
    } catch (const ExactReferee::OverBudget&) {
        return sample(trial, effort);
    }
}

}  // namespace adjutant
