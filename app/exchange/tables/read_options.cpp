// What a table may hold, and what the user says about reading one.
#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "exchange/tables/table_file.h"
#include "model/parameters.h"

namespace adjutant {

const Parameter* TableShape::find(std::string_view column) const {
    const auto found = std::ranges::find(columns, column, &Parameter::name);
    return found != columns.end() ? &*found : nullptr;
}

std::string TableShape::columnFor(std::string_view heading) const {
    std::string plain = keywordFor(heading);
    if (find(plain) != nullptr) {
        return plain;
    }
    const auto synonym = synonyms.find(plain);
    return synonym != synonyms.end() ? synonym->second : "";
}

void ReadOptions::addMapping(const std::string& pair, const TableShape& shape) {
    const std::size_t sign = pair.rfind('=');
    const std::string theirs = tidy(pair.substr(0, sign));
    const std::string ours = sign != std::string::npos ? tidy(pair.substr(sign + 1)) : "";
    if (theirs.empty() || ours.empty()) {
        throw Refusal(
            fmt::format("'{}' is no mapping. Write it as THEIRS=OURS, such as Regiment=name.", pair));
    }
    const std::string plain = keywordFor(ours);
    if (const std::string column = plain == ignoredColumn ? plain : shape.columnFor(ours); !column.empty()) {
        columns[theirs] = column;
        return;
    }
    std::vector<std::string> known;
    for (const Parameter& column : shape.columns) {
        known.insert(known.end(), column.words.begin(), column.words.end());
    }
    const Parameter* type = shape.find("type");
    if (shape.typeNames.contains(plain) || std::ranges::count(known, plain) > 0 ||
        (type != nullptr && type->words.empty())) {
        words[theirs] = ours;
        return;
    }
    const std::vector<std::string> names = namesOf(shape.columns);
    known.insert(known.end(), names.begin(), names.end());
    const auto guess = nearest(ours, known);
    throw Refusal(
        fmt::format("In the mapping {}, '{}' means nothing here.{} The columns are {}.{}", pair, ours,
                    guess ? fmt::format(" Did you mean {}?", *guess) : "", listOf(names, "and"),
                    type != nullptr ? fmt::format(" The types are {}.", listOf(type->words, "and")) : ""));
}

void ReadOptions::addDefault(const std::string& pair, const TableShape& shape) {
    const std::size_t sign = pair.find('=');
    const std::string value = sign != std::string::npos ? tidy(pair.substr(sign + 1)) : "";
    if (value.empty()) {
        throw Refusal(
            fmt::format("'{}' is no default. Write it as COLUMN=VALUE, such as type=infantry.", pair));
    }
    std::string column = shape.columnFor(pair.substr(0, sign));
    if (column.empty()) {
        const std::vector<std::string> names = namesOf(shape.columns);
        column = names[findKeyword(pair.substr(0, sign), names, "column")];
    }
    defaults[column] = value;
}

}  // namespace adjutant
