#include "decoding/text_file.h"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <gio/gio.h>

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

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(gpointer)>;

void convert(const std::string& bytes, DecodedText& decoded) {
    // Asked first, because on Windows GIO crashes in clearing away a converter that it could not make.
    const Owned<gchar> known(g_convert("", 0, "utf-8", decoded.encoding.c_str(), nullptr, nullptr, nullptr),
                             g_free);
    const Owned<GCharsetConverter> converter(
        known ? g_charset_converter_new("utf-8", decoded.encoding.c_str(), nullptr) : nullptr,
        g_object_unref);
    if (!converter) {
        throw Refusal(
            fmt::format("There is no encoding '{}'. Give one such as utf-8, windows-1250 or macintosh.",
                        decoded.encoding));
    }
    g_charset_converter_set_use_fallback(converter.get(), TRUE);
    const Owned<GInputStream> source(
        g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr), g_object_unref);
    const Owned<GInputStream> text(g_converter_input_stream_new(source.get(), G_CONVERTER(converter.get())),
                                   g_object_unref);
    // No byte becomes more than three.
    decoded.text.resize((bytes.size() * 3) + 1);
    gsize size = 0;
    const bool whole = g_input_stream_read_all(text.get(), decoded.text.data(), decoded.text.size(), &size,
                                               nullptr, nullptr) != FALSE;
    decoded.text.resize(size);
    decoded.damaged = !whole || g_charset_converter_get_num_fallbacks(converter.get()) > 0;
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

std::optional<std::string> fencedPartOf(std::string_view text) {
    constexpr std::string_view fence = "\n```";
    const std::size_t opening = text.starts_with(fence.substr(1)) ? 0 : text.find(fence);
    const std::size_t start = opening == std::string_view::npos ? opening : text.find('\n', opening + 1);
    const std::size_t end = text.find(fence, start);
    return end != std::string_view::npos ? std::optional(std::string(text.substr(start + 1, end - start)))
                                         : std::nullopt;
}

std::string readTextFile(const std::filesystem::path& path) {
    return decodeText(readWholeFile(path), textOf(path)).text;
}

}  // namespace adjutant
