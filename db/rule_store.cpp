#include "db/rule_store.h"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace adjutant::db {
namespace {

using nlohmann::json;

RuleValue readValue(const std::string& key, const std::string& text) {
    const json value = json::parse(text, nullptr, false);
    const auto isNumber = [](const json& item) { return item.is_number_integer(); };
    if (isNumber(value)) {
        return value.get<int>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (!value.is_array() || !std::ranges::all_of(value, isNumber)) {
        refuseDamaged("its rule '" + key + "' cannot be read");
    }
    return value.get<std::vector<int>>();
}

Mark markNamed(const std::string& name) {
    for (const Mark mark : {Mark::Stated, Mark::Recalled, Mark::House}) {
        if (name == nameOf(mark)) {
            return mark;
        }
    }
    return Mark::Changed;
}

RuleBook loadFrom(Database& database, const std::string& table) {
    RuleBook book;
    database.each("SELECT name FROM game", {}, [&](Columns& row) { book.game = row.text(); });
    database.each(
        "SELECT key, value, mark, note FROM " + table + " ORDER BY position", {}, [&](Columns& row) {
            const std::string key = row.text();
            book.rules.push_back({key, readValue(key, row.text()), markNamed(row.text()), row.text()});
        });
    return book;
}

Tables rowsOfFirstRules(const RuleBook& book) {
    return {{"first_rules", rowsOf(book)["rules"]}};
}

}  // namespace

Tables rowsOf(const RuleBook& book) {
    Tables tables;
    tables["game"].push_back({1, book.game});
    for (int position = 0; const Rule& rule : book.rules) {
        const std::string value = std::visit([](const auto& held) { return json(held).dump(); }, rule.value);
        tables["rules"].push_back({rule.key, position++, value, std::string(nameOf(rule.mark)), rule.note});
    }
    return tables;
}

RuleBook loadRules(Database& database) {
    return loadFrom(database, "rules");
}

RuleBook loadFirstRules(Database& database) {
    return loadFrom(database, "first_rules");
}

std::vector<Change> changesOfRules(Database& database, Journal& journal, const RuleBook& book,
                                   const std::optional<RuleBook>& first) {
    Tables after = rowsOf(book);
    if (first) {
        after.merge(rowsOfFirstRules(*first));
    }
    return journal.changesBetween(rowsOf(loadRules(database)), after);
}

}  // namespace adjutant::db
