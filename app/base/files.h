#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace adjutant {

inline constexpr std::size_t mostMegabytes = 50;
inline constexpr std::size_t mostBytes = mostMegabytes * 1024 * 1024;

/// Refuses a file that is missing or too large.
std::string readWholeFile(const std::filesystem::path& path);

/// Its first bytes, or none if it cannot be read.
std::string startOfFile(const std::filesystem::path& path, std::size_t count);

/// What every SQLite file begins with.
inline constexpr std::string_view databaseMark = "SQLite format 3";
bool isDatabase(const std::filesystem::path& path);

/// A file under a passing name, beside where it is wanted. It goes again unless it is put in place.
class PartialFile {
public:
    static constexpr const char* ending = ".partial";

    explicit PartialFile(std::filesystem::path wanted);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    ~PartialFile();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::filesystem::path& wanted() const { return wanted_; }
    /// An older file of that name stays whole until this one is, and on the disk.
    void putInPlace() const;

private:
    std::filesystem::path wanted_;
    std::filesystem::path path_;
};

/// By way of a partial file.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

/// For when something has failed: refuses if that is the cause.
void requireNotHeldOpen(const std::filesystem::path& path);
[[noreturn]] void refuseUnwritable(const std::filesystem::path& path);

/// With any above it. If that fails, so will the writing of a file there, with a clear message.
void makeFolder(const std::filesystem::path& folder);

/// A folder that no other user can read or have put links in. It goes, with all that it holds, when this
/// does.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

}  // namespace adjutant
