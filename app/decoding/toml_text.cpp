#include "decoding/toml_text.h"

#include <algorithm>

namespace adjutant {

std::string forgivenToml(std::string text) {
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    // Text pasted from a web page has no-break spaces.
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (std::size_t at = text.find(noBreakSpace); at != std::string::npos;
         at = text.find(noBreakSpace, at)) {
        text.replace(at, noBreakSpace.size(), "  ");
    }
    return text;
}

}  // namespace adjutant
