#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant {

/// In characters.
inline constexpr std::size_t longestName = 200;

bool isUtf8(std::string_view text);

/// The text with spaces trimmed and each run of spaces, line breaks or control characters made one space.
/// Whatever would turn the rest of the line round is left out.
std::string tidy(std::string_view text);

/// The form in which names are compared: tidy, and blind to letter case, accents and the style of quotes.
std::string fold(std::string_view text);

/// The form in which names are looked for: folded, with plain letters for those that a keyboard may lack.
std::string foldLoosely(std::string_view text);

/// Whether it has a character that leaves a mark.
bool canBeSeen(std::string_view text);

/// "Tank" or "Tank (2)" as "Tank (3)", cut to the longest name. The first of a name has no number.
std::string numberedName(std::string_view name, int number);

/// The number of Unicode characters.
std::size_t lengthOf(std::string_view text);

/// The pieces between any of the separators, tidied, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

std::string join(const std::vector<std::string>& items, std::string_view separator = ", ");

void replaceAll(std::string& text, std::string_view old, std::string_view now);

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
