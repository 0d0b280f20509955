#pragma once

#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "campaign/view/view.h"

// What the writers of JSON share. A field's name and meaning never change once it is released.
namespace adjutant {

using Json = nlohmann::ordered_json;

/// An indent of -1 keeps it on one line.
std::string dump(const Json& json, int indent);

std::string fieldName(std::string name);
Json fieldsOf(const Values& values);
Json toJson(const Figures& figures);

template <class T>
Json orNull(const std::optional<T>& item) {
    return item ? Json(*item) : Json();
}

template <class Id>
Json nameOrNull(const View& view, std::optional<Id> id) {
    return id ? Json(view.nameOf(*id)) : Json();
}

template <class Items, class Convert>
Json arrayOf(const Items& items, const Convert& convert) {
    Json list = Json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

}  // namespace adjutant
