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

using Rows = std::vector<RollTable::Row>;

/// A comma also parts a row's totals from its result, and a 0 may be just that, so these two ways of writing
/// are tried only when the plain reading will not do.
struct Liberties {
    /// "1,2 Rain" is for both totals.
    bool lists = false;
    /// What a 0 stands for, as on a d10.
    int nought = 0;
};

RollTable::Row takeTotals(std::string_view& rest, Words before) {
    RollTable::Row row{.low = takeNumber(rest, before)};
    row.high = takeNumber(rest, {"-", " - ", "\u2013", " \u2013 ", "\u2014", " to ", ".."});
    if (take(rest, {" or less", " or under"})) {
        row.high = std::exchange(row.low, std::nullopt);
    } else if (!row.high && !take(rest, {"+", " or more", " or over"})) {
        row.high = row.low;
    }
    return row;
}

Rows takeAllTotals(std::string_view& rest, Liberties liberties) {
    if (const std::optional<int> top = takeNumber(rest, {"up to ", "<="})) {
        return {{.high = top}};
    }
    Rows rows{takeTotals(rest, {""})};
    for (std::string_view ahead = rest; liberties.lists; rest = ahead) {
        const RollTable::Row next = takeTotals(ahead, {", ", ",", "/", " or ", " and "});
        if (!next.low) {
            break;
        }
        rows.push_back(next);
    }
    if (liberties.nought != 0 && rows.front().low == 0 && rows.front().high > 0) {
        rows.front().low = 1;
        rows.push_back({0, 0});
    }
    Rows joined;
    for (RollTable::Row row : rows) {
        row.low = row.low == 0 ? liberties.nought : row.low;
        row.high = row.high == 0 ? liberties.nought : row.high;
        if (!joined.empty() && row.low && joined.back().high == *row.low - 1) {
            joined.back().high = row.high;
        } else {
            joined.push_back(row);
        }
    }
    return joined;
}

Rows readLine(const std::string& line, Liberties liberties) {
    std::string_view rest = line;
    const bool quoted = take(rest, {"\""});
    Rows rows = takeAllTotals(rest, liberties);
    take(rest, {quoted ? "\"" : ""});
    const bool separated = take(rest, {":", ",", ";", ". ", " - ", " = ", " ,", " ;", " :", " "});
    // A spreadsheet ends each row with a separator for every empty column.
    std::string result = tidy(rest.substr(0, rest.find_last_not_of(",; ") + 1));
    if (result.size() > 1 && result.starts_with('"') && result.ends_with('"')) {
        result = tidy(result.substr(1, result.size() - 2));
    }
    if ((!rows.front().low && !rows.front().high) || !separated || result.empty()) {
        throw Refusal(
            fmt::format("The table's row '{}' cannot be read. Give its totals and then its result, as in "
                        "'2-5 Rain', '6 Fair' or '7+ Fog'.",
                        line));
    }
    for (RollTable::Row& row : rows) {
        if (row.low.value_or(lowestTotal) > row.high.value_or(highestTotal)) {
            throw Refusal(
                fmt::format("The table's row '{}' runs backwards. Put the lower total first.", line));
        }
        row.result = result;
    }
    return rows;
}

/// Such as "Roll, Result" or "2d6 Weather".
bool isHeading(std::string_view line) {
    take(line, {"\""});
    const bool hasTotals = takeNumber(line, {"up to ", "<=", ""}).has_value();
    return !hasTotals || takeNumber(line, {"d", "w"}).has_value();
}

/// Refuses rows that overlap.
RollTable readLines(const std::vector<std::string>& lines, Liberties liberties) {
    RollTable table;
    for (const std::string& line : lines) {
        std::ranges::move(readLine(line, liberties), std::back_inserter(table.rows));
    }
    std::ranges::sort(table.rows, {}, &RollTable::Row::low);
    const auto before = std::ranges::adjacent_find(table.rows, [](const auto& one, const auto& next) {
        return one.high.value_or(highestTotal) >= next.low.value_or(lowestTotal);
    });
    if (before != table.rows.end()) {
        throw Refusal(fmt::format("The table's rows '{} {}' and '{} {}' overlap. Give each total one row.",
                                  before->totals(), before->result, before[1].totals(), before[1].result));
    }
    return table;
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

void requireARowForEachTotal(const RollTable& table, const DiceExpression& dice) {
    Reach reach(dice);
    const auto requireNoGap = [&](int from, int to) {
        if (reach.canFallIn(from, to)) {
            refuseGap(dice, from, to);
        }
    };
    std::optional<int> next = lowestTotal;
    for (const RollTable::Row& row : table.rows) {
        if (next && row.low) {
            requireNoGap(*next, *row.low - 1);
        }
        next = row.high ? std::optional(*row.high + 1) : std::nullopt;
    }
    if (next && !table.rows.empty()) {
        requireNoGap(*next, highestTotal);
    }
}

std::optional<RollTable> withLiberties(const std::vector<std::string>& lines, const DiceExpression& dice) {
    const bool hasNought = dice.least() == 1 && dice.most() == 10;
    for (const bool lists : {true, false}) {
        try {
            return readLines(lines, {lists, hasNought ? 10 : 0});
        } catch (const Refusal&) {
            continue;
        }
    }
    return std::nullopt;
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
    if (lines.size() > 1 && isHeading(lines.front())) {
        lines.erase(lines.begin());
    }
    try {
        RollTable table = readLines(lines, {});
        requireARowForEachTotal(table, dice);
        return table;
    } catch (const Refusal&) {
        const std::optional<RollTable> table = withLiberties(lines, dice);
        if (!table) {
            throw;
        }
        requireARowForEachTotal(*table, dice);
        return *table;
    }
}

}  // namespace adjutant
