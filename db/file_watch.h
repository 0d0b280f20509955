#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/os/system.h"

struct sqlite3;

namespace adjutant::db {

/// What the first bytes of a database say of it.
struct FileHeader {
    static constexpr std::size_t size = 100;
    /// Every commit adds one.
    std::int64_t commits = 0;
    /// It goes up when the tables are altered, or filled from a backup.
    std::int64_t rebuilds = 0;
    std::int64_t leastSize = 0;

    static FileHeader in(std::string_view bytes);
};

/// Notices what SQLite's locks cannot: that an open file has been removed, cut short or copied over.
class FileWatch {
public:
    enum class Finding {
        Same,
        Touched,   ///< written to in a way that SQLite may not have seen
        Replaced,  ///< by an older copy, or by another file
        CutShort,
    };

    explicit FileWatch(sqlite3* connection) : connection_(connection) {}

    /// Whether its name now leads to another file, or to none.
    [[nodiscard]] bool hasMoved() const;
    /// Whether a write to whatever has its name is under way, or was cut short.
    [[nodiscard]] bool hasJournal() const;
    /// Belongs under SQLite's lock.
    Finding look();
    void noteCommit();
    void noteRollback() { written_ = lastWritten(); }

private:
    struct Header {
        std::int64_t commits = 0;
        bool cutShort = false;
    };

    [[nodiscard]] std::optional<Header> header() const;
    [[nodiscard]] os::WriteTime lastWritten() const;

    sqlite3* connection_;
    std::optional<std::int64_t> commits_;
    os::WriteTime written_;
};

}  // namespace adjutant::db
