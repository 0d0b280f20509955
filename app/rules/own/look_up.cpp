#include "rules/own/look_up.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/tokens.h"

namespace adjutant::own {

namespace {

constexpr std::string_view restHeading = "the rest";

/// Its lowest and highest number.
std::pair<int, int> bandOfHeading(const std::string& heading) {
    Tokens tokens(heading);
    const auto number = [&] {
        const int sign = tokens.take("-") ? -1 : 1;
        const std::string word = tokens.next("a number");
        const std::optional<int> read =
            word == "yes" || word == "no" ? static_cast<int>(word == "yes") : wholeNumber(word);
        if (!read || *read > limits::number) {
            throw Refusal(
                fmt::format("This reads the table by a number, but its heading '{}' is none. Write headings "
                            "as 3, 3 to 5, 2 or less or 6 or more.",
                            heading));
        }
        return sign * *read;
    };
    const int first = number();
    std::pair band(first, first);
    if (tokens.take("to") || tokens.take("-")) {
        band.second = number();
    } else if (tokens.take("+") || tokens.takeAll({"or", "more"})) {
        band.second = limits::number;
    } else if (tokens.takeAll({"or", "less"})) {
        band.first = -limits::number;
    }
    tokens.expectEnd();
    return band;
}

void readCells(const std::vector<std::vector<std::string>>& written, LookUp& table) {
    const auto figureIn = [](const std::string& cell) {
        return wholeNumber(cell.starts_with('+') ? cell.substr(1) : cell.substr(0, cell.find('+')));
    };
    const bool inNumbers = figureIn(written.front().front()).has_value();
    for (const std::vector<std::string>& row : written) {
        std::vector<int>& cells = table.cells.emplace_back();
        for (const std::string& cell : row) {
            if (figureIn(cell).has_value() != inNumbers) {
                throw Refusal(fmt::format(
                    "'{}' is unlike the first cell. Give whole numbers throughout, or words throughout.",
                    cell));
            }
            if (!inNumbers && std::ranges::count(table.words, keywordFor(cell)) == 0) {
                table.words.push_back(keywordFor(cell));
            }
            cells.push_back(inNumbers
                                ? std::clamp(figureIn(cell).value_or(0), -limits::number, limits::number)
                                : static_cast<int>(std::ranges::find(table.words, keywordFor(cell)) -
                                                   table.words.begin()));
        }
    }
}

void parseTableRows(const std::string& text, LookUp& table) {
    std::vector<std::vector<std::string>> written;
    const std::size_t wanted = std::max<std::size_t>(1, table.columns.size());
    parseEach(text, [&](const std::string& row) {
        const auto [heading, cells] = splitAtColon(row);
        if (written.emplace_back(split(cells, ",")).size() != wanted) {
            throw Refusal(fmt::format("Give its heading, a colon, and {} with commas between.",
                                      counted(static_cast<int>(wanted), "cell", "cells")));
        }
        table.rows.push_back(heading);
    });
    if (written.empty()) {
        throw Refusal("Give it a row.");
    }
    readCells(written, table);
}

}  // namespace

Figures LookUp::printed() const {
    Figures figures{.headings = {corner}};
    std::ranges::transform(columns, std::back_inserter(figures.headings), labelFor);
    figures.headings.resize(std::max<std::size_t>(2, figures.headings.size()), "Gives");
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const bool isNumber = rows[row].starts_with('-') || rows[row] < "A";
        std::vector<std::string> texts{isNumber ? rows[row] : labelFor(rows[row])};
        for (const int cell : cells[row]) {
            texts.push_back(words.empty() ? std::to_string(cell) + suffix
                                          : labelFor(words.at(static_cast<std::size_t>(cell))));
        }
        figures.rows.push_back({texts});
    }
    return figures;
}

std::vector<LookUp> readLookUps(const Section& tables) {
    std::vector<LookUp> all;
    for (const std::string& id : tables.names(limits::list)) {
        const Section section = tables.at(id);
        LookUp table{.id = id,
                     .name = section.text("name", labelFor(id)),
                     .corner = section.text("corner"),
                     .suffix = section.text("suffix"),
                     .columns = split(section.text("across"), ",;"),
                     .hidden = section.flag("hidden")};
        section.require(section.has("rows"), "rows",
                        R"(Give its rows, as in rows = ["3 or less: 5, 6", "4 or more: 4, 5"].)");
        section.parse("rows", [&](const std::string& text) {
            LookUp whole = table;
            parseTableRows(text, whole);
            table = std::move(whole);
        });
        all.push_back(std::move(table));
    }
    return all;
}

std::vector<std::size_t> headingsForWords(const std::vector<std::string>& headings,
                                          const std::vector<std::string>& words) {
    const auto rest =
        static_cast<std::size_t>(std::ranges::find(headings, restHeading, fold) - headings.begin());
    std::vector<std::size_t> places(words.size(), rest);
    for (std::size_t index = 0; index < headings.size(); ++index) {
        std::string named = index == rest ? "" : fold(headings[index]);
        replaceAll(named, " or ", ",");
        for (const std::string& word : split(named, ",/")) {
            places[indexAmong(keywordFor(word), words, "choice for the heading")] = index;
        }
    }
    if (const auto left = std::ranges::find(places, headings.size()); left != places.end()) {
        throw Refusal(fmt::format("The table has no heading for {}. Add one, or one for 'the rest'.",
                                  words[static_cast<std::size_t>(left - places.begin())]));
    }
    return places;
}

std::vector<int> topsOfHeadings(const std::vector<std::string>& headings) {
    std::vector<int> tops;
    for (const std::string& heading : headings) {
        if (fold(heading) == restHeading && &heading == &headings.back()) {
            return tops;
        }
        const auto [low, high] = bandOfHeading(heading);
        if (low > high || (!tops.empty() && low != tops.back() + 1)) {
            throw Refusal(
                fmt::format("The table's heading '{}' does not follow on from the one before. List them from "
                            "the lowest up, with no gap.",
                            heading));
        }
        tops.push_back(high);
    }
    tops.pop_back();
    return tops;
}

}  // namespace adjutant::own
