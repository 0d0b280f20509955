#pragma once

#include <fmt/format.h>

#include "rules/own/limits.h"
#include "rules/own/run.h"

namespace adjutant::own {

// The sums that go before any throw.

inline Tally adjusted(int base, const std::vector<Adjustment>& adjustments, const Moment& moment) {
    Tally tally(base);
    for (const Adjustment& adjustment : adjustments) {
        tally.add(moment(adjustment.amount), adjustment.reason);
    }
    return tally;
}

/// None where there is no sum to show.
inline std::vector<Modifier> workingOf(const Tally& tally) {
    return tally.terms().size() > 1 ? tally.terms() : std::vector<Modifier>{};
}

inline Values handfulOf(int count, int faces) {
    return {{"handful", count == 1 ? fmt::format("d{}", faces) : fmt::format("{}d{}", count, faces)}};
}

/// Keeps a count of dice within the limit, and has the odds say so if it was not.
inline Tally withinAThrow(Tally count, const Moment& moment) {
    count.atLeast(0);
    if (count.total() > limits::dice) {
        moment.run.verdict.caveats.insert(fmt::format(
            "No more than {} dice are thrown at once, so those beyond do not count.", limits::dice));
    }
    count.atMost(limits::dice);
    return count;
}

}  // namespace adjutant::own
