#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "db/cells.h"

namespace SQLite {
class Database;
class Exception;
class Statement;
}  // namespace SQLite

namespace adjutant::db {

struct Write {
    std::string sql;
    Row bound;
};

class FileWatch;

/// One connection to a campaign's file. Whatever SQLite reports comes out as a Refusal in plain words.
class Database {
public:
    /// The file must exist.
    explicit Database(const std::filesystem::path& path);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Runs `work` on one consistent state of the file.
    void read(const std::function<void()>& work);
    /// Runs `work` under the write lock, and commits all of it or none.
    void write(const std::function<void()>& work);

    // These belong inside `read` or `write`.
    void script(const std::string& sql);
    /// Returns how many rows it changed.
    int run(const std::string& sql, const Row& bound = {});
    /// Adds rows of that width, whose cells are given end to end. The table's name goes into the SQL.
    void insert(const std::string& table, std::size_t width, const Row& cells);
    void each(const std::string& sql, const Row& bound, const std::function<void(Columns&)>& take);
    std::optional<std::int64_t> number(const std::string& sql, const Row& bound = {});

    /// Differs from before once anything else has written.
    std::int64_t version();

    // These belong outside them.
    /// Empty if the file is locked just now.
    std::optional<std::int64_t> versionIfFree();
    /// Whether the file has been removed, renamed or replaced since it was opened.
    [[nodiscard]] bool hasMoved() const;
    /// Whether a write to the file is under way, or was cut short.
    [[nodiscard]] bool hasJournal() const;
    /// It works even after the file has moved.
    void copyTo(const PartialFile& copy);
    /// Takes on all of another's contents in one transaction. Nothing else can use the file from when
    /// `first` begins.
    void replaceWith(Database& source, const std::function<void()>& first);
    /// For a file that is still empty. An action writes a row or two in each of ten tables, and so ten pages.
    void useSmallPages();
    /// A file that another tool has put in write-ahead mode is not complete alone.
    void keepRollbackJournal();

    /// An empty database that is gone when it is dropped. Its rows may refer to rows that it lacks.
    static std::unique_ptr<Database> scratch();

    /// A temporary copy that goes by that path. It can be written to until `refuseWrites`.
    std::unique_ptr<Database> standIn(const std::filesystem::path& path);
    void refuseWrites(std::string reason) { whyNoWrites_ = std::move(reason); }

    /// Tells `listener` what each later transaction wrote, once it is committed.
    void reportWrites(std::function<void(std::vector<Write>)> listener) { listener_ = std::move(listener); }

private:
    Database(std::filesystem::path path, const std::string& location);

    [[noreturn]] void refuse(const SQLite::Exception& error) const;
    void guarded(const std::function<void()>& work);
    void transact(const std::string& begin, const std::function<void()>& work);
    void requireSameFile();
    void commit();
    void deferKeys();
    void copyInto(SQLite::Database& copy);
    SQLite::Statement& prepared(const std::string& sql, const Row& bound);

    std::filesystem::path path_;
    std::unique_ptr<SQLite::Database> connection_;
    std::map<std::string, std::unique_ptr<SQLite::Statement>> statements_;
    std::unique_ptr<FileWatch> watch_;
    std::int64_t unseenWrites_ = 0;
    bool keysDeferred_ = false;
    std::string whyNoWrites_;
    std::function<void(std::vector<Write>)> listener_;
    /// Of the transaction under way, if anyone is listening.
    std::optional<std::vector<Write>> written_;
};

/// Refuses a file whose contents make no sense.
[[noreturn]] void refuseDamaged(const std::string& detail);
[[noreturn]] void refuseReplaced(const std::filesystem::path& path);

}  // namespace adjutant::db
