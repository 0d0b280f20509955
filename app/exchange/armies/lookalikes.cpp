#include "exchange/armies/lookalikes.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {
namespace {

class NameList {
public:
    explicit NameList(const std::vector<std::string>& known) {
        for (const std::string& name : known) {
            add(name);
        }
    }

    /// Returns an earlier name that a new one is like.
    std::optional<std::string> add(const std::string& name) {
        if (!seen_.insert(fold(name)).second) {
            return std::nullopt;
        }
        std::string bare = foldLoosely(name);
        std::erase_if(
            bare, [](char letter) { return std::string_view(" .,'-_").find(letter) != std::string::npos; });
        if (bare.ends_with('s')) {
            bare.pop_back();
        }
        const auto [first, fresh] = firstLike_.try_emplace(bare, name);
        return fresh || bare.empty() ? std::nullopt : std::optional(first->second);
    }

private:
    std::set<std::string> seen_;
    std::map<std::string, std::string> firstLike_;
};

std::string sideOfEdit(const UnitEdit& edit, const View& view) {
    const UnitView* unit = edit.unit ? findById(view.units, *edit.unit) : nullptr;
    const auto given = edit.cells.find("side");
    if (given != edit.cells.end()) {
        return fold(given->second);
    }
    return unit != nullptr ? fold(view.nameOf(unit->side)) : "";
}

}  // namespace

std::vector<std::string> lookalikesIn(const TableFile& table, const std::vector<std::string>& columns,
                                      const std::vector<std::string>& known) {
    std::vector<std::string> warnings;
    NameList names(known);
    for (const TableRow& row : table.rows) {
        for (const std::string& column : columns) {
            if (const std::optional<std::string> like = names.add(row.cell(column))) {
                warnings.push_back(
                    fmt::format("Row {}, {}: '{}' is very like '{}', but is taken for another name.", row.row,
                                table.headingOf(column), row.cell(column), *like));
            }
        }
    }
    return warnings;
}

std::set<Lookalike> lookalikesIn(const std::vector<UnitEdit>& edits, const View& view) {
    NameList sides(namesOfAll(view.sides));
    NameList places(namesOfAll(view.places));
    std::map<std::string, NameList> formations;
    const auto formationsOf = [&](const std::string& side) -> NameList& {
        return formations.try_emplace(side, std::vector<std::string>{}).first->second;
    };
    for (const Formation& formation : view.formations) {
        formationsOf(fold(view.nameOf(formation.side))).add(formation.name);
    }
    std::set<Lookalike> found;
    for (const UnitEdit& edit : edits) {
        for (const auto& [column, names] : {std::pair{"side", &sides},
                                            {"place", &places},
                                            {"formation", &formationsOf(sideOfEdit(edit, view))}}) {
            const auto typed = edit.cells.find(column);
            if (const auto like = typed != edit.cells.end() ? names->add(typed->second) : std::nullopt) {
                found.insert({column, typed->second, *like});
            }
        }
    }
    return found;
}

void takeKnownName(const Lookalike& lookalike, std::vector<UnitEdit>& edits) {
    for (UnitEdit& edit : edits) {
        if (const auto cell = edit.cells.find(lookalike.column);
            cell != edit.cells.end() && fold(cell->second) == fold(lookalike.typed)) {
            cell->second = lookalike.known;
        }
    }
}

}  // namespace adjutant
