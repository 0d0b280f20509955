#include "decoding/toml_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "decoding/text_file.h"

namespace adjutant {
namespace {

// The manual states these.
constexpr std::size_t mostKilobytes = 256;
constexpr std::ptrdiff_t mostDotsInALine = 200;
constexpr std::ptrdiff_t mostDotsInLongKeys = 4000;

/// Rid of what editors put in unseen and TOML does not allow.
std::string forgiven(std::string text) {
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

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// Those that could join the parts of a key. A row of them counts as one.
std::ptrdiff_t dotsIn(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    // It may be the end of a long string, and no comment at all.
    if (first == std::string_view::npos || (line[first] == '#' && !hasAnyOf(line, {R"(""")", "'''"}))) {
        return 0;
    }
    std::ptrdiff_t dots = 0;
    for (char last = ' '; const char letter : line) {
        dots += letter == '.' && last != '.' ? 1 : 0;
        last = letter;
    }
    return dots;
}

/// toml++ recurses once for each part of a dotted key, and sets no limit of its own. Keys add up where one
/// table is opened inside another.
void requireShallow(std::string_view text, const std::string& file) {
    constexpr std::ptrdiff_t fewDots = 20;
    std::ptrdiff_t nested = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const std::ptrdiff_t dots = dotsIn(line);
        nested +=
            dots > fewDots && hasAnyOf(line, {"{"}) && hasAnyOf(line, {"[", R"(""")", "'''"}) ? dots : 0;
        if (dots > mostDotsInALine) {
            throw Refusal(fmt::format(
                "{}, line {}: a line can have {} dots at most. Break it into a list of shorter ones.", file,
                number, mostDotsInALine));
        }
        if (nested > mostDotsInLongKeys) {
            throw Refusal(
                fmt::format("{}, line {}: its tables are nested too deeply. Give each a heading of its own.",
                            file, number));
        }
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

std::string_view lineNumbered(std::string_view text, std::size_t number) {
    for (; number > 1 && text.find('\n') != std::string_view::npos; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return text.substr(0, text.find('\n'));
}

std::string causeOf(const toml::parse_error& error, std::string_view line, std::string_view noun) {
    if (hasAnyOf(line, {"\u201c", "\u201d", "\u201e", "\u2018", "\u00ab"})) {
        return "it has curly quotes, as a word processor makes them. Type straight ones, as in name = "
               "\"Rally\".";
    }
    if (line.starts_with("```")) {
        return "the three backticks are Markdown's, and no part of the file. Take out the lines that have "
               "them.";
    }
    return fmt::format(
        "this is not a {} in TOML ({}). Write each line as name = value, with straight quotes round words.",
        noun, error.description());
}

}  // namespace

toml::table readToml(std::string text, const std::string& file, std::string_view noun) {
    if (text.size() > mostKilobytes * 1024) {
        throw Refusal(
            fmt::format("{} is too large for a {}. Shorten it to {} KB.", file, noun, mostKilobytes));
    }
    text = forgiven(std::move(text));
    requireShallow(text, file);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        throw Refusal(
            fmt::format("{}, line {}: {}", file, line, causeOf(error, lineNumbered(text, line), noun)));
    }
}

std::string textOfTomlFile(const std::filesystem::path& path, std::vector<std::string>* warnings) {
    DecodedText decoded = decodeText(readWholeFile(path), textOf(path));
    if ((decoded.assumed || decoded.damaged) && warnings != nullptr) {
        warnings->push_back(
            fmt::format("{} is not UTF-8, as TOML should be, so its accented letters may be wrong. Save it "
                        "as UTF-8, and read it again.",
                        textOf(path)));
    }
    return std::move(decoded.text);
}

}  // namespace adjutant
