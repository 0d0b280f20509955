// What crashes, copies and synced folders leave beside a campaign, or put in its place.
#include <sqlite3.h>
#include <unistd.h>

#include "db/backups.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

class Mishaps : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    /// Leaves the file half written and its journal beside it, as a power cut would.
    void crash() {
        sqlite3* database = nullptr;
        sqlite3_open(file.c_str(), &database);
        ASSERT_EQ(
            sqlite3_exec(database, "BEGIN; UPDATE units SET notes = hex(zeroblob(3000)); DELETE FROM history",
                         nullptr, nullptr, nullptr),
            SQLITE_OK);
        sqlite3_db_cacheflush(database);
        const std::string torn = bytesOf(file);
        const std::string kept = bytesOf(journal);
        sqlite3_close(database);
        writeFile(file, torn);
        writeFile(journal, kept);
    }

    /// The bytes that the campaign would have after these actions.
    std::string after(const std::vector<std::string>& actions) {
        const fs::path original = std::exchange(file, folder.path() / "twin");
        fs::copy_file(original, file, fs::copy_options::overwrite_existing);
        for (const std::string& action : actions) {
            text("do " + action);
        }
        return bytesOf(std::exchange(file, original));
    }

    fs::path journal = file.string() + "-journal";
};

TEST_F(Mishaps, AFilesOwnJournalIsApplied) {
    const std::string before = tablesOf(file);
    crash();
    text("check");
    EXPECT_EQ(tablesOf(file), before);
    EXPECT_FALSE(fs::exists(journal));
}

TEST_F(Mishaps, AJournalIsNeverAppliedToACopyThatWasPutInItsFilesPlace) {
    const std::string older = bytesOf(findBackup(file, "").path);
    const std::string newer = after({"draw", "draw", "draw"});
    const std::string sound = bytesOf(file);
    for (const std::string& copy : {older, newer}) {
        writeFile(file, sound);
        crash();
        writeFile(file, copy);
        text("check");
        EXPECT_TRUE(bytesOf(file) == copy);
    }
    EXPECT_TRUE(fs::exists(journal.string() + ".set-aside-2"));
}

TEST_F(Mishaps, InAReadOnlyFolderTheProgramMakesTheRecoveredCopy) {
    const std::string before = tablesOf(file);
    const TempFolder elsewhere;
    const fs::path copy = elsewhere.path() / "copy.adjutant";
    fs::permissions(elsewhere.path(), fs::perms::all);
    crash();
    const std::string torn = bytesOf(file);
    constexpr auto writing = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    fs::permissions(folder.path(), writing, fs::perm_options::remove);
    const bool isRoot = geteuid() == 0;
    ASSERT_TRUE(!isRoot || seteuid(65534) == 0);
    const Reply refused = run("do draw");
    const Reply copied = run("copy -o '" + copy.string() + "'");
    ASSERT_TRUE(!isRoot || seteuid(0) == 0);
    fs::permissions(folder.path(), fs::perms::owner_write, fs::perm_options::add);
    EXPECT_THAT(refused.err, HasSubstr("this is a recovered copy"));
    ASSERT_EQ(copied.status, 0) << copied.err;
    EXPECT_EQ(tablesOf(copy), before);
    EXPECT_TRUE(bytesOf(file) == torn);
}

TEST_F(Mishaps, AnotherHistoryWrittenOverAnOpenCampaignIsNoticedAndBothAreKept) {
    const std::string start = bytesOf(file);
    for (const std::string& other :
         {after({"note text=Theirs"}), after({"note text=Theirs", "draw", "draw"}), start}) {
        writeFile(file, start);
        Session session(file);
        session.keepShadow();
        session.act(requestFor("note text=Mine"));
        const std::string mine = tablesOf(file);
        writeFile(file, other);
        EXPECT_THAT(refusalOf([&] { session.act(requestFor("draw")); }),
                    HasSubstr("now has another history"));
        EXPECT_TRUE(bytesOf(file) == other);
        const Backup rescued = findBackup(file, "");
        EXPECT_EQ(tablesOf(rescued.path), mine);
        removeBackup(rescued);
        session.act(requestFor("draw"));
    }
}

TEST_F(Mishaps, AnotherProgramsUndoAndActionsAreNoOtherHistory) {
    Session session(file);
    session.keepShadow();
    session.act(requestFor("note text=Mine"));
    text("undo");
    text("do note text=Theirs");
    EXPECT_EQ(refusalOf([&] { session.act(requestFor("draw")); }), "");
}

}  // namespace
}  // namespace adjutant::testing
