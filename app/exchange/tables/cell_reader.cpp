#include "exchange/tables/cell_reader.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "exchange/tables/number_formats.h"
#include "exchange/tables/pages.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// A file is read with no one watching, so a word must be whole.
Value readCell(const Parameter& field, const std::string& cell) {
    const bool scientific = field.kind == Parameter::Kind::Number && cell.find("E+") != std::string::npos;
    Value value = readValue(field, scientific ? numberAsTyped(cell, false) : cell);
    if (field.kind == Parameter::Kind::Word && keywordFor(cell) != keywordFor(toText(value))) {
        throw Refusal(fmt::format("There is no {} '{}'. Did you mean {}? Write it in full.", field.name, cell,
                                  toText(value)));
    }
    return value;
}

}  // namespace

CellReader::CellReader(const TableFile& table) : table_(table), found_(table.problems) {
    if (!table.obstacle.empty()) {
        const std::vector<std::string> lines = describe(found_);
        throw Refusal(table.obstacle + (lines.empty() ? "" : "\n  " + lines.front()));
    }
    for (const Problem& problem : found_) {
        faulty_.emplace(problem.row, problem.column);
    }
}

bool CellReader::attempt(const TableRow& row, const std::string& column, const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const Refusal& refusal) {
        if (const std::string heading = table_.headingOf(column); !faulty_.contains({row.row, heading})) {
            found_.push_back({row.row, heading, refusal.what()});
        }
        return false;
    }
}

bool CellReader::readCells(const TableRow& row, const std::vector<Parameter>& fields, Values& values) {
    bool sound = true;
    for (const Parameter& field : fields) {
        if (!isReference(field) &&
            (row.cells.contains(field.name) || field.need == Parameter::Need::Required)) {
            sound = attempt(row, field.name,
                            [&] { values.put(field.name, readCell(field, row.cell(field.name))); }) &&
                    sound;
        }
    }
    return sound;
}

TableRow CellReader::withDefaults(TableRow row) const {
    row.cells.insert(table_.defaults.begin(), table_.defaults.end());
    return row;
}

void CellReader::refuseIfAny(const std::string& opening) const {
    if (!found_.empty()) {
        throw BadTable(fmt::format("{} {} has {}:", opening, table_.file,
                                   counted(static_cast<int>(found_.size()), "problem", "problems")),
                       found_);
    }
}

}  // namespace adjutant
