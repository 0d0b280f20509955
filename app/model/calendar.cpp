#include "model/calendar.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {

const std::vector<std::string>& monthNames() {
    static const std::vector<std::string> names =
        split("january february march april may june july august september october november december", " ");
    return names;
}

std::optional<Date> dateIn(std::string_view text) {
    const std::vector<std::string> parts = split(text, " -/,");
    if (parts.size() != 3) {
        return std::nullopt;
    }
    const std::vector<std::size_t> named = matchNames(parts[1], monthNames());
    const bool spelt = named.size() == 1;
    const int year = wholeNumber(parts[spelt ? 2 : 0]).value_or(0);
    const int month = spelt ? static_cast<int>(named.front()) + 1 : wholeNumber(parts[1]).value_or(0);
    const int day = wholeNumber(parts[spelt ? 0 : 2]).value_or(0);
    // Without four figures, 06-03-16 could be any of three dates.
    if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > 31 ||
        (!spelt && parts[0].size() != 4)) {
        return std::nullopt;
    }
    const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
    return date.ok() ? std::optional(Date(date)) : std::nullopt;
}

std::string isoTextOf(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{:04}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()},
                       unsigned{parts.day()});
}

std::string inWords(Date date) {
    const std::chrono::year_month_day parts(date);
    return fmt::format("{} {} {}", unsigned{parts.day()},
                       labelFor(monthNames().at(unsigned{parts.month()} - 1)), int{parts.year()});
}

}  // namespace adjutant
