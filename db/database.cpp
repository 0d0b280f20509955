#include "db/database.h"

#include <bit>
#include <span>
#include <utility>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sqlite3.h>

#include "base/file_names.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "db/file_watch.h"
#include "db/unusable_file.h"
#include "engine/question.h"

namespace adjutant::db {
namespace {

constexpr int patienceInMilliseconds = 3000;

/// Room for the largest picture.
constexpr int mostBytesInACell = 64 * 1024 * 1024;

/// A failure in copying comes with its extended code.
int kindOf(const SQLite::Exception& error) {
    return error.getErrorCode() & 0xff;
}

/// Empty for damage.
std::string explain(const SQLite::Exception& error, const std::string& file) {
    switch (kindOf(error)) {
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return fmt::format("{} is locked by another program. Nothing was changed. Try again in a moment.",
                               file);
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN:
        case SQLITE_PERM:
            return fmt::format(
                "{} cannot be written to. Nothing was changed. Copy it to a folder of your own, or make it "
                "and its folder writable.",
                file);
        case SQLITE_FULL:
            return fmt::format(
                "The disk that holds {} is full. Nothing was changed. Free some space and try again.", file);
        case SQLITE_IOERR:
            return fmt::format(
                "The disk failed while using {}. Nothing was changed. Check that it is plugged in and try "
                "again.",
                file);
        default:
            return "";
    }
}

[[noreturn]] void refuseCutShort(const std::filesystem::path& path, std::string_view detail) {
    throw UnusableFile(
        fmt::format("{} is damaged or cut short ({}). It has been left as it is. Open a backup or an earlier "
                    "copy instead.",
                    textOf(path), tidy(detail)));
}

/// Leaves a statement ready for its next use, and so holding no lock, however its use ends.
struct Resetting {
    SQLite::Statement& statement;

    explicit Resetting(SQLite::Statement& used) : statement(used) {}
    Resetting(const Resetting&) = delete;
    Resetting& operator=(const Resetting&) = delete;
    ~Resetting() { statement.tryReset(); }
};

}  // namespace

void refuseDamaged(const std::string& detail) {
    throw UnusableFile(
        fmt::format("The campaign's file is damaged: {}{} It has been left as it is. Open a backup or an "
                    "earlier copy instead.",
                    detail, detail.ends_with('.') ? "" : "."));
}

void refuseReplaced(const std::filesystem::path& path) {
    throw UnusableFile(fmt::format(
        "{} has been moved, removed or replaced since it was opened. Nothing was changed. Go back "
        "to its last backup, or open it again where it now is.",
        textOf(path)));
}

// An absolute path is never taken for ":memory:" or a URI.
Database::Database(const std::filesystem::path& path)
    : Database(path, textOf(std::filesystem::absolute(path))) {}

Database::Database(std::filesystem::path path, const std::string& location) : path_(std::move(path)) {
    guarded([&] {
        connection_ = std::make_unique<SQLite::Database>(
            location, SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, patienceInMilliseconds);
        // A campaign may come from a stranger, so nothing in it is allowed to run.
        sqlite3* handle = connection_->getHandle();
        sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
        sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, mostBytesInACell);
        // EXTRA also syncs the removal of the journal, without which a power cut could take back a commit.
        connection_->exec(
            "PRAGMA cell_size_check = ON; PRAGMA mmap_size = 0; PRAGMA foreign_keys = ON; "
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cache_size = -4000");
        watch_ = std::make_unique<FileWatch>(handle);
    });
}

Database::~Database() = default;

std::unique_ptr<Database> Database::scratch() {
    std::unique_ptr<Database> made(new Database("A temporary file", ""));
    made->guarded([&] { made->connection_->exec("PRAGMA foreign_keys = OFF"); });
    return made;
}

std::unique_ptr<Database> Database::standIn(const std::filesystem::path& path) {
    std::unique_ptr<Database> copy(new Database(path, ""));
    guarded([&] { copyInto(*copy->connection_); });
    return copy;
}

void Database::refuse(const SQLite::Exception& error) const {
    const int code = error.getExtendedErrorCode();
    if (code == SQLITE_READONLY_DBMOVED) {
        refuseReplaced(path_);
    }
    // SQLite reports a disk that keeps no locks as busy, or as failing.
    const bool aboutLocks =
        kindOf(error) == SQLITE_BUSY || code == SQLITE_IOERR_LOCK || code == SQLITE_IOERR_RDLOCK;
    if (aboutLocks && !os::canBeLocked(path_)) {
        throw Refusal(fmt::format(
            "{} is in a folder where files cannot be locked, as on some network shares, so it cannot be used "
            "safely there. Nothing was changed. Copy it to this computer's own disk, and open the copy.",
            textOf(path_)));
    }
    if (!connection_ && kindOf(error) == SQLITE_CANTOPEN) {
        requireUsableName(path_);
        requireNotHeldOpen(path_);
    }
    if (const std::string message = explain(error, textOf(path_)); !message.empty()) {
        throw Refusal(message);
    }
    refuseCutShort(path_, error.what());
}

void Database::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const SQLite::Exception& error) {
        refuse(error);
    }
}

bool Database::hasJournal() const {
    return watch_->hasJournal();
}

bool Database::hasMoved() const {
    return watch_->hasMoved();
}

void Database::requireSameFile() {
    number("PRAGMA data_version");  // takes the read lock, and rolls back what a killed program left
    switch (watch_->look()) {
        case FileWatch::Finding::Replaced:
            refuseReplaced(path_);
        case FileWatch::Finding::CutShort:
            refuseCutShort(path_, "its end is missing");
        case FileWatch::Finding::Touched:
            sqlite3_db_release_memory(connection_->getHandle());
            ++unseenWrites_;
            break;
        case FileWatch::Finding::Same:
            break;
    }
}

void Database::commit() {
    const bool wrote = sqlite3_txn_state(connection_->getHandle(), "main") == SQLITE_TXN_WRITE;
    try {
        run("COMMIT");
    } catch (const SQLite::Exception& error) {
        // This comes after the journal has gone, so the action is in the file and must not be taken again.
        if (error.getExtendedErrorCode() != SQLITE_IOERR_DIR_FSYNC) {
            throw;
        }
        connection_->tryExec("ROLLBACK");
    }
    if (wrote) {
        watch_->noteCommit();
    }
}

void Database::transact(const std::string& begin, const std::function<void()>& work) {
    // Before SQLite looks: it would take the journal of a new file of this name for that of the old.
    if (hasMoved()) {
        refuseReplaced(path_);
    }
    guarded([&] {
        bool looked = false;
        try {
            if (std::exchange(keysDeferred_, false)) {
                // A statement compiled while they were deferred would not take back a row that breaks one.
                connection_->exec("PRAGMA defer_foreign_keys = OFF");
            }
            run(begin);
            requireSameFile();
            looked = true;
            work();
            commit();
        } catch (...) {
            connection_->tryExec("ROLLBACK");
            written_.reset();
            if (looked) {
                watch_->noteRollback();
            }
            throw;
        }
    });
}

void Database::read(const std::function<void()>& work) {
    transact("BEGIN", work);
}

void Database::write(const std::function<void()>& work) {
    if (!whyNoWrites_.empty()) {
        throw Refusal(whyNoWrites_);
    }
    std::optional<std::vector<Write>> written;
    transact("BEGIN IMMEDIATE", [&] {
        written_ = listener_ ? std::optional(std::vector<Write>{}) : std::nullopt;
        work();
        written = std::exchange(written_, std::nullopt);
    });
    if (written) {
        listener_(std::move(*written));
    }
}

void Database::deferKeys() {
    keysDeferred_ = true;
    connection_->exec("PRAGMA defer_foreign_keys = ON");
}

void Database::script(const std::string& sql) {
    deferKeys();
    connection_->exec(sql);
}

SQLite::Statement& Database::prepared(const std::string& sql, const Row& bound) {
    std::unique_ptr<SQLite::Statement>& statement = statements_[sql];
    if (!statement) {
        statement = std::make_unique<SQLite::Statement>(*connection_, sql);
    }
    for (int index = 1; const Cell& cell : bound) {
        std::visit(Overloaded{[&](std::monostate) { statement->bind(index); },
                              [&](const auto& held) { statement->bind(index, held); }},
                   cell);
        ++index;
    }
    return *statement;
}

int Database::run(const std::string& sql, const Row& bound) {
    if (written_) {
        written_->push_back({sql, bound});
    }
    const Resetting use(prepared(sql, bound));
    try {
        return use.statement.exec();
    } catch (const SQLite::Exception& error) {
        if (error.getExtendedErrorCode() != SQLITE_CONSTRAINT_FOREIGNKEY ||
            sqlite3_get_autocommit(connection_->getHandle()) != 0) {
            throw;
        }
    }
    // Keys are left until the commit only when they must be: this makes SQLite compile every statement anew.
    use.statement.tryReset();
    deferKeys();
    return use.statement.exec();
}

void Database::insert(const std::string& table, std::size_t width, const Row& cells) {
    // Several rows to a statement, as starting one costs more than its row does.
    constexpr std::size_t mostAtOnce = 16;
    const std::string slots = fmt::format("({})", fmt::join(std::string(width, '?'), ","));
    for (std::span<const Cell> left(cells); !left.empty();) {
        const std::size_t rows = std::bit_floor(std::min(mostAtOnce, left.size() / width));
        const std::span<const Cell> some = left.first(rows * width);
        run(fmt::format("INSERT INTO {} VALUES {}", table, fmt::join(std::vector(rows, slots), ",")),
            {some.begin(), some.end()});
        left = left.subspan(some.size());
    }
}

void Database::each(const std::string& sql, const Row& bound, const std::function<void(Columns&)>& take) {
    const Resetting use(prepared(sql, bound));
    while (use.statement.executeStep()) {
        Columns columns(use.statement);
        take(columns);
    }
}

std::optional<std::int64_t> Database::number(const std::string& sql, const Row& bound) {
    std::optional<std::int64_t> found;
    each(sql, bound, [&](Columns& columns) {
        if (const Cell cell = columns.cell(); std::holds_alternative<std::int64_t>(cell)) {
            found = std::get<std::int64_t>(cell);
        }
    });
    return found;
}

std::int64_t Database::version() {
    return number("PRAGMA data_version").value_or(0) + unseenWrites_;
}

std::optional<std::int64_t> Database::versionIfFree() {
    std::optional<std::int64_t> found;
    connection_->setBusyTimeout(0);
    try {
        found = version();
    } catch (const SQLite::Exception&) {
        found.reset();  // the caller polls, and will ask again
    }
    connection_->setBusyTimeout(patienceInMilliseconds);
    return found;
}

void Database::copyInto(SQLite::Database& copy) {
    // In one step, which holds the read lock throughout.
    if (const int result = SQLite::Backup(copy, *connection_).executeStep(); result != SQLITE_DONE) {
        throw SQLite::Exception(sqlite3_errstr(result), result);
    }
}

void Database::copyTo(const PartialFile& copy) {
    if (hasMoved() && watch_->hasJournal()) {
        refuseReplaced(path_);
    }
    guarded([&] {
        try {
            SQLite::Database file(textOf(std::filesystem::absolute(copy.path())),
                                  SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            file.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
            copyInto(file);
        } catch (const SQLite::Exception& error) {
            const int code = kindOf(error);
            if (code != SQLITE_CANTOPEN && code != SQLITE_READONLY && code != SQLITE_FULL &&
                code != SQLITE_IOERR) {
                throw;
            }
            refuseUnwritable(copy.wanted());
        }
    });
}

void Database::replaceWith(Database& source, const std::function<void()>& first) {
    guarded([&] {
        // In this mode a lock outlasts its transaction.
        connection_->exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
        first();
        connection_->exec("PRAGMA locking_mode = NORMAL");
        try {
            source.copyInto(*connection_);
        } catch (const SQLite::Exception& error) {
            if (error.getErrorCode() == SQLITE_IOERR_DIR_FSYNC) {  // as in `commit`
                return;
            }
            if (kindOf(error) != SQLITE_IOERR) {
                throw;
            }
            // Once every page is written, the file is a good copy of the backup, which no journal may spoil.
            throw Refusal(
                fmt::format("The disk failed while restoring {}. It is as it was, or wholly restored. "
                            "Check that the disk is plugged in, and restore it again.",
                            textOf(path_)));
        }
    });
}

void Database::useSmallPages() {
    guarded([&] { connection_->exec("PRAGMA page_size = 2048"); });
}

void Database::keepRollbackJournal() {
    connection_->tryExec("PRAGMA journal_mode = DELETE");  // it can wait if the file is in use or read-only
}

}  // namespace adjutant::db
