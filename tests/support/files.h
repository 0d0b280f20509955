#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace adjutant::testing {

std::filesystem::path sourceFolder();

std::string bytesOf(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Every row of every table of a campaign, but for the history and the journal, which undo keeps for redo.
std::string tablesOf(const std::filesystem::path& campaign);

/// From now on, the library of armies and the seats' tokens are in this folder.
void useLibrary(const std::filesystem::path& folder);

/// Changes a campaign behind the program's back.
void runSql(const std::filesystem::path& campaign, const std::string& sql);

/// Leaves a campaign half written and its journal beside it, as a power cut would.
void crashInAWrite(const std::filesystem::path& campaign);

/// What a shell command prints. It must succeed.
std::string outputOf(const std::string& command);

/// How many times `part` is in `text`.
int occurrences(std::string_view text, std::string_view part);

}  // namespace adjutant::testing
