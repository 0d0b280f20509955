#include "db/cells.h"

#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "base/characters.h"
#include "base/text.h"
#include "db/database.h"

namespace adjutant::db {
namespace {

constexpr int mostBytesOfText = 1'000'000;

bool isHarmless(std::string_view text) {
    bool ascii = true;
    unsigned char last = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool control = byte < 0x20 || byte == 0x7f || (last == 0xc2 && byte < 0xa0);
        if (control && letter != '\n' && letter != '\t') {
            return false;
        }
        ascii = ascii && byte < 0x80;
        last = byte;
    }
    while (!ascii && !text.empty()) {
        if (const std::int32_t code = takeCharacter(text).code; code < 0 || overridesDirection(code)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Cell cellOf(const Value& value) {
    return std::visit([](const auto& held) { return Cell(held); }, value);
}

Cell cellOfFlag(bool flag) {
    return flag ? 1 : 0;
}

Cell Columns::cell() {
    const SQLite::Column column = statement_.getColumn(next_++);
    if (column.isNull()) {
        return {};
    }
    return column.isInteger() ? Cell(column.getInt64()) : Cell(column.getString());
}

std::int64_t Columns::wide() {
    const Cell held = cell();
    if (!std::holds_alternative<std::int64_t>(held)) {
        refuseDamaged(fmt::format("'{}' is not a number", statement_.getColumnName(next_ - 1)));
    }
    return std::get<std::int64_t>(held);
}

int soundNumber(std::int64_t held, std::string_view what) {
    constexpr std::int64_t largest = 100'000'000;
    if (held > largest || held < -largest) {
        refuseDamaged(fmt::format("'{}' is out of range", what));
    }
    return static_cast<int>(held);
}

int Columns::number() {
    const std::int64_t held = wide();
    return soundNumber(held, statement_.getColumnName(next_ - 1));
}

std::string Columns::bytes() {
    return statement_.getColumn(next_++).getString();
}

std::string soundText(std::string held, std::string_view what) {
    if (held.size() > mostBytesOfText) {
        refuseDamaged(fmt::format("'{}' is far too long", what));
    }
    return isHarmless(held) ? std::move(held) : tidy(held);
}

std::string Columns::text() {
    std::string held = bytes();
    return soundText(std::move(held), statement_.getColumnName(next_ - 1));
}

Value Columns::value() {
    return statement_.getColumn(next_).isInteger() ? Value(number()) : Value(text());
}

std::optional<int> Columns::maybeNumber() {
    if (statement_.isColumnNull(next_)) {
        ++next_;
        return std::nullopt;
    }
    return number();
}

std::optional<std::string> Columns::maybeText() {
    const bool null = statement_.isColumnNull(next_);
    std::string held = text();
    return null ? std::nullopt : std::optional(std::move(held));
}

}  // namespace adjutant::db
