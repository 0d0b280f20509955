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

/// An older file of that name stays whole until the new one is.
void writeWholeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace adjutant
