#include "decoding/text_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include <fmt/format.h>
#include <iconv.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"

namespace adjutant {
namespace {

using namespace std::string_view_literals;

std::string unicodeFormOf(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) {
        return "utf-32le";
    }
    if (bytes.starts_with("\0\0\xfe\xff"sv)) {
        return "utf-32be";
    }
    const bool longEnough = bytes.size() >= 2;
    if (bytes.starts_with("\xff\xfe") || (longEnough && bytes[0] != 0 && bytes[1] == 0)) {
        return "utf-16le";
    }
    if (bytes.starts_with("\xfe\xff") || (longEnough && bytes[0] == 0 && bytes[1] != 0)) {
        return "utf-16be";
    }
    return bytes.starts_with("\xef\xbb\xbf") || isUtf8(bytes) ? "utf-8" : "";
}

void convert(std::string& bytes, DecodedText& decoded) {
    iconv_t opened = iconv_open("utf-8", decoded.encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw Refusal(
            fmt::format("There is no encoding '{}'. Give one such as utf-8, windows-1250 or macintosh.",
                        decoded.encoding));
    }
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);
    const std::size_t unitSize = decoded.encoding.starts_with("utf-16") ? 2 : 1;
    char* next = bytes.data();
    std::size_t left = bytes.size();
    std::array<char, 4096> buffer{};
    while (left > 0) {
        char* end = buffer.data();
        std::size_t room = buffer.size();
        const bool stuck = iconv(converter.get(), &next, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
        decoded.text.append(buffer.data(), end);
        if (stuck) {
            const std::size_t skipped = std::min(unitSize, left);
            next += skipped;
            left -= skipped;
            decoded.text += "\uFFFD";
            decoded.damaged = true;
        }
    }
}

}  // namespace

DecodedText decodeText(std::string bytes, const std::string& file, const std::string& encoding) {
    DecodedText decoded{.encoding = encoding.empty() ? unicodeFormOf(bytes) : fold(encoding)};
    if (decoded.encoding.empty()) {
        decoded = {.encoding = "windows-1252", .assumed = true};
    }
    if (decoded.encoding == "utf-8" && isUtf8(bytes)) {
        decoded.text = std::move(bytes);
    } else {
        convert(bytes, decoded);
    }
    std::string& text = decoded.text;
    // Some programs fill out a file with noughts, and DOS ends one with a mark.
    text.erase(text.find_last_not_of("\0\x1a"sv) + 1);
    if (text.find('\0') != std::string::npos) {
        throw Refusal(fmt::format(
            "{} is not a text file. If it is a spreadsheet, save it as .xlsx, .ods or CSV.", file));
    }
    constexpr std::string_view mark = "\xef\xbb\xbf";
    std::size_t marks = 0;
    while (std::string_view(text).substr(marks).starts_with(mark)) {
        marks += mark.size();
    }
    text.erase(0, marks);
    return decoded;
}

std::string readTextFile(const std::filesystem::path& path) {
    return decodeText(readWholeFile(path), textOf(path)).text;
}

}  // namespace adjutant
