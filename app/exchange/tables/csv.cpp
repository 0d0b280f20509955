#include "exchange/tables/csv.h"

#include <algorithm>
#include <exception>
#include <memory>
#include <new>

#include <csv.h>

#include "base/text.h"

namespace adjutant {
namespace {

/// Apostrophes of its own count too, or one of them would be taken off on the way back.
bool needsGuard(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

struct Reading {
    PageBuilder builder;
    char delimiter = ',';
    std::optional<int> firstRows;
    int row = 1;
    int column = 0;
    int widest = 0;
    int lastEnding = 0;
    /// Nothing may be thrown through libcsv.
    std::exception_ptr failure;

    [[nodiscard]] bool done() const { return failure || (firstRows && builder.rowCount() >= *firstRows); }

    template <class Step>
    void safely(const Step& step) {
        try {
            if (!done()) {
                step();
            }
        } catch (...) {
            failure = std::current_exception();
        }
    }

    void complainOfQuote() {
        builder.complain({row, "column " + std::to_string(column),
                          "A quote is opened here and never closed. Close it, or take it out."});
    }

    /// A quote that is left open runs on to the next one in the file, and takes whole rows with it.
    [[nodiscard]] bool ranOn(std::string_view cell) const {
        return cell.find_first_of("\r\n") != std::string_view::npos &&
               cell.find('"') != std::string_view::npos &&
               std::ranges::count(cell, delimiter) >= std::max(1, widest - 1);
    }
};

void takeCell(void* bytes, std::size_t size, void* state) {
    Reading& reading = *static_cast<Reading*>(state);
    reading.safely([&] {
        std::string_view cell = size > 0 ? std::string_view(static_cast<const char*>(bytes), size) : "";
        ++reading.column;
        if (reading.ranOn(cell)) {
            reading.complainOfQuote();
            cell = cell.substr(0, cell.find_first_of("\r\n"));
        }
        reading.builder.put(reading.row, reading.column,
                            cell.starts_with('\'') && needsGuard(cell) ? cell.substr(1) : cell);
    });
}

void endRow(int ending, void* state) {
    Reading& reading = *static_cast<Reading*>(state);
    reading.safely([&] {
        const bool secondHalfOfCrLf = ending == '\n' && reading.lastEnding == '\r' && reading.column == 0;
        reading.builder.widen(reading.row, reading.column);
        reading.widest = std::max(reading.widest, std::exchange(reading.column, 0));
        reading.row += secondHalfOfCrLf ? 0 : 1;
        reading.lastEnding = ending;
    });
}

std::string quotedIfNeeded(const std::string& cell) {
    if (cell.find_first_of("\",;|\t") == std::string::npos) {
        return cell;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

}  // namespace

Page readCsv(std::string_view text, char delimiter, const std::string& file, std::optional<int> firstRows) {
    constexpr std::size_t chunk = 16'384;
    csv_parser parser{};
    if (csv_init(&parser, CSV_REPALL_NL) != 0) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_set_blk_size(&parser, std::max(chunk, text.size() / 16));
    // libcsv would otherwise take a tab for a space, and lose the empty cells of a tab-separated file.
    csv_set_space_func(&parser, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });

    Reading reading{.builder = PageBuilder(file), .delimiter = delimiter, .firstRows = firstRows};
    reading.builder.beginPage("");
    for (std::size_t at = 0; at < text.size() && !reading.done(); at += chunk) {
        const std::string_view part = text.substr(at, chunk);
        if (csv_parse(&parser, part.data(), part.size(), takeCell, endRow, &reading) != part.size()) {
            throw std::bad_alloc();
        }
    }
    // Strict only at the end: a stray quote inside a name is fine, but one left open has swallowed rows.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, takeCell, endRow, &reading) != 0 && !reading.done()) {
        ++reading.column;
        reading.complainOfQuote();
    }
    if (reading.failure) {
        std::rethrow_exception(reading.failure);
    }
    return std::move(reading.builder.finish().front());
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
