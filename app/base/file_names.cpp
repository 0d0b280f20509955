// The rules of Windows are those of Microsoft's "Naming Files, Paths, and Namespaces".
#include "base/file_names.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"

namespace adjutant {

bool namesADevice(std::string_view name) {
    const std::string stem = fold(name.substr(0, name.find('.')));
    constexpr std::array whole{"con", "prn", "aux", "nul", "conin$", "conout$"};
    constexpr std::array numbers{"0", "1", "2", "3",      "4",      "5",     "6",
                                 "7", "8", "9", "\u00b9", "\u00b2", "\u00b3"};
    return std::ranges::count(whole, stem) > 0 || ((stem.starts_with("com") || stem.starts_with("lpt")) &&
                                                   std::ranges::count(numbers, stem.substr(3)) > 0);
}

std::ptrdiff_t roomAfter(const std::filesystem::path& path, const os::NameRules& rules) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(path, error);
    return static_cast<std::ptrdiff_t>(rules.longestPath) -
           std::max(std::ssize(whole.native()), std::ssize(path.native()));
}

void requireUsableName(const std::filesystem::path& path, std::size_t spare, const os::NameRules& rules) {
    const std::string name = textOf(path.filename());
    if (rules.ofWindows && namesADevice(name)) {
        throw Refusal(fmt::format(
            "Windows keeps the name {} for a device, so no file can have it. Choose another.", name));
    }
    if (rules.ofWindows && (name.find_first_of(forbiddenInNames) != std::string::npos ||
                            name.ends_with('.') || name.ends_with(' '))) {
        throw Refusal(
            fmt::format("On Windows a file's name cannot end in a dot or a space, or hold any of {}. Choose "
                        "another than '{}'.",
                        forbiddenInNames, name));
    }
    if (const std::ptrdiff_t over = static_cast<std::ptrdiff_t>(spare) - roomAfter(path, rules); over > 0) {
        throw Refusal(
            fmt::format("{} has a longer path than this system allows, by {}. Choose a shorter name, or a "
                        "folder nearer the top of the disk.",
                        textOf(path), counted(static_cast<int>(over), "character", "characters")));
    }
}

}  // namespace adjutant
