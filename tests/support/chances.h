#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "session/queries/odds_report.h"
#include "support/matchers.h"

// Reading an odds report, and working out by formula what it should say.
namespace adjutant::testing {

inline double chanceNamed(const std::vector<std::pair<std::string, double>>& chances,
                          const std::string& name) {
    const auto found = std::ranges::find(chances, name, &std::pair<std::string, double>::first);
    return found != chances.end() ? found->second : 0.0;
}

inline UnitOdds oddsFor(const OddsReport& odds, const std::string& unit) {
    const auto found = std::ranges::find(odds.units, unit, &UnitOdds::name);
    if (found == odds.units.end()) {
        throw std::out_of_range("the odds leave out " + unit);
    }
    return *found;
}

inline double binomial(int dice, int hits, double chance) {
    double ways = 1.0;
    for (int taken = 1; taken <= hits; ++taken) {
        ways *= static_cast<double>(dice - hits + taken) / taken;
    }
    return ways * std::pow(chance, hits) * std::pow(1.0 - chance, dice - hits);
}

inline void expectLosses(const OddsReport& odds, const std::string& unit,
                         const std::map<int, double>& expected) {
    EXPECT_TRUE(odds.exact);
    std::map<int, double> losses = oddsFor(odds, unit).losses;
    EXPECT_EQ(losses.size(), expected.size()) << unit;
    for (const auto& [lost, chance] : expected) {
        EXPECT_NEAR(losses[lost], chance, 1e-12) << unit << " loses " << lost;
    }
}

}  // namespace adjutant::testing
