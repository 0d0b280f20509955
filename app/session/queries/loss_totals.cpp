#include "session/queries/loss_totals.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"

namespace adjutant {

std::string lossesInAll(const std::vector<Event>& events) {
    struct Total {
        std::optional<UnitId> unit;
        std::string name;
        int lost = 0;
    };
    std::vector<Total> totals;
    for (const Event& event : events) {
        if (event.kind == lossEvent) {
            const auto known = std::ranges::find(totals, event.about.unit, &Total::unit);
            Total& total = known != totals.end()
                               ? *known
                               : totals.emplace_back(
                                     Total{event.about.unit, event.values.get(Key<std::string>{"unit"})});
            total.lost += event.values.get(Key<int>{"amount"});
        }
    }
    std::vector<std::string> parts(totals.size());
    std::ranges::transform(totals, parts.begin(),
                           [](const Total& each) { return fmt::format("{} lost {}", each.name, each.lost); });
    return parts.empty() ? "" : "In all, " + join(parts) + ".";
}

}  // namespace adjutant
