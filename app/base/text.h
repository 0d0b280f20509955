#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

bool isUtf8(std::string_view text);

/// The text with spaces trimmed and each run of spaces, line breaks or control characters made one space.
std::string tidy(std::string_view text);

/// The form in which names are compared: tidy, and blind to letter case, accents and the style of quotes.
std::string fold(std::string_view text);

/// The number of Unicode characters.
std::size_t lengthOf(std::string_view text);

/// The pieces between any of the separators, tidied, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& items, std::string_view separator = ", ");

/// "a, b or c", cut short with a count of the rest if it is very long.
std::string listOf(const std::vector<std::string>& items, std::string_view conjunction);

/// "1 box", "2 boxes".
std::string counted(int count, std::string_view one, std::string_view many);

/// "defensive-fire" as "Defensive fire".
std::string labelFor(std::string_view name);

/// 150 parts in 100 as "1.5". `parts` is a power of ten.
std::string decimalText(int amount, int parts = 100);

/// The number, if the whole text is one.
std::optional<int> wholeNumber(std::string_view text);

}  // namespace adjutant
