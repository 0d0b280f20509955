#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <toml++/toml.h>

// The one way in for TOML: rule files, styles and samples. `noun` is what the file should be, such as
// "style".
namespace adjutant {

/// Refuses text that is not TOML, or that would take the parser too long or too deep.
toml::table readToml(std::string text, const std::string& file, std::string_view noun);

/// The text of a user's file. One that is not Unicode is still read, with a warning.
std::string textOfTomlFile(const std::filesystem::path& path, std::vector<std::string>* warnings);

}  // namespace adjutant
