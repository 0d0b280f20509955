#include "model/sheet.h"

#include <algorithm>

namespace adjutant {

std::string SheetFact::text(const Scale& scale) const {
    const int* inches = std::get_if<int>(&value);
    return isDistance && inches != nullptr ? scale.write({*inches}) + suffix : toText(value);
}

Figures tableOfFacts(const std::vector<std::vector<SheetFact>>& rows, const Scale& scale) {
    Figures table;
    for (const std::vector<SheetFact>& facts : rows) {
        table.headings.clear();
        std::vector<std::string>& cells = table.rows.emplace_back().cells;
        for (const SheetFact& fact : facts) {
            table.headings.push_back(fact.label);
            cells.push_back(fact.text(scale));
        }
    }
    return table;
}

std::vector<SheetRow> rowsOf(int boxes, int perRow) {
    std::vector<SheetRow> rows;
    for (; boxes > 0; boxes -= perRow) {
        rows.push_back({.boxes = std::min(boxes, perRow)});
    }
    return rows;
}

}  // namespace adjutant
