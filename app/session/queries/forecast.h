#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/distribution.h"
#include "model/bar_chart.h"
#include "session/request.h"
#include "session/state.h"

// Two units pitted against each other, for whoever designs a scenario. Nothing in the campaign changes.
namespace adjutant {

struct ForecastOptions {
    /// The action is taken once, and not until a unit is removed.
    bool once = false;
    /// Both start at full strength, whatever they have lost.
    bool fresh = false;
    int fights = 2000;
};

struct Forecast {
    struct Contender {
        std::string name;
        SideId side{};
        int strength = 0;
        double wins = 0.0;
        Distribution losses;
        /// Its average loss in the fights that it wins. Unknown for one action, or if it wins none.
        std::optional<double> costOfWinning;
    };

    /// The unit that acts first, then its target.
    std::vector<Contender> contenders;
    double undecided = 0.0;
    bool exact = false;
    int fights = 0;
    /// The 95% half-width of the least certain chance.
    double margin = 0.0;
    /// How long a fight lasts on average. None where the game's own turns were not played.
    std::optional<double> bounds;
    bool once = false;
    Vocabulary words;
};

/// Holds all that it needs, so it can run on any thread. `progress`, if it is given, is told the forecast so
/// far from time to time. Setting the flag makes it return early.
using ForecastJob = std::function<Forecast(const std::atomic<bool>* abandoned,
                                           const std::function<void(const Forecast&)>& progress)>;

/// Whether it sets one unit on another and rolls for the result.
bool canBeForecast(const Action& action);

ForecastJob forecastFor(const State& state, const Request& request, const ForecastOptions& options);

/// Who wins, then what it costs each, then how far to trust it.
std::vector<std::string> describe(const Forecast& forecast);
BarChart chartOfLosses(const Forecast& forecast, const Forecast::Contender& contender);

}  // namespace adjutant
