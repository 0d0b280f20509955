// What crashes, copies and synced folders leave beside a campaign, or put in its place.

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

    /// The bytes that the campaign would have after these actions.
    std::string after(const std::vector<std::string>& actions) {
        const fs::path original = std::exchange(file, folder.path() / "twin");
        writeFile(file, bytesOf(original));
        for (const std::string& action : actions) {
            text("do " + action);
        }
        return bytesOf(std::exchange(file, original));
    }

    fs::path journal = file.string() + "-journal";
};

TEST_F(Mishaps, AFilesOwnJournalIsApplied) {
    const std::string before = tablesOf(file);
    crashInAWrite(file);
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
        crashInAWrite(file);
        writeFile(file, copy);
        text("check");
        EXPECT_TRUE(bytesOf(file) == copy);
    }
    EXPECT_TRUE(fs::exists(journal.string() + ".set-aside-2"));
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
                    ::testing::AnyOf(HasSubstr("now has another history"), HasSubstr("replaced since")));
        EXPECT_TRUE(bytesOf(file) == other);
        const Backup rescued = findBackup(file, "");
        EXPECT_EQ(tablesOf(rescued.path), mine);
        removeBackup(rescued);
        text("do draw");
    }
}

TEST_F(Mishaps, AnotherProgramsUndoAndActionsAreNoOtherHistory) {
    Session session(file);
    session.keepShadow();
    session.act(requestFor("note text=Mine"));
    text("undo");
    static_cast<void>(session.look());  // as the window does whenever the file changes
    text("do note text=Theirs");
    EXPECT_EQ(refusalOf([&] { session.act(requestFor("draw")); }), "");
}

}  // namespace
}  // namespace adjutant::testing
