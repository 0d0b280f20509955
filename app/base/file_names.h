#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "base/os/system.h"

namespace adjutant {

/// What no file's name on Windows may hold.
inline constexpr std::string_view forbiddenInNames = R"(/\:*?"<>|)";

/// Whether Windows takes it for a device, as it does "CON" and "nul.txt".
bool namesADevice(std::string_view name);

/// How much longer the whole path could be. Negative if it is too long already.
std::ptrdiff_t roomAfter(const std::filesystem::path& path, const os::NameRules& rules = os::nameRules());

/// Refuses a name that this system would not take, or would take for something else. `spare` is how much
/// longer the names of the files that go with it are.
void requireUsableName(const std::filesystem::path& path, std::size_t spare = 0,
                       const os::NameRules& rules = os::nameRules());

}  // namespace adjutant
