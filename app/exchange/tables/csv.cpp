#include "exchange/tables/csv.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"

// RFC 4180, and the quotes that people type: a ditto mark, a nickname and a mark for inches. A parser that
// knows only the first takes each of those for the start of a cell, and swallows rows.
namespace adjutant {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Against a formula, and against a quote before a separator, which would be a ditto mark. Apostrophes of its
/// own count too, or one of them would be taken off on the way back.
bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != nowhere && std::string_view("=+-@,").find(cell[first]) != nowhere;
}

std::string withSingleQuotes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        plain += text[at];
        at += text.substr(at, 2) == "\"\"" ? 1U : 0U;
    }
    return plain;
}

class CsvReader {
public:
    CsvReader(std::string_view text, char delimiter, const std::string& file)
        : text_(text), delimiter_(delimiter), builder_(file) {}

    Page read(std::optional<int> firstRows) {
        builder_.beginPage("");
        for (; at_ < text_.size() && builder_.rowCount() < firstRows.value_or(mostRows * 2); ++row_) {
            readRow();
        }
        return std::move(builder_.finish().front());
    }

private:
    void readRow() {
        lineEnd_ = endOfLine(at_);
        for (column_ = 1;; ++column_) {
            const std::string cell = takeCell();
            builder_.put(row_, column_, cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell);
            if (at_++ >= lineEnd_) {
                break;
            }
        }
        at_ += text_.substr(lineEnd_, 2) == "\r\n" ? 1U : 0U;
        builder_.widen(row_, column_);
        widest_ = std::max(widest_, column_);
    }

    [[nodiscard]] std::size_t endOfLine(std::size_t from) const {
        return std::min(text_.find_first_of("\r\n", from), text_.size());
    }

    [[nodiscard]] std::size_t pastSpaces(std::size_t from) const {
        return std::min(text_.find_first_not_of(' ', from), text_.size());
    }

    [[nodiscard]] bool isBreak(std::size_t at) const {
        return at >= text_.size() || text_[at] == delimiter_ || text_[at] == '\r' || text_[at] == '\n';
    }

    [[nodiscard]] bool endsACell(std::size_t quote) const { return isBreak(pastSpaces(quote + 1)); }
    [[nodiscard]] bool beginsACell(std::size_t quote) const {
        return isBreak(text_.find_last_not_of(' ', quote - 1));
    }

    /// The next quote that is not one of a pair.
    [[nodiscard]] std::size_t singleQuoteAfter(std::size_t open) const {
        std::size_t quote = text_.find('"', open + 1);
        while (quote != nowhere && text_.substr(quote, 2) == "\"\"") {
            quote = text_.find('"', quote + 2);
        }
        return quote;
    }

    /// As it is written, up to the first separator after `from`.
    std::string takePlain(std::size_t from) {
        const std::size_t start =
            std::exchange(at_, std::min(text_.substr(0, lineEnd_).find(delimiter_, from), lineEnd_));
        return std::string(text_.substr(start, at_ - start));
    }

    std::string takeQuoted(std::size_t close) {
        const std::string_view inside = text_.substr(at_ + 1, close - at_ - 1);
        at_ = pastSpaces(close + 1);
        if (close > lineEnd_) {
            lineEnd_ = endOfLine(close);
            if (widest_ == 1 || inside.find(delimiter_) != nowhere) {
                builder_.doubt(
                    {row_, where(),
                     "The quotes round this cell join several lines into one row. If those are rows of "
                     "their own, take the quotes out."});
            }
        }
        return withSingleQuotes(inside);
    }

    /// Where a cell such as "The "Old" Guard" ends: it is in quotes, and those within it are not doubled.
    [[nodiscard]] std::optional<std::size_t> endOfLooseQuotes(std::size_t inner) const {
        const bool opens = text_[inner - 1] == ' ' || text_[inner - 1] == '(' || inner == at_ + 1;
        const std::string_view line = text_.substr(0, lineEnd_);
        int quotes = 2;
        for (std::size_t quote = line.find('"', inner + 1); quote != nowhere && !beginsACell(quote);
             quote = line.find('"', quote + 1)) {
            ++quotes;
            if (endsACell(quote)) {
                const bool inOneCell = line.find(delimiter_, inner) > quote;
                return opens || (inOneCell && quotes % 2 == 1) ? std::optional(quote) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    std::string takeCell() {
        at_ = pastSpaces(at_);
        if (at_ >= lineEnd_ || text_[at_] != '"') {
            return takePlain(at_);
        }
        const std::size_t close = singleQuoteAfter(at_);
        const bool closes = close != nowhere && endsACell(close);
        if (endsACell(at_) && !(closes && isOneCell(close))) {
            return takePlain(at_);
        }
        if (closes) {
            return takeQuoted(close);
        }
        if (close > lineEnd_ || beginsACell(close)) {
            builder_.complain(
                {row_, where(), "A quote is opened here and never closed. Close it, or take it out."});
            return takePlain(at_);
        }
        const std::optional<std::size_t> end = endOfLooseQuotes(close);
        return end ? takeQuoted(*end) : takePlain(close);
    }

    /// For a quote that stands alone: whether it opens a cell that begins with a break, and is no ditto mark.
    [[nodiscard]] bool isOneCell(std::size_t close) const {
        const std::string_view inside = text_.substr(at_ + 1, close - at_ - 1);
        const bool overfills =
            column_ + std::ranges::count(text_.substr(at_, lineEnd_ - at_), delimiter_) > widest_;
        return !beginsACell(close) && (inside.find(delimiter_) == nowhere || (close < lineEnd_ && overfills));
    }

    [[nodiscard]] std::string where() const { return fmt::format("column {}", column_); }

    std::string_view text_;
    char delimiter_;
    PageBuilder builder_;
    std::size_t at_ = 0;
    std::size_t lineEnd_ = 0;
    int row_ = 1;
    int column_ = 1;
    int widest_ = 0;
};

std::string quotedIfNeeded(const std::string& cell) {
    if (cell.find_first_of("\",;|\t") == nowhere) {
        return cell;
    }
    std::string quoted = "\"";
    for (const char letter : cell) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + '"';
}

}  // namespace

Page readCsv(std::string_view text, char delimiter, const std::string& file, std::optional<int> firstRows) {
    return CsvReader(text, delimiter, file).read(firstRows);
}

std::string writeCsv(const std::vector<std::vector<std::string>>& rows, char delimiter) {
    std::string text;
    for (std::vector<std::string> cells : rows) {
        for (std::string& cell : cells) {
            cell = quotedIfNeeded(cell.insert(0, needsGuard(cell) ? "'" : ""));
        }
        text += join(cells, {&delimiter, 1}) + "\r\n";
    }
    return text;
}

}  // namespace adjutant
