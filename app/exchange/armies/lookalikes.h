#pragma once

#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "exchange/armies/unit_edits.h"
#include "exchange/tables/table_file.h"

// Names that differ only in their punctuation, their spaces or a last s. The second is more likely a slip
// than another side or town, but only the user can say.
namespace adjutant {

template <class Items>
std::vector<std::string> namesOfAll(const Items& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) {
        names.push_back(item.name);
    }
    return names;
}

/// A warning for each name in these columns that is like an earlier one, or like one that is `known`.
std::vector<std::string> lookalikesIn(const TableFile& table, const std::vector<std::string>& columns,
                                      const std::vector<std::string>& known);

struct Lookalike {
    /// "side", "formation" or "place".
    std::string column;
    std::string typed;
    std::string known;

    auto operator<=>(const Lookalike&) const = default;
};

/// The names that these edits would add beside one that is very like them.
std::set<Lookalike> lookalikesIn(const std::vector<UnitEdit>& edits, const View& view);

/// Makes the edits say the name that was known.
void takeKnownName(const Lookalike& lookalike, std::vector<UnitEdit>& edits);

}  // namespace adjutant
