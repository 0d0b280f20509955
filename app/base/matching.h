#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Finding what a hurried typist meant.
namespace adjutant {

/// The names that fit best: whole names, or failing those beginnings, or failing those the beginning of a
/// later word.
std::vector<std::size_t> matchNames(std::string_view typed, const std::vector<std::string>& names);

/// The same for keywords, which also answer to the beginning of each part: "cp" or "Command Points" for
/// "command-points", "p2a" for "pushback-2-advance".
std::vector<std::size_t> matchKeywords(std::string_view typed, const std::vector<std::string>& keywords);

/// A keyword's plain spelling: "Heavy_Cavalry" and "Sword & Buckler" as "heavy-cavalry", "sword-and-buckler".
std::string keywordFor(std::string_view text);

/// The candidate that the text looks like a slip of the fingers for.
std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& candidates);

/// The one match, or a Refusal that gives the candidates. `what` is a noun such as "unit".
std::size_t onlyMatch(const std::vector<std::size_t>& matches, std::string_view typed,
                      const std::vector<std::string>& candidates, std::string_view what);

/// The one keyword meant, or a Refusal that gives the candidates.
std::size_t findKeyword(std::string_view typed, const std::vector<std::string>& keywords,
                        std::string_view what);

}  // namespace adjutant
