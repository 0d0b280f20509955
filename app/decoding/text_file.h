#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace adjutant {

struct DecodedText {
    std::string text;
    std::string encoding;
    /// Whether nothing in the bytes showed the encoding, so that letters may have come out wrong.
    bool assumed = false;
    /// Whether some bytes meant nothing in it.
    bool damaged = false;
};

/// A user's text as UTF-8. With no encoding named, it is taken for Unicode if it can be, and otherwise for
/// Windows-1252. Refuses what is not text.
DecodedText decodeText(std::string bytes, const std::string& file, const std::string& encoding = "");

/// What stands between the first two lines of three backticks, as in text that is pasted from a chat.
std::optional<std::string> fencedPartOf(std::string_view text);

std::string readTextFile(const std::filesystem::path& path);

}  // namespace adjutant
