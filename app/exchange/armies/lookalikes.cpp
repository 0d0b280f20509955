#include "exchange/armies/lookalikes.h"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {

std::vector<std::string> lookalikesIn(const TableFile& table, const std::vector<std::string>& columns) {
    std::vector<std::string> warnings;
    std::set<std::string> seen;
    std::map<std::string, std::string> firstLike;
    for (const TableRow& row : table.rows) {
        for (const std::string& column : columns) {
            const std::string& name = row.cell(column);
            std::string bare = fold(name);
            if (!seen.insert(bare).second) {
                continue;
            }
            std::erase_if(bare, [](char letter) {
                return std::string_view(" .,'-_").find(letter) != std::string::npos;
            });
            if (bare.ends_with('s')) {
                bare.pop_back();
            }
            if (const auto [first, fresh] = firstLike.try_emplace(bare, name); !fresh && !bare.empty()) {
                warnings.push_back(
                    fmt::format("Row {}, {}: '{}' is very like '{}', but is taken for another name.", row.row,
                                table.headingOf(column), name, first->second));
            }
        }
    }
    return warnings;
}

}  // namespace adjutant
