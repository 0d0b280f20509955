#include "exchange/tables/pages.h"

#include <algorithm>
#include <array>
#include <locale>
#include <memory>
#include <span>

#include <fmt/format.h>

#include "base/files.h"
#include "base/text.h"

namespace adjutant {
namespace {

constexpr std::size_t mostCells = 3'000'000;
constexpr std::size_t mostPages = 1000;
/// Room for the longest notes in any script.
constexpr std::size_t longestCell = 40'000;

bool isDitto(std::string_view cell) {
    constexpr std::array marks{"\"",     "''",   "\u201c", "\u201d", "\u201e", "\u2033",
                               "\u3003", "-\"-", "-do-",   "do.",    "ditto",  "Ditto"};
    return std::ranges::find(marks, cell) != marks.end();
}

/// A ditto mark, or one behind apostrophes.
bool endsInDitto(std::string_view cell) {
    while (!isDitto(cell) && cell.starts_with('\'')) {
        cell.remove_prefix(1);
    }
    return isDitto(cell);
}

std::string tooLarge(const std::string& file, const std::string& limit) {
    return fmt::format("{} has more than {}, the most that can be read. Split it into smaller files.", file,
                       limit);
}

}  // namespace

void refuseAsTooLarge(const std::string& file, const std::string& limit) {
    throw Refusal(tooLarge(file, limit));
}

void PageBuilder::abandonPage(const PageTooLarge& reason) {
    Page& page = pages_.back();
    page.pastALimit = reason.what();
    page.records.resize(std::min<std::size_t>(page.records.size(), mostTitleRows));
}

void PageBuilder::hide(int row) {
    if (std::vector<Record>& records = pages_.back().records; !records.empty() && records.back().row == row) {
        records.back().hidden = true;
    }
}

void PageBuilder::beginPage(std::string name, bool hidden) {
    if (pages_.size() == mostPages) {
        refuseAsTooLarge(file_, "1,000 sheets");
    }
    pages_.push_back({.name = std::move(name), .hidden = hidden});
    rows_ = 0;
}

void PageBuilder::spend(std::size_t cells, std::size_t bytes) {
    cells_ += cells;
    bytes_ += bytes;
    if (cells_ > mostCells) {
        refuseAsTooLarge(file_, "3,000,000 cells");
    }
    if (bytes_ > mostBytes) {
        refuseAsTooLarge(file_, fmt::format("{} MB of text", mostMegabytes));
    }
}

void PageBuilder::store(Record& record, int column, std::string text) {
    if (column > mostColumns) {
        throw PageTooLarge(tooLarge(file_, fmt::format("{} columns", mostColumns)));
    }
    const auto width = static_cast<std::size_t>(column);
    spend(width > record.cells.size() ? width - record.cells.size() : 1, text.size());
    record.cells.resize(std::max(width, record.cells.size()));
    record.cells[width - 1] = std::move(text);
}

void PageBuilder::put(int row, int column, std::string_view text, const CellNote& note) {
    std::vector<Record>& records = pages_.back().records;
    const bool tooLong = text.size() > longestCell;
    std::string tidied = tidy(tooLong ? text.substr(0, 30) : text);
    if (tooLong) {
        complain({row, "", fmt::format("The cell that begins '{}' is far too long. Shorten it.", tidied)});
        spend(1, longestCell);
    }
    if (tidied.empty()) {
        return;
    }
    if (column < 1 || (!records.empty() && row < records.back().row)) {
        throw Refusal(
            fmt::format("{} is damaged: its cells are out of order at row {}. Save it again.", file_, row));
    }
    if (records.empty() || row != records.back().row) {
        if (++rows_ > mostRows + mostTitleRows) {
            throw PageTooLarge(tooLarge(file_, "100,000 rows"));
        }
        records.push_back({.row = row});
    }
    store(records.back(), column, std::move(tidied));
    if (!note.fault.empty() || !note.figure.empty()) {
        spend(1, note.figure.size());
        records.back().notes[static_cast<std::size_t>(column - 1)] = note;
    }
}

void PageBuilder::widen(int row, int columns) {
    std::vector<Record>& records = pages_.back().records;
    const int width = std::min(columns, mostColumns);
    // Only a header's width matters, and a file may have thousands of empty columns.
    if (!records.empty() && records.size() <= mostTitleRows && records.back().row == row &&
        std::ssize(records.back().cells) < width) {
        store(records.back(), width, "");
    }
}

void PageBuilder::merge(int row, int column, int rows, int columns) {
    spend(1, 0);
    merges_.push_back({pages_.size() - 1, row, column, rows, columns});
}

void PageBuilder::spread(const Merge& merge) {
    std::vector<Record>& records = pages_[merge.page].records;
    const auto top = std::ranges::lower_bound(records, merge.row, {}, &Record::row);
    if (top == records.end() || top->row != merge.row || merge.column < 1 ||
        std::ssize(top->cells) < merge.column) {
        return;
    }
    const std::string text = top->cells[static_cast<std::size_t>(merge.column - 1)];
    top->banner = top->banner || (merge.columns > 1 && !text.empty());
    for (auto below = top + 1; below != records.end() && below->row - merge.row < merge.rows; ++below) {
        store(*below, merge.column, text);
    }
}

std::vector<Page> PageBuilder::finish() {
    for (const Merge& merge : merges_) {
        spread(merge);
    }
    return std::move(pages_);
}

std::string guardedFromDitto(const std::string& cell) {
    return endsInDitto(cell) ? "'" + cell : cell;
}

void fillInDittos(Page& page, std::size_t first, const std::set<std::size_t>& reachBack) {
    std::vector<std::string> above;
    for (Record& record : std::span(page.records).subspan(std::min(first, page.records.size()))) {
        above.resize(std::max(above.size(), record.cells.size()));
        for (std::size_t index = 0; index < above.size(); ++index) {
            const bool filled = index < record.cells.size() && !record.cells[index].empty();
            if (!filled || !isDitto(record.cells[index])) {
                if (filled && endsInDitto(record.cells[index])) {
                    record.cells[index].erase(0, 1);
                }
                if (filled || !reachBack.contains(index)) {
                    above[index] = filled ? record.cells[index] : "";
                }
            } else if (above[index].empty()) {
                page.problems.push_back(
                    {record.row, fmt::format("column {}", index + 1),
                     "It is a ditto mark, with nothing above it. Write out what is meant."});
            } else {
                record.cells[index] = above[index];
            }
        }
    }
}

}  // namespace adjutant
