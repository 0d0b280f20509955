#include "base/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <memory>

#include <fmt/format.h>
#include <utf8proc.h>

namespace adjutant {
namespace {

const utf8proc_uint8_t* bytesOf(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

struct Character {
    std::string_view bytes;
    utf8proc_int32_t code;  // negative for a byte that is not UTF-8
};

Character takeCharacter(std::string_view& text) {
    utf8proc_int32_t code = -1;
    const auto size = utf8proc_iterate(bytesOf(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
    const Character character{text.substr(0, size > 0 ? static_cast<std::size_t>(size) : 1),
                              size > 0 ? code : -1};
    text.remove_prefix(character.bytes.size());
    return character;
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

}  // namespace adjutant
