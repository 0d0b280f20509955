#include "model/war_rules.h"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {

WarRules::Costs WarRules::Money::costsOf(const std::string& type) const {
    const auto own = byType.find(type);
    return own != byType.end() ? own->second : usual;
}

std::optional<Date> WarRules::dateOf(int turn) const {
    return start ? std::optional(*start + std::chrono::days((turn - 1) * days)) : std::nullopt;
}

std::string WarRules::describe(int turn) const {
    const std::optional<Date> date = dateOf(turn);
    return fmt::format("turn {}{}", turn, date ? ", " + inWords(*date) : "");
}

int WarRules::turnFrom(const std::string& text) const {
    const std::string plain = fold(text);
    const std::optional<int> number = wholeNumber(plain.starts_with("turn ") ? plain.substr(5) : plain);
    if (number && *number >= 1 && *number <= lastPossibleTurn) {
        return *number;
    }
    const std::optional<Date> date = dateIn(text);
    if (!date) {
        throw Refusal(
            fmt::format("'{}' is no turn or date. Give a turn from 1 to {}, or a date such as 1643-09-25.",
                        text, lastPossibleTurn));
    }
    if (!start) {
        throw Refusal(fmt::format(
            "This war has no dates, so {} is in no turn. Give a turn's number, or give the war a start.",
            text));
    }
    return 1 + std::max(0, static_cast<int>(((*date - *start).count() + days - 1) / days));
}

WarRules::Weather WarRules::weatherNamed(const std::string& id) const {
    const auto found = std::ranges::find(weathers, id, &Weather::id);
    return found != weathers.end() ? *found : Weather{};
}

int WarRules::paceIn(const std::string& weather, bool isMounted) const {
    return (((isMounted ? mounted : foot) * weatherNamed(weather).pace.value) + 99) / 100;
}

}  // namespace adjutant
