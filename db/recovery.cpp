#include "db/recovery.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include "base/files.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "db/file_watch.h"
#include "db/format.h"
#include "db/unusable_file.h"

namespace adjutant::db {
namespace {

namespace fs = std::filesystem;

/// A connection that may only read is told of a crash's journal, and leaves it alone.
bool awaitsRollback(const fs::path& file) {
    if (std::error_code error; !fs::exists(journalOf(file), error)) {
        return false;
    }
    sqlite3* opened = nullptr;
    sqlite3_open_v2(textOf(file).c_str(), &opened, SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection(opened, sqlite3_close);
    sqlite3_exec(opened, "PRAGMA data_version", nullptr, nullptr, nullptr);
    return sqlite3_extended_errcode(opened) == SQLITE_READONLY_ROLLBACK;
}

void copyWritable(const fs::path& from, const fs::path& to) {
    std::error_code error;
    if (fs::copy_file(from, to, error)) {
        fs::permissions(to, fs::perms::owner_write, fs::perm_options::add, error);
    }
    if (error) {
        throw Refusal(
            fmt::format("{} must be copied to recover from a crash, and cannot be ({}). Nothing was changed. "
                        "Check that you may "
                        "read it, and that the disk has room.",
                        textOf(from), error.message()));
    }
}

/// A copy of the file, as it is or as its journal would make it.
struct Candidate {
    /// Null unless it is sound.
    std::unique_ptr<Database> database;
    FileHeader header;
};

Candidate candidateAt(const fs::path& copy) {
    try {
        auto database = std::make_unique<Database>(copy);
        requireKnownFormat(*database);
        bool sound = false;
        database->read([&] { sound = structuralFaults(*database).empty(); });
        return {sound ? std::move(database) : nullptr, FileHeader::in(startOfFile(copy, FileHeader::size))};
    } catch (const UnusableFile&) {
        return {};
    }
}

std::int64_t newestActionOf(Database& database) {
    std::int64_t newest = 0;
    database.read(
        [&] { newest = database.number("SELECT max(id) FROM history WHERE undone = 0").value_or(0); });
    return newest;
}

/// What tells an action from another of its number. Empty if the file has none, or has lost track of it.
Row markOfAction(Database& database, std::int64_t number) {
    Row mark;
    database.read([&] {
        const bool stamped = database.number("PRAGMA user_version") > 1;
        database.each(fmt::format("SELECT {} FROM history WHERE id = ?", stamped ? "stamp" : "summary"),
                      {number}, [&](Columns& row) { mark = {row.cell()}; });
    });
    return mark;
}

/// Whether the file is what one transaction, cut short anywhere, could have made of the other.
bool isOneWriteFrom(const Candidate& file, const Candidate& before) {
    const std::int64_t commits = file.header.commits - before.header.commits;
    if (commits != 0 && commits != 1) {
        return false;
    }
    if (commits == 1 && file.header.rebuilds > before.header.rebuilds) {
        return true;
    }
    const std::int64_t newest = newestActionOf(*before.database);
    const Row mark = markOfAction(*file.database, newest);
    const bool renumbered = mark == Row{0};
    return newestActionOf(*file.database) <= newest + 1 &&
           (renumbered || mark == markOfAction(*before.database, newest));
}

fs::path freeNameBeside(const fs::path& file) {
    std::error_code error;
    for (int attempt = 1;; ++attempt) {
        if (fs::path aside = fs::path(file) += fmt::format(".set-aside-{}", attempt);
            !fs::exists(aside, error)) {
            return aside;
        }
    }
}

}  // namespace

fs::path journalOf(const fs::path& file) {
    return fs::path(file) += "-journal";
}

std::unique_ptr<Database> settleJournal(const fs::path& file) {
    std::error_code error;
    const fs::path real = fs::canonical(file, error);
    if (!awaitsRollback(real)) {
        return nullptr;
    }
    const ScratchFolder scratch;
    copyWritable(real, scratch.path() / "alone");
    copyWritable(real, scratch.path() / "mended");
    copyWritable(journalOf(real), journalOf(scratch.path() / "mended"));
    const Candidate alone = candidateAt(scratch.path() / "alone");
    const Candidate mended = candidateAt(scratch.path() / "mended");
    if (!awaitsRollback(real)) {
        return nullptr;  // another program has seen to it meanwhile
    }
    if (!alone.database && !mended.database) {
        throw UnusableFile(
            fmt::format("{} is damaged, and the journal beside it does not mend it. Both have been left as "
                        "they are. Open a "
                        "backup or an earlier copy instead.",
                        textOf(file)));
    }
    const bool belongs = mended.database && (!alone.database || isOneWriteFrom(alone, mended));
    try {
        if (!belongs) {
            setAside(journalOf(real));
            return nullptr;
        }
        // A copy that is just one action further on cannot be told from that action cut short.
        if (alone.database && newestActionOf(*alone.database) > newestActionOf(*mended.database)) {
            const PartialFile kept(freeNameBeside(real));
            alone.database->copyTo(kept);
            kept.putInPlace();
        }
        Database(file).read([] {});
        return nullptr;
    } catch (const Refusal&) {
        std::unique_ptr<Database> copy = (belongs ? mended : alone).database->standIn(file);
        copy->refuseWrites(
            fmt::format("A crash left a journal beside {}, and it cannot be cleared up there, so this is a "
                        "recovered copy. To "
                        "play on, save it in a folder of your own, with Save a Copy or 'adjutant copy'.",
                        textOf(file)));
        return copy;
    }
}

std::optional<fs::path> setAside(const fs::path& file) {
    std::error_code error;
    if (!fs::exists(file, error)) {
        return std::nullopt;
    }
    fs::path aside = freeNameBeside(file);
    fs::rename(file, aside, error);
    if (error) {
        requireNotHeldOpen(file);
        refuseUnwritable(aside);
    }
    fs::rename(journalOf(file), journalOf(aside), error);
    os::syncFolder(aside.parent_path());
    return aside;
}

}  // namespace adjutant::db
