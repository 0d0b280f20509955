#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "exchange/lists/list_readers.h"
#include "exchange/tables/pages.h"

namespace adjutant {

namespace {

struct Indented {
    std::size_t depth = 0;
    std::string text;
    bool hasCells = false;  // as a row copied from a spreadsheet has
};

std::vector<Indented> indentedLines(std::string_view text, const std::string& file) {
    constexpr std::size_t tabWidth = 8;
    std::vector<Indented> lines;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view line = text.substr(at, text.find_first_of("\r\n", at) - at);
        at += line.size() + 1;
        const std::string_view lead = line.substr(0, line.find_first_not_of(" \t"));
        std::string words = tidy(line);
        for (const std::string_view bullet : {"- ", "* ", "\u2022 "}) {
            words.erase(0, words.starts_with(bullet) ? bullet.size() : 0);
        }
        if (words == "{") {
            throw Refusal(file +
                          " has other text before its JSON. Remove all that stands before the first {.");
        }
        if (!words.empty()) {
            const std::size_t tab = line.find('\t', lead.size());
            lines.push_back(
                {lead.size() + (static_cast<std::size_t>(std::ranges::count(lead, '\t')) * (tabWidth - 1)),
                 words, tab < line.find_last_not_of(" \t") && line[tab - 1] != ':'});
        }
        if (std::ssize(lines) > mostRows) {
            refuseAsTooLarge(file, "100,000 rows");
        }
    }
    return lines;
}

std::string armInName(const std::vector<std::string>& words) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 2> arms{
        {{"Artillery", " artillery battery batteries gun guns train "},
         {"Cavalry",
          " cavalry horse hussar hussars dragoon dragoons cuirassier cuirassiers lancer lancers uhlan uhlans "
          "squadron cossack cossacks "}}};
    const auto* arm = std::ranges::find_if(arms, [&](const auto& each) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return each.second.find(" " + word + " ") != std::string_view::npos;
        });
    });
    return std::string(arm != arms.end() ? arm->first : "Infantry");
}

/// Figures in brackets at its end, such as battalions and men, go to its notes.
ListedUnit unitOfLine(std::string text, std::optional<std::size_t> formation) {
    std::size_t end = text.size();
    for (std::size_t open = text.rfind('('); open != std::string::npos && open > 0 && text[end - 1] == ')' &&
                                             text[open + 1] >= '0' && text[open + 1] <= '9';
         open = text.rfind('(', end - 1)) {
        end = text.find_last_not_of(' ', open - 1) + 1;
    }
    ListedUnit unit{.formation = formation,
                    .name = text.substr(0, end),
                    .otherNames = split(keywordFor(text.substr(0, end)), "-")};
    unit.type = armInName(unit.otherNames);
    unit.notes = split(text.substr(end), "\n");
    return unit;
}

}  // namespace

std::optional<ArmyList> readOrderOfBattle(std::string_view text, const std::string& file) {
    constexpr std::size_t deepest = 100;
    const std::vector<Indented> lines = indentedLines(text, file);
    ArmyList list;
    std::vector<std::pair<std::size_t, std::size_t>> open;  // the depth and index of each formation above
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto& [depth, words, hasCells] = lines[index];
        while (!open.empty() && open.back().first >= depth) {
            open.pop_back();
        }
        const std::optional<std::size_t> above =
            open.empty() ? std::nullopt : std::optional(open.back().second);
        if (index + 1 < lines.size() && lines[index + 1].depth > depth) {
            if (hasCells) {
                return std::nullopt;  // the rows beneath only begin with blank cells
            }
            const std::size_t colon = words.find(':');
            open.emplace_back(depth, list.formations.size());
            list.formations.push_back(
                {.name = tidy(words.substr(0, colon)),
                 .officer = colon != std::string::npos ? tidy(words.substr(colon + 1)) : "",
                 .parent = above});
        } else if (list.formations.empty() && index == 0) {
            list.name = tidy(words.substr(0, words.find(',')));
        } else {
            list.units.push_back(unitOfLine(words, above));
        }
        if (open.size() > deepest) {
            throw Refusal(
                fmt::format("{} is indented more than {} deep, as no order of battle is. Check the file.",
                            file, deepest));
        }
    }
    list.warnings.emplace_back(
        "It has no header, so it is read as an order of battle: a line with others indented under it is a "
        "formation, and the rest are units. Each type is guessed from the name.");
    return list.formations.empty() ? std::nullopt : std::optional(list);
}

}  // namespace adjutant
