#include "base/matching.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"

namespace adjutant {
namespace {

using Fit = bool (*)(std::string_view typed, std::string_view candidate);

bool isWhole(std::string_view typed, std::string_view candidate) {
    return candidate == typed;
}

bool isBeginning(std::string_view typed, std::string_view candidate) {
    return candidate.starts_with(typed);
}

bool beginsLaterWord(std::string_view typed, std::string_view candidate) {
    return candidate.find(" " + std::string(typed)) != std::string_view::npos;
}

bool abbreviates(std::string_view typed, std::string_view candidate) {
    const std::size_t dash = std::min(candidate.find('-'), candidate.size());
    if (dash == candidate.size()) {
        return !typed.empty() && candidate.starts_with(typed);
    }
    for (std::size_t used = 1; used <= dash && used < typed.size() && typed[used - 1] == candidate[used - 1];
         ++used) {
        const std::string_view rest = typed.substr(typed[used] == '-' ? used + 1 : used);
        const std::string_view next = candidate.substr(dash + 1);
        if (!rest.empty() && (next.starts_with(rest) || abbreviates(rest, next))) {
            return true;
        }
    }
    return false;
}

std::vector<std::size_t> bestFits(std::string_view typed, const std::vector<std::string>& candidates,
                                  std::string (*plain)(std::string_view), Fit lastResort) {
    const std::string wanted = plain(typed);
    std::vector<std::string> plainCandidates(candidates.size());
    std::ranges::transform(candidates, plainCandidates.begin(), plain);
    std::vector<std::size_t> matches;
    for (const Fit fits : std::array<Fit, 3>{isWhole, isBeginning, lastResort}) {
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            if (!wanted.empty() && fits(wanted, plainCandidates[index])) {
                matches.push_back(index);
            }
        }
        if (!matches.empty()) {
            break;
        }
    }
    return matches;
}

/// Two letters that have changed places count as one slip.
std::size_t editDistance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t line = 1; line <= one.size(); ++line) {
        const std::vector<std::size_t> twoAbove = std::exchange(above, row);
        row[0] = line;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = above[column - 1] + (one[line - 1] == other[column - 1] ? 0 : 1);
            row[column] = std::min({replaced, above[column] + 1, row[column - 1] + 1});
            if (line > 1 && column > 1 && one[line - 1] == other[column - 2] &&
                one[line - 2] == other[column - 1]) {
                row[column] = std::min(row[column], twoAbove[column - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string keywordFor(std::string_view text) {
    std::vector<std::string> parts = split(fold(text), " _-/");
    std::ranges::replace(parts, std::string("&"), std::string("and"));
    return join(parts, "-");
}

std::vector<std::size_t> matchNames(std::string_view typed, const std::vector<std::string>& names) {
    std::vector<std::size_t> matches = bestFits(typed, names, foldLoosely, beginsLaterWord);
    // Of names that differ only in a stroke, the one that is spelt as typed.
    const auto speltOtherwise = [&, wanted = fold(typed)](std::size_t index) {
        return fold(names[index]) != wanted;
    };
    if (matches.size() > 1 && !std::ranges::all_of(matches, speltOtherwise)) {
        std::erase_if(matches, speltOtherwise);
    }
    return matches;
}

std::vector<std::size_t> matchKeywords(std::string_view typed, const std::vector<std::string>& keywords) {
    return bestFits(typed, keywords, keywordFor, abbreviates);
}

std::optional<std::string> nearest(std::string_view typed, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestSlip = 200;
    const std::string wanted = fold(typed).substr(0, longestSlip);
    std::optional<std::string> best;
    std::size_t fewest = (wanted.size() / 4) + 2;
    for (const std::string& candidate : candidates) {
        const std::string plain = fold(candidate);
        std::size_t edits = editDistance(wanted, plain);
        // A name's beginning must fit more closely, or Paris would be taken for Portsmouth.
        if (wanted.size() > 3) {
            const std::size_t toBeginning = editDistance(wanted, plain.substr(0, wanted.size()));
            edits = toBeginning <= wanted.size() / 4 ? std::min(edits, toBeginning) : edits;
        }
        if (edits < fewest && edits < wanted.size()) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

std::size_t onlyMatch(const std::vector<std::size_t>& matches, std::string_view typed,
                      const std::vector<std::string>& candidates, std::string_view what) {
    if (matches.size() == 1) {
        return matches.front();
    }
    if (!matches.empty()) {
        std::vector<std::string> rivals;
        rivals.reserve(matches.size());
        for (const std::size_t index : matches) {
            rivals.push_back(candidates[index]);
        }
        throw Refusal(fmt::format("'{}' fits more than one {}: {}. Say which.", tidy(typed), what,
                                  listOf(rivals, "or")));
    }
    std::string message = fmt::format("There is no {} '{}'.", what, tidy(typed));
    if (const auto guess = nearest(typed, candidates)) {
        message += fmt::format(" Did you mean {}?", *guess);
        if (constexpr std::size_t mostBesideAGuess = 12; candidates.size() > mostBesideAGuess) {
            throw Refusal(message);
        }
    }
    throw Refusal(message + (candidates.empty() ? " There are none to choose from."
                                                : fmt::format(" Choose from {}.", listOf(candidates, "or"))));
}

std::size_t findKeyword(std::string_view typed, const std::vector<std::string>& keywords,
                        std::string_view what) {
    return onlyMatch(matchKeywords(typed, keywords), typed, keywords, what);
}

}  // namespace adjutant
