#include "db/backups.h"
#include "session/copies.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

class Backups : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        for (const Backup& backup : backupsOf(file)) {
            found.push_back(backup.name);
        }
        return found;
    }

    static std::string refusalToDraw(Session& session) {
        return refusalOf([&] { session.act(requestFor("draw")); });
    }

    fs::path other = folder.path() / "other.adjutant";
};

TEST_F(Backups, OneIsMadeAsABattleBeginsAndAsItEnds) {
    text("do end --wait");
    EXPECT_THAT(names(), ElementsAre("The battle at Table A begins"));
    text("answer draw");
    EXPECT_THAT(names(), ElementsAre("The battle at Table A begins", "The battle at Table A ends"));
    EXPECT_EQ(tablesOf(findBackup(file, "").path), tablesOf(file));
    EXPECT_EQ(json("backups").at("backups").at(0).at("up_to"), "action 2, Begin");
}

TEST_F(Backups, OnlyTheBattlesOwnAreEverDroppedAndTheyStayUnderThreeTimesTheFile) {
    text("bookmark First");
    for (int battle = 0; battle < 6; ++battle) {
        text("do end winner=draw");
        text("do begin");
        std::uintmax_t taken = 0;
        for (const Backup& backup : backupsOf(file)) {
            taken += backup.kind == Backup::Kind::Battle ? fs::file_size(backup.path) : 0;
        }
        EXPECT_LT(taken, 3 * fs::file_size(file));
    }
    const std::vector<Backup> kept = backupsOf(file);
    ASSERT_GE(kept.size(), 3);
    EXPECT_EQ(kept.front().name, "First");
    EXPECT_EQ(kept.back().number, 14);
}

TEST_F(Backups, ABookmarkKeepsAnyNameAndRestoringItCanItselfBeTakenBack) {
    const std::string name = "../Saye & Sele's <Blue> \"1/2\" 100%41: Стрельцы.";
    EXPECT_EQ(runCommand({"bookmark", file.string(), name}).status, 0);
    EXPECT_EQ(names().back(), name);
    const std::string then = tablesOf(file);
    text("do draw");
    const std::string later = tablesOf(file);
    EXPECT_THAT(text("restore ../saye"), HasSubstr("Restored backup 2"));
    EXPECT_EQ(tablesOf(file), then);
    text("restore");
    EXPECT_EQ(tablesOf(file), later);
    text("restore 2");
    text("undo");
    text("check");
    text("backups --remove 2");
    EXPECT_THAT(names(), Not(Contains(name)));
}

TEST_F(Backups, AWrongNameIsRefused) {
    EXPECT_THAT(refusal("restore dinner"), HasSubstr("The battle at Table A begins"));
    EXPECT_THAT(refusal("bookmark ' '"), HasSubstr("needs a name"));
    EXPECT_THAT(refusal("bookmark " + std::string(300, 'x')), HasSubstr("too long"));
    EXPECT_THAT(runCommand({"backups", other.string()}).err, HasSubstr("no file"));
}

TEST_F(Backups, AProgramThatHasTheFileOpenFollowsARestoring) {
    Session session(file);
    const int seen = session.look().serial;
    text("restore");
    EXPECT_TRUE(session.hasMovedOnFrom(seen));
    EXPECT_EQ(session.look().undo.value().summary, "Begin");
    EXPECT_EQ(refusalToDraw(session), "");
    text("check");
}

TEST_F(Backups, ADamagedFileOffersTheLastOneAndIsSetAsideWhole) {
    fs::resize_file(file, fs::file_size(file) - 100);
    const std::string damaged = bytesOf(file);
    EXPECT_THAT(refusal("do draw"),
                AllOf(HasSubstr("cut short"), HasSubstr("Table A begins"), HasSubstr("restore")));
    EXPECT_TRUE(bytesOf(json("restore").at("kept").get<std::string>()) == damaged);
    text("do draw");
    text("check");
}

TEST_F(Backups, ADamagedOneIsNotRestored) {
    const fs::path backup = findBackup(file, "").path;
    fs::resize_file(backup, fs::file_size(backup) / 2);
    EXPECT_THAT(text("backups"), HasSubstr("cannot be opened"));
    EXPECT_THAT(refusal("restore"), HasSubstr("damaged"));
}

TEST_F(Backups, ANewerFileIsNotRestoredOver) {
    runSql(file, "PRAGMA user_version = 999");
    EXPECT_THAT(refusal("restore"), HasSubstr("newer"));
}

TEST_F(Backups, OneThatCannotBeMadeIsAWarningAndTheActionStands) {
    fs::remove_all(backupFolderOf(file));
    writeFile(backupFolderOf(file), "in the way");
    const Reply reply = run("do end winner=draw");
    EXPECT_EQ(reply.status, 0);
    EXPECT_THAT(reply.err, HasSubstr("no backup was made"));
    EXPECT_THAT(json("show").at("battles"), IsEmpty());
}

TEST_F(Backups, ACopyIsWholeEvenInTheMiddleOfAQuestionAndNeverOverwrites) {
    text("do end --wait");
    text("copy -o " + other.string());
    EXPECT_EQ(tablesOf(other), tablesOf(file));
    EXPECT_EQ(runCommand({"answer", other.string(), "draw"}).status, 0);
    EXPECT_THAT(refusal("copy -o " + other.string()), HasSubstr("already exists"));
    EXPECT_THAT(refusal("copy -o " + (other / "nowhere").string()), HasSubstr("cannot be written"));
    EXPECT_THAT(refusalOf([&] { saveCopy(Session(file), file, true); }), HasSubstr("the campaign itself"));
}

TEST_F(Backups, AFileRemovedWhileOpenRefusesTheNextActionAndIsRescued) {
    Session session(file);
    session.act(requestFor("draw"));
    const std::string last = tablesOf(file);
    fs::remove(file);
    EXPECT_THAT(refusalToDraw(session), HasSubstr("removed or replaced"));
    EXPECT_TRUE(session.takeTrouble());
    EXPECT_FALSE(fs::exists(file));
    EXPECT_THAT(refusal("do draw"), HasSubstr("Rescued"));
    text("restore");
    EXPECT_EQ(tablesOf(file), last);
    text("check");
}

TEST_F(Backups, AFileWhoseFolderIsRemovedCanStillBeCopied) {
    const fs::path stick = folder.path() / "stick";
    fs::create_directory(stick);
    fs::copy_file(file, stick / "game");
    Session session(stick / "game");
    fs::remove_all(stick);
    EXPECT_THAT(refusalToDraw(session), HasSubstr("removed or replaced"));
    saveCopy(session, other, false);
    EXPECT_EQ(tablesOf(other), tablesOf(file));
}

TEST_F(Backups, AFileReplacedWhileOpenRefusesTheNextActionAndIsLeftAlone) {
    runCommand({"new", other.string(), "--sample", "edgehill", "--seed", "2"});
    runCommand({"play", other.string(), "--auto"});
    const std::string own = bytesOf(file);
    const std::vector<std::function<void()>> replacements{
        [&] { writeFile(file, own); },             // the copy from just before the last action
        [&] { writeFile(file, bytesOf(other)); },  // another campaign, further on
        [&] { writeFile(file, "a shopping list"); }, [&] { fs::rename(other, file); }};
    for (const std::function<void()>& replace : replacements) {
        writeFile(file, own);
        Session session(file);
        session.act(requestFor("draw"));
        replace();
        const std::string replacement = bytesOf(file);
        EXPECT_THAT(refusalToDraw(session), HasSubstr("backup"));
        EXPECT_TRUE(session.takeTrouble());
        EXPECT_TRUE(bytesOf(file) == replacement);
    }
}

TEST_F(Backups, ATwinWithAsManyCommitsCopiedOverItIsReadAfresh) {
    fs::copy_file(file, other);
    runCommand({"do", other.string(), "note", "text=theirs"});
    Session session(file);
    session.act(requestFor("note text=ours"));
    writeFile(file, bytesOf(other));
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(2));
    session.act(requestFor("draw"));
    EXPECT_THAT(text("log"), AllOf(HasSubstr("theirs"), Not(HasSubstr("ours"))));
    text("check");
}

}  // namespace
}  // namespace adjutant::testing
