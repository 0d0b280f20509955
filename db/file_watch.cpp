#include "db/file_watch.h"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include <sqlite3.h>

#include "base/paths.h"

namespace adjutant::db {
namespace {

/// Empty for a temporary database.
std::string fileOf(sqlite3* connection) {
    const char* name = sqlite3_db_filename(connection, "main");
    return name != nullptr ? name : "";
}

}  // namespace

// The offsets are those of https://www.sqlite.org/fileformat.html.
FileHeader FileHeader::in(std::string_view bytes) {
    const auto at = [&](std::size_t offset, std::size_t count) {
        std::int64_t number = 0;
        for (const char byte : bytes.substr(std::min(offset, bytes.size()), count)) {
            number = (number * 256) + static_cast<unsigned char>(byte);
        }
        return number;
    };
    const bool writeAhead = at(18, 1) == 2;
    return {.commits = at(24, 4), .rebuilds = at(40, 4), .leastSize = writeAhead ? 0 : at(16, 2) * at(28, 4)};
}

bool FileWatch::hasMoved() const {
    int moved = 0;
    if (!fileOf(connection_).empty()) {
        sqlite3_file_control(connection_, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    }
    return moved != 0;
}

bool FileWatch::hasJournal() const {
    std::error_code error;
    const std::string file = fileOf(connection_);
    return !file.empty() && std::filesystem::exists(pathOf(file + "-journal"), error);
}

// Through SQLite's own handle, since closing another on the same file would drop its locks.
std::optional<FileWatch::Header> FileWatch::header() const {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection_, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::array<char, FileHeader::size> bytes{};
    sqlite3_int64 size = 0;
    if (fileOf(connection_).empty() || file->pMethods->xFileSize(file, &size) != SQLITE_OK) {
        return std::nullopt;
    }
    const int result = file->pMethods->xRead(file, bytes.data(), static_cast<int>(bytes.size()), 0);
    if (result != SQLITE_OK && result != SQLITE_IOERR_SHORT_READ) {
        return std::nullopt;
    }
    const FileHeader read = FileHeader::in({bytes.data(), bytes.size()});
    return Header{.commits = read.commits, .cutShort = size < read.leastSize};
}

os::WriteTime FileWatch::lastWritten() const {
    return os::lastWritten(pathOf(fileOf(connection_)));
}

FileWatch::Finding FileWatch::look() {
    const std::optional<Header> now = header();
    if (!now) {
        return Finding::Same;
    }
    if (now->cutShort) {
        return Finding::CutShort;
    }
    if (commits_ && now->commits < *commits_) {
        return Finding::Replaced;
    }
    const bool sameCount = std::exchange(commits_, now->commits) == now->commits;
    const os::WriteTime written = lastWritten();
    return std::exchange(written_, written) != written && sameCount ? Finding::Touched : Finding::Same;
}

void FileWatch::noteCommit() {
    // The lock is gone, so a count further on may be that of another program's write, which could yet fail.
    if (const std::optional<Header> now = header(); now && commits_ && now->commits > *commits_) {
        ++*commits_;
        written_ = lastWritten();
    }
}

}  // namespace adjutant::db
