#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

/// In today's calendar, however long ago.
using Date = std::chrono::sys_days;

/// From "1643-03-06" or "6 March 1643".
std::optional<Date> dateIn(std::string_view text);
std::string isoTextOf(Date date);
/// "6 March 1643".
std::string inWords(Date date);

/// In small letters, from January.
const std::vector<std::string>& monthNames();

}  // namespace adjutant
