#pragma once

#include <functional>
#include <optional>
#include <string>

namespace adjutant {

struct Button {
    std::string label;
    std::function<void()> press;
    std::string tip;
    /// With a value it is a tick box.
    std::optional<bool> ticked;
};

}  // namespace adjutant
