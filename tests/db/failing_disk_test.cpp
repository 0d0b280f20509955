// A failure at every write, sync and deletion of each kind of change.
#include "tests/db/failing_disk.h"

#include "db/backups.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;
using Fault = FailingDisk::Fault;

class DiskFailure : public CampaignTest, public ::testing::WithParamInterface<Fault> {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    /// Fails each step in turn. The file must then be as it was, or as it should be if the change was
    /// reported done; and the session that met the failure must be able to go on.
    void failEveryStepOf(const std::function<void(Session&)>& change, int stride = 1) {
        const std::string start = bytesOf(file);
        const std::string before = tablesOf(file);
        auto session = std::make_unique<Session>(file);
        change(*session);
        const std::string after = tablesOf(file);
        ASSERT_TRUE(after != before);
        int step = 0;
        for (bool failed = true, done = true; failed && !HasFailure();) {
            if (done) {
                session.reset();
                writeFile(file, start);
                session = std::make_unique<Session>(file);
            }
            SCOPED_TRACE("step " + std::to_string(++step));
            FailingDisk::failAt(step * stride, GetParam());
            const std::string message = refusalOf([&] { change(*session); });
            failed = FailingDisk::mend();
            done = message.empty();
            EXPECT_TRUE(failed || done);
            expectSound(message);
            const std::string tables = tablesOf(file);
            done = done || (message.find("or wholly restored") != std::string::npos && tables == after);
            EXPECT_TRUE(tables == (done ? after : before)) << message;
        }
        EXPECT_GT(step, 10);
        RecordProperty("failures", step - 1);
    }

    void expectSound(const std::string& message) {
        if (!message.empty()) {
            EXPECT_THAT(message,
                        ::testing::AnyOf(HasSubstr(GetParam() == Fault::Full ? "is full" : "disk failed"),
                                         HasSubstr("disk has room")));
        }
        EXPECT_THAT(faultsIn(Session(file)), IsEmpty());
    }

    static constexpr const char* volley = "fire unit=r5 target=p2 range=8 --dice 1,2,3";

private:
    FailingDisk disk_;
};

TEST_P(DiskFailure, InAVolley) {
    failEveryStepOf([](Session& session) { session.act(requestFor(volley)); });
}

TEST_P(DiskFailure, InAnActionThatStopsToAsk) {
    failEveryStepOf([](Session& session) { session.act(requestFor("end --wait")); });
}

TEST_P(DiskFailure, InAnUndo) {
    text(std::string("do ") + volley + " --auto");
    failEveryStepOf([](Session& session) { session.undo(); });
}

TEST_P(DiskFailure, InTheEndOfABattleAndItsBackup) {
    failEveryStepOf([](Session& session) { session.act(requestFor("end winner=draw")); });
    for (const Backup& backup : backupsOf(file)) {
        EXPECT_THAT(faultsIn(Session(backup.path)), IsEmpty());
    }
    EXPECT_EQ(std::distance(fs::directory_iterator(backupFolderOf(file)), {}), backupsOf(file).size());
}

INSTANTIATE_TEST_SUITE_P(Faults, DiskFailure, ::testing::Values(Fault::Once, Fault::Unplugged, Fault::Full));

class DiskFailureInAnUpgrade : public CampaignTest, public ::testing::WithParamInterface<Fault> {
private:
    FailingDisk disk_;
};

TEST_P(DiskFailureInAnUpgrade, LeavesTheOldFormatOrTheNewAndTheNextOpeningFinishes) {
    constexpr int stride = 5;
    const std::string old = bytesOf(sourceFolder() / "tests/saved/format-1/in-a-duel.adjutant");
    writeFile(file, old);
    const std::string before = tablesOf(file);
    const std::string shown = text("show --json");
    const std::string after = tablesOf(file);
    int step = 1;
    for (bool failed = true; failed && !HasFailure(); step += stride) {
        SCOPED_TRACE("step " + std::to_string(step));
        fs::remove_all(backupFolderOf(file));
        writeFile(file, old);
        FailingDisk::failAt(step, GetParam());
        const Reply reply = run("show --json");
        failed = FailingDisk::mend();
        EXPECT_TRUE(reply.out == shown || reply.err.find("disk") != std::string::npos) << reply.err;
        EXPECT_THAT(tablesOf(file), ::testing::AnyOf(before, after));
        EXPECT_EQ(text("show --json"), shown);
        EXPECT_TRUE(tablesOf(file) == after);
    }
    EXPECT_GT(step, 100);
}

INSTANTIATE_TEST_SUITE_P(Faults, DiskFailureInAnUpgrade,
                         ::testing::Values(Fault::Once, Fault::Unplugged, Fault::Full));

class DiskFailureInRestoring : public DiskFailure {};

TEST_P(DiskFailureInRestoring, LeavesTheCampaignAsItWasOrRestored) {
    constexpr int stride = 11;  // it writes every page three times over
    const Backup backup = findBackup(file, "");
    failEveryStepOf([&](Session& /*session*/) { restoreBackup(file, backup); }, stride);
}

INSTANTIATE_TEST_SUITE_P(Faults, DiskFailureInRestoring, ::testing::Values(Fault::Unplugged));

}  // namespace
}  // namespace adjutant::testing
