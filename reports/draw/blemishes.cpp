#include "reports/draw/blemishes.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::reports {
namespace {

std::set<std::string> installedFonts() {
    std::set<std::string> names{"serif", "sans", "sans-serif", "monospace"};
    PangoFontFamily** families = nullptr;
    int count = 0;
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count);
    for (PangoFontFamily* family : std::span(families, static_cast<std::size_t>(count))) {
        names.insert(fold(pango_font_family_get_name(family)));
    }
    g_free(static_cast<void*>(families));
    return names;
}

std::string describe(gunichar character) {
    std::array<char, 8> bytes{};
    g_unichar_to_utf8(character, bytes.data());
    return fmt::format("{} (U+{:04X})", bytes.data(), character);
}

std::string openingOf(const std::string& text) {
    constexpr std::size_t mostWords = 6;
    std::vector<std::string> words = split(text, " ");
    const bool goesOn = words.size() > mostWords;
    words.resize(std::min(words.size(), mostWords));
    return "'" + join(words, " ") + (goesOn ? "...'" : "'");
}

}  // namespace

std::vector<std::string> warningsOf(const Style& style, const Blemishes& blemishes) {
    std::vector<std::string> warnings;
    const std::set<std::string> installed = installedFonts();
    for (const std::string& list : std::set{style.textFont, style.headingFont}) {
        if (std::ranges::none_of(split(list, ","),
                                 [&](const std::string& font) { return installed.contains(fold(font)); })) {
            warnings.push_back(fmt::format(
                "The font '{}' is not installed, so another stands in. Install it, or change the style.",
                list));
        }
    }
    std::map<std::string, std::vector<std::string>> byText;
    for (const auto& [character, text] : blemishes.missing) {
        byText[text].push_back(describe(character));
    }
    for (const auto& [text, characters] : byText) {
        warnings.push_back(fmt::format(
            "No font on this computer has {}, so a box is printed instead in '{}'. Install a font "
            "for that script, or change the name.",
            listOf(characters, "or"), text));
    }
    if (!blemishes.cut.empty()) {
        std::vector<std::string> openings;
        std::ranges::transform(blemishes.cut, std::back_inserter(openings), openingOf);
        warnings.push_back(
            fmt::format("There is no room for all of {}. Shorten it, or print at a larger size.",
                        listOf(openings, "or")));
    }
    return warnings;
}

}  // namespace adjutant::reports
