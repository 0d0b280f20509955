// Real processes, killed in play or racing each other. Only children of the test are ever signalled.
#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "db/backups.h"
#include "db/database.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

/// A child process that reports each thing that it has done down a pipe.
class Child {
public:
    explicit Child(const std::function<void(const std::function<void()>& report)>& work) {
        if (pipe(ends_.data()) != 0) {
            throw std::runtime_error("no pipe");
        }
        id_ = fork();
        if (id_ < 0) {
            throw std::runtime_error("no child");
        }
        if (id_ == 0) {
            close(ends_[0]);
            try {
                work([this] {
                    if (write(ends_[1], "+", 1) != 1) {
                        _exit(1);
                    }
                });
            } catch (...) {
                _exit(1);
            }
            _exit(0);
        }
        close(ends_[1]);
    }

    /// False once the child has gone.
    bool awaitReport() {
        char report = 0;
        const bool heard = read(ends_[0], &report, 1) == 1;
        reports_ += heard ? 1 : 0;
        return heard;
    }

    void killNow() const { kill(id_, SIGKILL); }

    /// Waits for its end, and returns its status.
    int finish() {
        while (awaitReport()) {
        }
        close(ends_[0]);
        int status = 0;
        waitpid(id_, &status, 0);
        return status;
    }

    [[nodiscard]] int reports() const { return reports_; }

private:
    std::array<int, 2> ends_{};
    pid_t id_ = 0;
    int reports_ = 0;
};

int actionsIn(const fs::path& file) {
    db::Database database(file);
    return static_cast<int>(database.number("SELECT count(*) FROM history").value_or(0));
}

constexpr int rounds = 40;
constexpr int killsInARound = 25;

class Kills : public CampaignTest, public ::testing::WithParamInterface<int> {
protected:
    /// Returns how many moves were reported done.
    int playUntilKilled(Dice& whims) {
        Child player([this](const auto& report) {
            Session session(file);
            for (report(); true; report()) {
                session.playOneMove();
            }
        });
        // The first move says how long one takes here, so that the kill can fall anywhere in the next.
        player.awaitReport();
        const auto start = std::chrono::steady_clock::now();
        player.awaitReport();
        std::this_thread::sleep_for((std::chrono::steady_clock::now() - start) * whims.roll(1000) / 1000);
        player.killNow();
        const int status = player.finish();
        EXPECT_TRUE(WIFSIGNALED(status) || hasRunOut());
        return player.reports() - 1;
    }

    /// A child that is not killed soon enough, on a busy machine, can fight until a side has no one left.
    bool hasRunOut() { return run("play --auto").err.find("two sides") != std::string::npos; }
};

TEST_P(Kills, LeaveEveryActionThatWasReportedDoneAndNoPartOfAnother) {
    static const std::vector<std::string> samples{"edgehill", "three-tables", "three-wings", "brown-farm"};
    Dice whims(GetParam(), "kills");
    text("new --seed " + std::to_string(GetParam()) + " --sample " +
         samples.at(static_cast<std::size_t>(GetParam() % 4)));
    const fs::path calm = folder.path() / "calm";
    fs::copy_file(file, calm);
    int actions = 0;
    int inACommit = 0;
    for (int kill = 0; kill < killsInARound && !HasFailure(); ++kill) {
        const int reported = actions + playUntilKilled(whims);
        inACommit += fs::exists(file.string() + "-journal") ? 1 : 0;
        EXPECT_THAT(faultsIn(Session(file)), IsEmpty());
        actions = actionsIn(file);
        EXPECT_THAT(actions, ::testing::AnyOf(reported, reported + 1));
    }
    Session undisturbed(calm);
    for (int action = 0; action < actions; ++action) {
        undisturbed.playOneMove();
    }
    EXPECT_TRUE(tablesOf(file) == tablesOf(calm));
    for (const Backup& backup : backupsOf(file)) {
        EXPECT_THAT(faultsIn(Session(backup.path)), IsEmpty());
    }
    RecordProperty("journals_left", inACommit);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Kills, ::testing::Range(0, rounds));

using KillsInAnUpgrade = CampaignTest;

TEST_F(KillsInAnUpgrade, LeaveTheOldFormatOrTheNewAndTheNextOpeningFinishes) {
    const std::string old = bytesOf(sourceFolder() / "tests/saved/format-1/in-a-duel.adjutant");
    writeFile(file, old);
    const std::string before = tablesOf(file);
    text("check");
    const std::string after = tablesOf(file);
    const fs::path journal = file.string() + "-journal";
    int inTheUpgrade = 0;
    for (int attempt = 0; attempt < 400 && inTheUpgrade < 20 && !HasFailure(); ++attempt) {
        writeFile(file, old);
        Child opener([this](const auto& /*report*/) { const Session session(file); });
        // The upgrade is under way for as long as its journal is there.
        const auto giveUp = std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
        while (!fs::exists(journal) && std::chrono::steady_clock::now() < giveUp) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(std::chrono::microseconds(attempt % 20 * 400));
        opener.killNow();
        opener.finish();
        inTheUpgrade += fs::exists(journal) ? 1 : 0;
        EXPECT_THAT(tablesOf(file), ::testing::AnyOf(before, after));
        text("check");
        EXPECT_TRUE(tablesOf(file) == after);
    }
    EXPECT_GT(inTheUpgrade, 0);
}

class Races : public CampaignTest {};

TEST_F(Races, OfTwoProgramsOnOneFileLoseNoActionThatWasReportedDone) {
    createOnCard("royalist-fire");
    constexpr int each = 100;
    Child staysOpen([this](const auto& report) {
        Session session(file);
        for (int done = 0; done < each;) {
            if (refusalOf([&] { session.act({"note", {{"text", "from the window"}}}); }).empty()) {
                report();
                ++done;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    });
    int commands = 0;
    for (int tries = 0; tries < each; ++tries) {
        const Reply reply = run("do note 'text=from the terminal'");
        commands += reply.status == 0 ? 1 : 0;
        EXPECT_TRUE(reply.status == 0 || reply.err.find("locked by another") != std::string::npos)
            << reply.err;
    }
    EXPECT_EQ(staysOpen.finish(), 0);
    const std::string log = text("log");
    EXPECT_EQ(occurrences(log, "from the window"), each);
    EXPECT_EQ(occurrences(log, "from the terminal"), commands);
    EXPECT_GT(commands, 0);
    text("check");
}

}  // namespace
}  // namespace adjutant::testing
