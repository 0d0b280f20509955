#include "engine/action.h"

#include <algorithm>

#include "base/refusal.h"

namespace adjutant {

const Parameter* ActionSpec::find(std::string_view parameter) const {
    const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
    return found != parameters.end() ? &*found : nullptr;
}

std::string Arguments::slot(std::string_view name, std::size_t index) {
    return std::string(name) + (index > 0 ? "#" + std::to_string(index + 1) : "");
}

std::vector<Value> Arguments::all(std::string_view name) const {
    std::vector<Value> found;
    while (const Value* value = values_.find(slot(name, found.size()))) {
        found.push_back(*value);
    }
    return found;
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    const std::vector<Value> values = all(name);
    std::vector<std::string> found(values.size());
    std::ranges::transform(values, found.begin(), toText);
    return found;
}

int Arguments::required(std::string_view name) const {
    const std::optional<int> found = number(name);
    if (!found) {
        throw Refusal("The action needs its '" + std::string(name) + "'.");
    }
    return *found;
}

}  // namespace adjutant
