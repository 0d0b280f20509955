#include <unistd.h>

#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

/// Permissions do not bind root, so root becomes nobody for a while.
class Unprivileged {
public:
    Unprivileged() : wasRoot_(geteuid() == 0 && seteuid(nobody) == 0) {}
    Unprivileged(const Unprivileged&) = delete;
    Unprivileged& operator=(const Unprivileged&) = delete;
    ~Unprivileged() { EXPECT_TRUE(!wasRoot_ || seteuid(0) == 0); }

private:
    static constexpr uid_t nobody = 65534;
    bool wasRoot_;
};

class ReadOnly : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }

    void expectReadableAndUnchangeable(int fileMode, int folderMode,
                                       const std::string& cause = "cannot be written to") {
        const TempFolder writable;
        fs::permissions(writable.path(), fs::perms::all);
        fs::permissions(file, static_cast<fs::perms>(fileMode));
        fs::permissions(folder.path(), static_cast<fs::perms>(folderMode));
        if (const Unprivileged user; geteuid() != 0 && fs::exists(file)) {
            for (const std::string command : {"do draw", "undo"}) {
                EXPECT_THAT(refusal(command), HasSubstr(cause)) << command;
            }
            text("show");
            text("check");
            text("copy -o " + (writable.path() / "copy").string());
            copied = tablesOf(writable.path() / "copy");
            EXPECT_EQ(runCommand({"do", (writable.path() / "copy").string(), "draw"}).status, 0);
        } else {
            GTEST_SKIP() << "This root cannot become an ordinary user.";
        }
    }

    void TearDown() override { fs::permissions(folder.path(), fs::perms::owner_all); }

    std::string copied;
};

TEST_F(ReadOnly, AFileCanBeReadAndCopiedButNotChanged) {
    expectReadableAndUnchangeable(0444, 0777);
}

TEST_F(ReadOnly, SoCanOneInAReadOnlyFolder) {
    expectReadableAndUnchangeable(0666, 0555);
}

TEST_F(ReadOnly, AfterACrashThereTheProgramMakesTheRecoveredCopy) {
    const std::string before = tablesOf(file);
    crashInAWrite(file);
    expectReadableAndUnchangeable(0444, 0555, "this is a recovered copy");
    EXPECT_EQ(copied, before);
}

}  // namespace
}  // namespace adjutant::testing
