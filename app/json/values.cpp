#include "json/values.h"

#include <algorithm>

namespace adjutant {

std::string fieldName(std::string name) {
    std::ranges::replace(name, '-', '_');
    return name;
}

Json fieldsOf(const Values& values) {
    Json object = Json::object();
    for (const auto& [name, value] : values) {
        object[fieldName(name)] = std::visit([](const auto& held) { return Json(held); }, value);
    }
    return object;
}

std::string dump(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json toJson(const Figures& figures) {
    return {{"headings", figures.headings},
            {"rows", arrayOf(figures.rows, [](const Figures::Row& row) { return Json(row.cells); })},
            {"note", figures.note}};
}

}  // namespace adjutant
