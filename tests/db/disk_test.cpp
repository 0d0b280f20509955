// What is asked of the disk itself: syncs and locks.
#include <array>
#include <cstddef>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "support/army_test.h"

namespace {

/// What has been synced, while a test is listening.
std::optional<std::vector<std::filesystem::path>>& syncs() {
    static std::optional<std::vector<std::filesystem::path>> paths;
    return paths;
}

}  // namespace

// It takes the place of the C library's in this program.
extern "C" int fsync(int fd) {
    if (syncs()) {
        syncs()->push_back(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(fd)));
    }
    return static_cast<int>(syscall(SYS_fsync, fd));
}

namespace adjutant::testing {
namespace {

using TheDisk = ArmyTest;

TEST_F(TheDisk, EveryFileIsSyncedBeforeItHasItsNameAndItsFolderAfter) {
    text(importing(civilWarRoster));
    const std::string here = folder.path().string();
    for (const std::string& command :
         {"export -o " + here + "/a.csv", "rules --save " + here + "/a.toml",
          "copy -o " + here + "/a.adjutant", "print roster -o " + here + "/a.pdf",
          std::string("save-army Royalist"), std::string("bookmark Now")}) {
        syncs().emplace();
        text(command);
        const std::vector<std::filesystem::path> synced = *std::exchange(syncs(), std::nullopt);
        ASSERT_GE(synced.size(), 2) << command;
        const std::filesystem::path& written = synced[synced.size() - 2];
        EXPECT_EQ(written.extension(), ".partial") << command;
        EXPECT_EQ(synced.back(), written.parent_path()) << command;
    }
}

/// From now on this process is answered as by a share that keeps no locks.
bool loseLocks() {
    std::array<sock_filter, 6> steps{
        {{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
         {BPF_JMP | BPF_JEQ, 0, 3, SYS_fcntl},
         {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args) + sizeof(std::uint64_t)},
         {BPF_JMP | BPF_JEQ, 0, 1, F_SETLK},
         {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | ENOLCK},
         {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST_F(TheDisk, AFolderWithNoLocksIsNamedAsTheCause) {
    const auto tryWithoutLocks = [this](const char* command) {
        std::cerr << (loseLocks() ? run(command).err : "") << std::flush;
        _exit(0);
    };
    EXPECT_EXIT(tryWithoutLocks("show"), ::testing::ExitedWithCode(0), "files cannot be locked");
    file = folder.path() / "new.adjutant";
    EXPECT_EXIT(tryWithoutLocks("new --rules plain"), ::testing::ExitedWithCode(0), "files cannot be locked");
}

}  // namespace
}  // namespace adjutant::testing
