#include "db/backups.h"
#include "db/format.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

class File : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    [[nodiscard]] fs::path backup() const { return findBackup(file, "Before the upgrade").path; }

    static db::Migrations migrationsAnd(const std::vector<std::string>& more) {
        db::Migrations migrations = db::builtInMigrations();
        migrations.insert(migrations.end(), more.begin(), more.end());
        return migrations;
    }
};

TEST_F(File, NewNeverOverwrites) {
    EXPECT_THAT(refusal("new --rules plain"), HasSubstr("already exists"));
    EXPECT_THAT(refusal("new --sample edgehill"), HasSubstr("already exists"));
}

TEST_F(File, IsCompleteAloneWhileItIsOpen) {
    Session session(file);
    session.playOneMove();
    const fs::path copy = folder.path() / "copy";
    fs::copy_file(file, copy);
    EXPECT_EQ(tablesOf(copy), tablesOf(file));
}

TEST_F(File, OneThatIsNoCampaignIsRefusedUntouched) {
    runSql(file, "PRAGMA application_id = 7");
    for (const std::string& bytes : {bytesOf(file), std::string(), std::string(civilWarRoster)}) {
        writeFile(file, bytes);
        for (const std::string command : {"show", "do draw", "undo", "check"}) {
            EXPECT_THAT(refusal(command), HasSubstr("not an Adjutant campaign")) << command;
        }
    }
}

TEST_F(File, OneThatIsMissingIsNotMade) {
    fs::remove(file);
    EXPECT_THAT(refusal("show"), HasSubstr("no file"));
    EXPECT_FALSE(fs::exists(file));
}

TEST_F(File, OneCutToHalfIsRefusedUntouchedWithTheRemedy) {
    fs::resize_file(file, fs::file_size(file) / 2);
    for (const std::string command : {"show", "do draw", "check"}) {
        EXPECT_THAT(refusal(command), AllOf(HasSubstr("damaged"), HasSubstr("backup"))) << command;
    }
}

TEST_F(File, OneFromANewerReleaseIsRefusedUntouched) {
    runSql(file, "PRAGMA user_version = 999");
    EXPECT_THAT(refusal("do draw"), HasSubstr("newer"));
}

TEST_F(File, AMigrationRunsOnceAfterABackup) {
    const std::string before = tablesOf(file);
    const db::Migrations migrations = migrationsAnd({"CREATE TABLE weather (id INTEGER PRIMARY KEY)"});
    db::openFile(file, migrations);
    db::openFile(file, migrations);
    EXPECT_THAT(tablesOf(file), HasSubstr("[weather]"));
    EXPECT_EQ(tablesOf(backup()), before);
    EXPECT_THAT(faultsIn(Session(backup())), IsEmpty());
}

TEST_F(File, AMigrationThatFailsChangesNothing) {
    const std::string before = tablesOf(file);
    EXPECT_THROW(db::openFile(file, migrationsAnd({"UPDATE units SET strength = 1", "DROP TABLE weather"})),
                 Refusal);
    EXPECT_EQ(tablesOf(file), before);
    text("check");
}

TEST_F(File, AHeldLockGivesAMessageAndTheActionCanBeTriedAgain) {
    const std::string before = tablesOf(file);
    db::Database other(file);
    other.write([&] {
        const Reply reply = run("do draw");
        EXPECT_EQ(reply.status, 1);
        EXPECT_THAT(reply.err, HasSubstr("nother program"));
    });
    EXPECT_EQ(tablesOf(file), before);
    text("do draw");
}

TEST_F(File, CheckFindsPlantedFaults) {
    const std::string sound = bytesOf(file);
    for (const auto& [sql, finding] : {
             std::pair{"UPDATE decks SET in_deck = in_deck + 1 WHERE card = 'rally'", "sequence deck"},
             {"UPDATE units SET type = 'tank' WHERE name = 'Lancers'", "tank"},
             {"UPDATE units SET formation_id = 1 WHERE name = 'Scouts'", "Scouts"},
             {"UPDATE officer_values SET value = 'superb' WHERE officer_id = 1", "superb"},
             {"UPDATE battle_side_values SET value = -1 WHERE key = 'command-points'", "command-points"},
             {"UPDATE journal SET after = 'scribble' WHERE action_id = 1", "journal"},
         }) {
        writeFile(file, sound);
        runSql(file, sql);
        EXPECT_THAT(refusal("check"), HasSubstr(finding)) << sql;
    }
}

}  // namespace
}  // namespace adjutant::testing
