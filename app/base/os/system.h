#pragma once

#include <chrono>
#include <cstddef>
#include <ctime>
#include <filesystem>
#include <iosfwd>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

// What each operating system does in its own way. The window's part is in gui/platform.
namespace adjutant::os {

/// Makes an empty file, unless there is one. Two programs cannot both succeed.
std::error_code claim(const std::filesystem::path& file);

/// Gives a file another name, in place of any file that has it. When it returns, both the contents and the
/// name would outlast a power cut.
std::error_code moveDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Puts the names in a folder on the disk, as far as that disk can.
void syncFolder(const std::filesystem::path& folder);

/// False where the disk or the share keeps no locks. It drops any that this program has on the file.
bool canBeLocked(const std::filesystem::path& file);

/// Whether a program that has it open keeps it from being replaced, renamed or removed.
bool isHeldOpen(const std::filesystem::path& file);

/// Only for comparing with another. It is as fine as the disk keeps it, and 0 for no file.
using WriteTime = std::chrono::nanoseconds;
WriteTime lastWritten(const std::filesystem::path& file);

struct NameRules {
    /// Whether names such as CON, and characters such as ?, are forbidden.
    bool ofWindows = false;
    /// In the units of a path's own string.
    std::size_t longestPath = 4095;
};
NameRules nameRules();

struct Folders {
    std::filesystem::path settingsFile;
    std::filesystem::path library;
    /// Empty unless the program keeps its own, as on a stick.
    std::filesystem::path campaigns;
};
Folders folders();

/// None where only the environment can say.
std::optional<bool> usesLetterPaper();

/// Before any text is laid out.
void findOwnFonts();

/// From the system's source of secrets.
std::string randomBytes(std::size_t count);

/// This machine's IPv4 addresses on the networks that are up, each with its network's name.
struct Network {
    std::string address;
    std::string name;
};
std::vector<Network> networks();

std::tm localTime(std::time_t time);

/// From now on the standard streams carry UTF-8, and a terminal obeys escape codes. Says whether a person is
/// at both ends.
bool takeTerminal();

}  // namespace adjutant::os
