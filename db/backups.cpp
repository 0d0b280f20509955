#include "db/backups.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <ranges>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "base/file_names.h"
#include "base/files.h"
#include "base/matching.h"
#include "base/paths.h"
#include "base/text.h"
#include "db/format.h"
#include "db/recovery.h"
#include "db/unusable_file.h"

namespace adjutant {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> kindNames{"battle", "bookmark", "safety"};
constexpr const char* ending = ".adjutant";
/// In bytes, well inside the 255 that a file's name may have.
constexpr std::ptrdiff_t longestLabel = 200;

/// What some disks forbid in a file's name is written as in a URL.
std::string escaped(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        const bool forbidden = letter == '%' || forbiddenInNames.find(letter) != std::string_view::npos;
        text += forbidden ? fmt::format("%{:02X}", static_cast<int>(letter)) : std::string(1, letter);
    }
    return text;
}

std::string unescaped(std::string_view text) {
    std::string name;
    while (!text.empty()) {
        unsigned char code = 0;
        const bool coded = text.size() > 2 && text.front() == '%' &&
                           std::from_chars(&text[1], &text[2] + 1, code, 16).ptr == &text[2] + 1;
        name += coded ? static_cast<char>(code) : text.front();
        text.remove_prefix(coded ? 3 : 1);
    }
    return tidy(name);
}

std::string shortened(std::string name, std::size_t longest) {
    while (escaped(name).size() > longest || !isUtf8(name)) {
        name.pop_back();
    }
    return name;
}

/// Reads a name such as "012 bookmark Before the charge.adjutant".
std::optional<Backup> backupAt(const fs::path& path) {
    const std::string stem = textOf(path.stem());
    const std::vector<std::string> words = split(stem, " ");
    if (path.extension() != ending || words.size() < 3) {
        return std::nullopt;
    }
    const int number = wholeNumber(words[0]).value_or(0);
    const auto* kind = std::ranges::find(kindNames, words[1]);
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    if (number < 1 || number > 99'999'999 || kind == kindNames.end() || error) {
        return std::nullopt;
    }
    const auto age = std::chrono::round<std::chrono::seconds>(fs::file_time_type::clock::now() - written);
    return Backup{number, static_cast<Backup::Kind>(kind - kindNames.begin()),
                  unescaped(join({words.begin() + 2, words.end()}, " ")), path,
                  std::chrono::system_clock::to_time_t(std::chrono::system_clock::now() - age)};
}

std::vector<fs::path> filesIn(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator each(folder, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        files.push_back(each->path());
    }
    return files;
}

/// SQLite would take a journal that an earlier file of this name has left for the copy's own.
void putInPlace(const PartialFile& copy) {
    db::setAside(db::journalOf(copy.wanted()));
    copy.putInPlace();
}

void requireIntact(db::Database& database, const fs::path& shownAs) {
    if (!db::isIntact(database)) {
        throw UnusableFile(
            fmt::format("{} is damaged. It has been left as it is. Use an earlier backup.", textOf(shownAs)));
    }
}

/// Drops the oldest of the battles' backups, and what a program that was killed left half written.
void tidyFolder(const fs::path& campaign) {
    std::error_code error;
    const std::uintmax_t room = fs::file_size(campaign, error) * mostTimesTheFile;
    std::uintmax_t taken = 0;
    const std::vector<Backup> backups = backupsOf(campaign);
    for (int count = 0; const Backup& backup : std::views::reverse(backups)) {
        if (backup.kind != Backup::Kind::Battle) {
            continue;
        }
        taken += fs::file_size(backup.path, error);
        ++count;
        if (count > mostBattleBackups || (count > fewestBattleBackups && taken >= room)) {
            fs::remove(backup.path, error);
        }
    }
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1);
    for (const fs::path& file : filesIn(backupFolderOf(campaign))) {
        if (file.extension() == PartialFile::ending && fs::last_write_time(file, error) < longAgo) {
            fs::remove(file, error);
        }
    }
}

std::unique_ptr<db::Database> openIfSound(const fs::path& campaign) {
    try {
        std::unique_ptr<db::Database> database = db::openAsItIs(campaign);
        requireIntact(*database, campaign);
        return database;
    } catch (const UnusableFile&) {
        return nullptr;
    }
}

}  // namespace

std::string nameOf(Backup::Kind kind) {
    return std::string(kindNames.at(static_cast<std::size_t>(kind)));
}

std::string whenMade(const Backup& backup) {
    return fmt::format("{:%Y-%m-%d %H:%M}", os::localTime(backup.made));
}

fs::path backupFolderOf(const fs::path& campaign) {
    return fs::path(campaign) += ".backups";
}

std::vector<Backup> backupsOf(const fs::path& campaign) {
    std::vector<Backup> backups;
    for (const fs::path& file : filesIn(backupFolderOf(campaign))) {
        if (std::optional<Backup> backup = backupAt(file)) {
            backups.push_back(std::move(*backup));
        }
    }
    std::ranges::sort(backups, {}, [](const Backup& backup) { return std::tie(backup.number, backup.name); });
    return backups;
}

Backup findBackup(const fs::path& campaign, const std::string& typed) {
    const std::vector<Backup> backups = backupsOf(campaign);
    if (backups.empty()) {
        throw Refusal(fmt::format("{} has no backups: there are none in {}. Check the campaign's name.",
                                  textOf(campaign), textOf(backupFolderOf(campaign))));
    }
    if (tidy(typed).empty()) {
        return backups.back();
    }
    if (const auto numbered = std::ranges::find(backups, wholeNumber(typed), &Backup::number);
        numbered != backups.end()) {
        return *numbered;
    }
    // Of several with one name, the newest is meant.
    std::vector<Backup> newest;
    std::vector<std::string> names;
    for (const Backup& each : std::views::reverse(backups)) {
        if (std::ranges::count(names, fold(each.name), fold) == 0) {
            newest.push_back(each);
            names.push_back(each.name);
        }
    }
    return newest[onlyMatch(matchNames(typed, names), typed, names, "backup")];
}

std::string contentsOf(const Backup& backup) {
    try {
        const std::unique_ptr<db::Database> database = db::openAsItIs(backup.path);
        std::string last = "the start";
        // Every format has these columns.
        database->read([&] {
            database->each("SELECT id, summary FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1", {},
                           [&](db::Columns& row) {
                               const int number = row.number();
                               last = fmt::format("action {}, {}", number, row.text());
                           });
        });
        return last;
    } catch (const Refusal&) {
        return "it cannot be opened";
    }
}

void removeBackup(const Backup& backup) {
    if (std::error_code error; !fs::remove(backup.path, error) && error) {
        requireNotHeldOpen(backup.path);
        throw Refusal(fmt::format("{} cannot be removed ({}). Check that you may write in its folder.",
                                  textOf(backup.path), error.message()));
    }
}

std::optional<fs::path> restoreBackup(const fs::path& campaign, const Backup& backup) {
    std::unique_ptr<db::Database> source = db::openAsItIs(backup.path);
    requireIntact(*source, backup.path);
    // The backup stays as it is, but a program that has the campaign open must find it in today's format.
    if (db::needsUpgrade(*source)) {
        source = source->standIn(backup.path);
        db::upgrade(*source);
    }
    std::optional<fs::path> kept;
    if (const std::unique_ptr<db::Database> current = openIfSound(campaign)) {
        // In place and under SQLite's lock, so that another program that has it open sees one more change.
        current->replaceWith(*source, [&] {
            kept = db::makeBackup(*current, Backup::Kind::Safety,
                                  fmt::format("Before going back to backup {}", backup.number))
                       .path;
        });
        return kept;
    }
    const PartialFile copy(campaign);
    source->copyTo(copy);
    kept = db::setAside(campaign);
    putInPlace(copy);
    return kept;
}

namespace db {

Backup makeBackup(Database& database, Backup::Kind kind, const std::string& name) {
    const fs::path folder = backupFolderOf(database.path());
    const std::ptrdiff_t room =
        std::clamp<std::ptrdiff_t>(roomAfter(folder / "0000 bookmark .adjutant"), 4, longestLabel);
    const std::string label = tidy(shortened(tidy(name), static_cast<std::size_t>(room)));
    if (label.empty() || (kind == Backup::Kind::Bookmark && label != tidy(name))) {
        throw Refusal(label.empty() ? "A bookmark needs a name. Give one, such as 'Before the charge'."
                                    : "That name is too long for a bookmark. Give a shorter one.");
    }
    if (std::error_code error; fs::exists(fs::absolute(folder).parent_path(), error)) {
        makeFolder(folder);
    }
    const std::vector<Backup> earlier = backupsOf(database.path());
    Backup backup{earlier.empty() ? 1 : earlier.back().number + 1, kind, label, {}, std::time(nullptr)};
    backup.path =
        folder / pathOf(fmt::format("{:03} {} {}{}", backup.number, nameOf(kind), escaped(label), ending));
    const PartialFile copy(backup.path);
    database.copyTo(copy);
    if (kind == Backup::Kind::Battle) {
        // Copies of a damaged file must not push out the sound ones.
        Database written(copy.path());
        requireIntact(written, database.path());
    }
    putInPlace(copy);
    tidyFolder(database.path());
    return backup;
}

void saveCopy(Database& database, const fs::path& copy, bool mayReplace) {
    std::error_code error;
    if (fs::equivalent(copy, database.path(), error)) {
        throw Refusal(fmt::format("{} is the campaign itself, which is saved already. Choose another name.",
                                  textOf(copy)));
    }
    if (fs::exists(copy, error) && !(mayReplace && fs::is_regular_file(copy, error))) {
        throw Refusal(
            fmt::format("{} already exists, and has been left as it is. Choose another name.", textOf(copy)));
    }
    const PartialFile partial(copy);
    database.copyTo(partial);
    putInPlace(partial);
}

}  // namespace db
}  // namespace adjutant
