#pragma once

#include <cstdint>
#include <string_view>

namespace adjutant {

struct Character {
    std::string_view bytes;
    /// Negative for a byte that is not UTF-8.
    std::int32_t code = 0;
};

/// Takes the first character off a text that is not empty.
Character takeCharacter(std::string_view& text);

/// Whether it embeds or overrides a direction, and so can make the rest of a line read backwards.
inline bool overridesDirection(std::int32_t code) {
    return code >= 0x202a && code <= 0x202e;
}

}  // namespace adjutant
