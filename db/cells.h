#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/matching.h"
#include "engine/values.h"

namespace SQLite {
class Statement;
}  // namespace SQLite

// What a row holds, and the checks on whatever is read from one.
namespace adjutant::db {

/// Null, a whole number or text. The format has no other kinds.
using Cell = std::variant<std::monostate, std::int64_t, std::string>;
using Row = std::vector<Cell>;

Cell cellOf(const Value& value);
Cell cellOfFlag(bool flag);

template <class Id>
    requires std::is_enum_v<Id>
Cell cellOf(Id id) {
    return static_cast<std::int64_t>(id);
}

template <class T>
Cell cellOf(const std::optional<T>& item) {
    return item ? cellOf(*item) : Cell{};
}

/// Text from the file without anything that could steer a terminal or spoil a page. `what` names it.
std::string soundText(std::string held, std::string_view what);
/// Refuses a figure so large that a sum of a few could overflow.
int soundNumber(std::int64_t held, std::string_view what);

/// Takes a result row's columns in order.
class Columns {
public:
    explicit Columns(SQLite::Statement& statement) : statement_(statement) {}

    Cell cell();
    std::int64_t wide();
    int number();
    bool flag() { return number() != 0; }
    std::string text();
    std::string bytes();
    Value value();
    std::optional<int> maybeNumber();
    std::optional<std::string> maybeText();

    template <class Id>
    Id id() {
        return Id{number()};
    }

    template <class Id>
    std::optional<Id> maybeId() {
        const std::optional<int> found = maybeNumber();
        return found ? std::optional(Id{*found}) : std::nullopt;
    }

    /// The enumerator whose name, in their order, the cell holds.
    template <class Enum>
    Enum named(const std::vector<std::string>& names) {
        return static_cast<Enum>(findKeyword(text(), names, "state"));
    }

private:
    SQLite::Statement& statement_;
    int next_ = 0;
};

}  // namespace adjutant::db
