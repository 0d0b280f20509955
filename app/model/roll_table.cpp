#include "model/roll_table.h"

#include <algorithm>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"
#include "engine/distribution.h"
#include "engine/measures.h"
#include "model/bar_chart.h"

namespace adjutant {
namespace {

constexpr std::size_t longestTable = 9000;
constexpr std::size_t mostRows = 200;
constexpr int lowestTotal = std::numeric_limits<int>::min();
constexpr int highestTotal = std::numeric_limits<int>::max();

using Words = std::initializer_list<std::string_view>;

bool take(std::string_view& text, Words words) {
    for (const std::string_view word : words) {
        const auto sameLetter = [](char typed, char wanted) {
            return typed == wanted || (typed >= 'A' && typed <= 'Z' && typed - 'A' + 'a' == wanted);
        };
        if (std::ranges::equal(text.substr(0, word.size()), word, sameLetter)) {
            text.remove_prefix(word.size());
            return true;
        }
    }
    return false;
}

/// Takes one of the words and the number after it, or else takes nothing. 00 is 100, as on percent dice.
std::optional<int> takeNumber(std::string_view& text, Words before) {
    std::string_view rest = text;
    if (!take(rest, before)) {
        return std::nullopt;
    }
    const std::string_view digits =
        rest.substr(0, rest.find_first_not_of("0123456789", rest.starts_with('-') ? 1 : 0));
    constexpr std::size_t mostDigits = 9;
    const std::optional<int> number = digits == "00" ? percentDie : wholeNumber(digits);
    if (!number || digits.size() > mostDigits) {
        return std::nullopt;
    }
    text = rest.substr(digits.size());
    return number;
}

RollTable::Row readRow(const std::string& line) {
    std::string_view rest = line;
    const bool quoted = take(rest, {"\""});
    RollTable::Row row{.high = takeNumber(rest, {"up to ", "<="})};
    if (!row.high) {
        row.low = takeNumber(rest, {""});
        row.high = takeNumber(rest, {"-", " - ", "\u2013", " \u2013 ", "\u2014", " to ", ".."});
        if (take(rest, {" or less", " or under"})) {
            row.high = std::exchange(row.low, std::nullopt);
        } else if (!row.high && !take(rest, {"+", " or more", " or over"})) {
            row.high = row.low;
        }
    }
    take(rest, {quoted ? "\"" : ""});
    const bool separated = take(rest, {":", ",", ";", ". ", " - ", " = ", " ,", " ;", " :", " "});
    // A spreadsheet ends each row with a separator for every empty column.
    row.result = tidy(rest.substr(0, rest.find_last_not_of(",; ") + 1));
    if (row.result.size() > 1 && row.result.starts_with('"') && row.result.ends_with('"')) {
        row.result = tidy(row.result.substr(1, row.result.size() - 2));
    }
    if ((!row.low && !row.high) || !separated || row.result.empty()) {
        throw Refusal(
            fmt::format("The table's row '{}' cannot be read. Give its totals and then its result, as in "
                        "'2-5 Rain', '6 Fair' or '7+ Fog'.",
                        line));
    }
    if (row.low.value_or(lowestTotal) > row.high.value_or(highestTotal)) {
        throw Refusal(fmt::format("The table's row '{}' runs backwards. Put the lower total first.", line));
    }
    return row;
}

/// Dice such as d6x10 skip most totals, and a table for them may too. `odds` are worked out when first
/// needed.
bool canFallIn(const DiceExpression& dice, std::optional<Distribution>& odds, int low, int high) {
    if (low > high || low > dice.most().value_or(highestTotal) ||
        (high < dice.least() && !dice.hasNoLeast())) {
        return false;
    }
    if (!odds) {
        odds = distributionOf(dice);
    }
    const bool pastTheCut = !odds->exact && (high > odds->most() || low < odds->least);
    return pastTheCut || odds->between(low, high) > 0.0;
}

[[noreturn]] void refuseGap(const DiceExpression& dice, int low, int high) {
    RollTable::Row gap{low, high == highestTotal ? dice.most() : std::optional(high)};
    if (low == lowestTotal) {
        gap.low = dice.hasNoLeast() ? std::nullopt : std::optional(dice.least());
    }
    throw Refusal(
        fmt::format("The table has no row for {}, which {} can roll. Add one, or widen its neighbour.",
                    gap.totals(), toText(dice)));
}

void requireOneRowForEachTotal(const RollTable& table, const DiceExpression& dice) {
    std::optional<Distribution> odds;
    const auto requireNoGap = [&](int from, int to) {
        if (canFallIn(dice, odds, from, to)) {
            refuseGap(dice, from, to);
        }
    };
    if (const std::optional<int> low = table.rows.front().low) {
        requireNoGap(lowestTotal, *low - 1);
    }
    for (std::size_t index = 1; index < table.rows.size(); ++index) {
        const RollTable::Row& before = table.rows[index - 1];
        const RollTable::Row& row = table.rows[index];
        if (before.high.value_or(highestTotal) >= row.low.value_or(lowestTotal)) {
            throw Refusal(
                fmt::format("The table's rows '{} {}' and '{} {}' overlap. Give each total one row.",
                            before.totals(), before.result, row.totals(), row.result));
        }
        requireNoGap(*before.high + 1, *row.low - 1);
    }
    if (const std::optional<int> high = table.rows.back().high) {
        requireNoGap(*high + 1, highestTotal);
    }
}

}  // namespace

std::string RollTable::Row::totals() const {
    if (low && high) {
        return rangeText(*low, *high);
    }
    return low ? fmt::format("{}+", *low) : fmt::format("up to {}", high.value_or(0));
}

const RollTable::Row* RollTable::rowFor(int total) const {
    const auto found = std::ranges::find_if(rows, [&](const Row& row) {
        return total >= row.low.value_or(total) && total <= row.high.value_or(total);
    });
    return found != rows.end() ? &*found : nullptr;
}

std::string RollTable::onOneLine() const {
    std::vector<std::string> parts;
    for (Row row : rows) {
        std::ranges::replace(row.result, ';', ',');
        parts.push_back(row.totals() + ": " + row.result);
    }
    return join(parts, "; ");
}

RollTable readRollTable(std::string_view text, const DiceExpression& dice) {
    if (!isUtf8(text)) {
        throw Refusal("The table has characters that cannot be read. Give it in UTF-8.");
    }
    std::vector<std::string> lines =
        lengthOf(text) <= longestTable ? split(text, "\r\n") : std::vector<std::string>{};
    std::erase_if(lines, [](const std::string& line) {
        return line.starts_with('#') || line.find_first_not_of(",; ") == std::string::npos;
    });
    if (lines.size() == 1) {
        lines = split(lines.front(), ";");
    }
    if (lengthOf(text) > longestTable || lines.size() > mostRows) {
        throw Refusal(fmt::format("A table may have {} rows and {} characters at most. Shorten it.", mostRows,
                                  longestTable));
    }
    RollTable table;
    std::ranges::transform(lines, std::back_inserter(table.rows), readRow);
    std::ranges::sort(table.rows, {}, &RollTable::Row::low);
    if (!table.rows.empty()) {
        requireOneRowForEachTotal(table, dice);
    }
    return table;
}

}  // namespace adjutant
