#pragma once

#include <string>
#include <string_view>

// A name in Hebrew or Arabic would turn round the sentence and the figures about it, so it is set between
// Unicode's isolates (UAX #9). Text with no such letter is never changed.
namespace adjutant {

std::string isolatedName(std::string_view name);

/// For a sentence whose names are not known: isolates each run of such words that is not isolated yet.
std::string withNamesIsolated(std::string_view text);

/// Without the unseen characters that steer the direction of text.
std::string withoutDirectionMarks(std::string_view text);

}  // namespace adjutant
