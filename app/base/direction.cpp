#include "base/direction.h"

#include <algorithm>

#include <utf8proc.h>

#include "base/characters.h"

namespace adjutant {
namespace {

// The mark that comes first is for GTK, which takes a line's direction from inside an isolate.
// NOLINTNEXTLINE(misc-misleading-bidirectional): the next constant closes it
constexpr std::string_view openIsolate = "\xe2\x80\x8e\xe2\x81\xa8";
constexpr std::string_view closeIsolate = "\xe2\x81\xa9";
constexpr std::int32_t firstIsolate = 0x2066;
constexpr std::int32_t endOfIsolate = 0x2069;

int bidiClassOf(const Character& character) {
    return utf8proc_get_property(character.code)->bidi_class;
}

bool runsLeftwards(const Character& character) {
    const int kind = bidiClassOf(character);
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

bool runsRightwards(const Character& character) {
    return bidiClassOf(character) == UTF8PROC_BIDI_CLASS_L;
}

bool hasAny(std::string_view text, bool (*qualifies)(const Character&)) {
    while (!text.empty()) {
        if (qualifies(takeCharacter(text))) {
            return true;
        }
    }
    return false;
}

bool hasLeftwardLetters(std::string_view text) {
    constexpr unsigned char firstByteOfHebrew = 0xd6;
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= firstByteOfHebrew; }) &&
           hasAny(text, runsLeftwards);
}

/// How far the words that begin the text go: to their last letter before anything that a name would not hold.
std::size_t lengthOfName(std::string_view text) {
    std::size_t length = 0;
    for (std::string_view rest = text; !rest.empty() && !rest.starts_with("  ") && !rest.starts_with(". ");) {
        const Character next = takeCharacter(rest);
        if (runsLeftwards(next) || bidiClassOf(next) == UTF8PROC_BIDI_CLASS_NSM) {
            length = text.size() - rest.size();
        } else if (next.bytes.find_first_not_of(" -.'\"0123456789") == 0) {
            break;
        }
    }
    return length;
}

}  // namespace

std::string isolatedName(std::string_view name) {
    return hasLeftwardLetters(name)
               ? std::string(openIsolate).append(withoutDirectionMarks(name)).append(closeIsolate)
               : std::string(name);
}

std::string withNamesIsolated(std::string_view text) {
    if (!hasLeftwardLetters(text) || !hasAny(text, runsRightwards)) {
        return std::string(text);
    }
    std::string isolated;
    for (int depth = 0; !text.empty();) {
        std::string_view rest = text;
        const Character next = takeCharacter(rest);
        if (depth == 0 && runsLeftwards(next)) {
            const std::size_t length = lengthOfName(text);
            isolated += isolatedName(text.substr(0, length));
            text.remove_prefix(length);
            continue;
        }
        if (next.code >= firstIsolate && next.code <= endOfIsolate) {
            depth = next.code == endOfIsolate ? std::max(0, depth - 1) : depth + 1;
        }
        isolated += next.bytes;
        text = rest;
    }
    return isolated;
}

std::string withoutDirectionMarks(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto [bytes, code] = takeCharacter(text);
        const bool steers = overridesDirection(code) || (code >= firstIsolate && code <= endOfIsolate) ||
                            code == 0x200e || code == 0x200f || code == 0x61c;
        plain += steers ? "" : bytes;
    }
    return plain;
}

}  // namespace adjutant
