#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All text in the program is UTF-8, which is not what std::filesystem assumes on every platform.
namespace adjutant {

inline std::string textOf(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path pathOf(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

}  // namespace adjutant
