#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace adjutant {

/// A file of the source tree that is compiled into the programs, so that they need nothing beside them.
struct BuiltInFile {
    std::string_view path;
    std::string_view contents;
};

/// Sorted by path. The build generates this function.
std::span<const BuiltInFile> builtInFiles();

/// The same for the manual and the icon, which only the window has.
std::span<const BuiltInFile> windowFiles();

/// The same for the players' page, which only the server has.
std::span<const BuiltInFile> pageFiles();

inline std::vector<BuiltInFile> builtInFilesUnder(std::string_view folder) {
    std::vector<BuiltInFile> files;
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.path.starts_with(folder)) {
            files.push_back(file);
        }
    }
    return files;
}

inline std::optional<std::string_view> builtInFile(std::string_view path) {
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.path == path) {
            return file.contents;
        }
    }
    return std::nullopt;
}

}  // namespace adjutant
