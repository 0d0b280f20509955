#pragma once

#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Copies of a campaign, kept in a folder beside it. Each is a whole campaign, and its name says all about it.
namespace adjutant {

struct Backup {
    enum class Kind {
        Battle,    ///< made as a battle begins or ends; only the newest few are kept
        Bookmark,  ///< made and named by the referee
        Safety,    ///< made before an upgrade or a restoring, or rescued from a file that was removed
    };

    /// A later backup has a higher number.
    int number = 0;
    Kind kind = Kind::Battle;
    std::string name;
    std::filesystem::path path;
    std::time_t made = 0;
};

// Of the battles' backups, the newest are kept for as long as they take less room than so many of the file.
inline constexpr int mostTimesTheFile = 3;
inline constexpr int fewestBattleBackups = 2;
inline constexpr int mostBattleBackups = 10;

std::string nameOf(Backup::Kind kind);
/// Its local date and time, to the minute.
std::string whenMade(const Backup& backup);

std::filesystem::path backupFolderOf(const std::filesystem::path& campaign);
/// Oldest first. The campaign itself need not exist.
std::vector<Backup> backupsOf(const std::filesystem::path& campaign);
/// By its number or its name; with neither, the newest.
Backup findBackup(const std::filesystem::path& campaign, const std::string& typed);
/// The last action in it, or why it cannot be opened.
std::string contentsOf(const Backup& backup);
void removeBackup(const Backup& backup);

/// Makes the campaign what the backup holds. Returns where whatever stood in its place has been kept.
std::optional<std::filesystem::path> restoreBackup(const std::filesystem::path& campaign,
                                                   const Backup& backup);

namespace db {

class Database;

Backup makeBackup(Database& database, Backup::Kind kind, const std::string& name);

/// The copy appears whole or not at all.
void saveCopy(Database& database, const std::filesystem::path& copy, bool mayReplace);

}  // namespace db
}  // namespace adjutant
