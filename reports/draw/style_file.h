#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "reports/draw/style.h"

namespace adjutant::reports {

/// Those that are built in, the usual one first.
std::vector<std::string> styleNames();

/// A built-in style's file, for a user to copy. It may be named by any unambiguous beginning.
std::string styleText(const std::string& name);

/// Never overwrites a file.
void copyStyle(const std::string& name, const std::filesystem::path& path);

bool isStyleFile(const std::string& nameOrPath);

/// A built-in style, or a style file. Refuses with every mistake in the file and its line.
Style styleNamed(const std::string& nameOrPath, std::vector<std::string>* warnings = nullptr);

}  // namespace adjutant::reports
