#pragma once

#include <filesystem>
#include <system_error>

// What each operating system does in its own way.
namespace adjutant::os {

/// Gives a file another name, in place of any file that has it. When it returns, both the contents and the
/// name would outlast a power cut.
std::error_code moveDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Puts the names in a folder on the disk, as far as that disk can.
void syncFolder(const std::filesystem::path& folder);

/// False where the disk or the share keeps no locks. It drops any that this program has on the file.
bool canBeLocked(const std::filesystem::path& file);

}  // namespace adjutant::os
