#include "base/text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include "base/characters.h"

namespace adjutant {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool isBlank(utf8proc_int32_t code) {
    constexpr utf8proc_int32_t byteOrderMark = 0xfeff;
    const utf8proc_category_t category = utf8proc_category(code);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || category == UTF8PROC_CATEGORY_CC || code == byteOrderMark;
}

}  // namespace

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (takeCharacter(text).code < 0) {
            return false;
        }
    }
    return true;
}

std::size_t lengthOf(std::string_view text) {
    std::size_t length = 0;
    for (; !text.empty(); ++length) {
        takeCharacter(text);
    }
    return length;
}

std::string tidy(std::string_view text) {
    std::string tidied;
    bool gap = false;
    while (!text.empty()) {
        const Character character = takeCharacter(text);
        if (overridesDirection(character.code)) {
            continue;
        }
        if (character.code >= 0 && isBlank(character.code)) {
            gap = !tidied.empty();
            continue;
        }
        tidied += gap ? " " : "";
        tidied += character.code >= 0 ? character.bytes : "\uFFFD";
        gap = false;
    }
    return tidied;
}

std::string fold(std::string_view text) {
    const std::string tidied = tidy(text);
    constexpr auto options = static_cast<utf8proc_option_t>(  // NOLINT(*EnumCastOutOfRange): a set of flags
        UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK | UTF8PROC_LUMP |
        UTF8PROC_IGNORE);
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(bytesOf(tidied), static_cast<utf8proc_ssize_t>(tidied.size()), &mapped, options);
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    return size >= 0 ? std::string(reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size))
                     : tidied;
}

std::string foldLoosely(std::string_view text) {
    // Unicode counts these as letters of their own, not as letters with accents.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 11> plainLetters{{{"\u0142", "l"},
                                                                                          {"\u00f8", "o"},
                                                                                          {"\u00e6", "ae"},
                                                                                          {"\u0153", "oe"},
                                                                                          {"\u0111", "d"},
                                                                                          {"\u00f0", "d"},
                                                                                          {"\u00fe", "th"},
                                                                                          {"\u0127", "h"},
                                                                                          {"\u0131", "i"},
                                                                                          {"\u0167", "t"},
                                                                                          {"\u014b", "n"}}};
    const std::string folded = fold(text);
    std::string loose;
    for (std::string_view rest = folded; !rest.empty();) {
        const std::string_view letter = takeCharacter(rest).bytes;
        const auto* plain =
            letter.size() == 1
                ? plainLetters.end()
                : std::ranges::find(plainLetters, letter, [](const auto& each) { return each.first; });
        loose += plain != plainLetters.end() ? plain->second : letter;
    }
    return loose;
}

bool canBeSeen(std::string_view text) {
    constexpr std::int32_t blankBraille = 0x2800;
    while (!text.empty()) {
        const std::int32_t code = takeCharacter(text).code;
        const utf8proc_property_t* property = utf8proc_get_property(code);
        if (!isBlank(code) && code != blankBraille && property->ignorable == 0 && property->charwidth > 0) {
            return true;
        }
    }
    return false;
}

std::string numberedName(std::string_view name, int number) {
    const std::string ending = number > 1 ? fmt::format(" ({})", number) : "";
    const std::size_t open = name.rfind(" (");
    // A longer number is a year, and a part of the name.
    constexpr std::size_t longestEnding = 6;
    if (number > 1 && open != std::string_view::npos && name.ends_with(')') &&
        name.size() - open <= longestEnding && wholeNumber(name.substr(open + 2, name.size() - open - 3))) {
        name = name.substr(0, open);
    }
    std::string_view rest = name;
    for (std::size_t room = longestName - ending.size(); room > 0 && !rest.empty(); --room) {
        takeCharacter(rest);
    }
    return tidy(name.substr(0, name.size() - rest.size())) + ending;
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (std::string piece = tidy(text.substr(0, end)); !piece.empty()) {
            pieces.push_back(std::move(piece));
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    return fmt::format("{}", fmt::join(items, separator));
}

std::string listOf(const std::vector<std::string>& items, std::string_view conjunction) {
    constexpr std::ptrdiff_t longest = 30;
    const std::ptrdiff_t count = std::ssize(items);
    if (count < 2) {
        return join(items);
    }
    const std::string last = count > longest ? fmt::format("{} more", count - longest + 1) : items.back();
    return fmt::format("{} {} {}",
                       fmt::join(items.begin(), items.begin() + std::min(count, longest) - 1, ", "),
                       conjunction, last);
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string labelFor(std::string_view name) {
    std::string label(name);
    std::ranges::replace(label, '-', ' ');
    if (!label.empty()) {
        label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
    }
    return label;
}

std::string decimalText(int amount, int parts) {
    std::string fraction = std::to_string(parts + (amount % parts)).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(amount / parts) + (fraction.empty() ? "" : "." + fraction);
}

std::optional<int> wholeNumber(std::string_view text) {
    int number = 0;
    const char* first = std::to_address(text.begin());
    const char* last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(first, last, number);
    return error == std::errc{} && stop == last ? std::optional(number) : std::nullopt;
}

void replaceAll(std::string& text, std::string_view old, std::string_view now) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + now.size())) {
        text.replace(at, old.size(), now);
    }
}

}  // namespace adjutant
