#ifndef _WIN32

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "base/system.h"

namespace adjutant::os {
namespace {

class Descriptor {
public:
    explicit Descriptor(const std::filesystem::path& path)
        : number(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number); }

    const int number;
};

std::error_code syncToDisk(const std::filesystem::path& path) {
    const Descriptor file(path);
#ifdef F_FULLFSYNC
    // A Mac's fsync leaves the data in the drive's own cache.
    if (fcntl(file.number, F_FULLFSYNC) == 0) {
        return {};
    }
#endif
    // Some shares cannot sync at all, which is no reason to refuse them a file.
    const bool synced = file.number >= 0 && (fsync(file.number) == 0 || errno == EINVAL || errno == ENOTSUP);
    return {synced ? 0 : errno, std::generic_category()};
}

}  // namespace

std::error_code moveDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error = syncToDisk(from);
    if (!error) {
        std::filesystem::rename(from, to, error);
    }
    if (!error) {
        syncFolder(to.parent_path());
    }
    return error;
}

void syncFolder(const std::filesystem::path& folder) {
    syncToDisk(folder.empty() ? "." : folder);
}

bool canBeLocked(const std::filesystem::path& file) {
    const Descriptor opened(file);
    // SQLite never locks the first byte, so only the disk can refuse it.
    struct flock lock{};
    lock.l_type = F_RDLCK;
    lock.l_len = 1;
    return opened.number < 0 || fcntl(opened.number, F_SETLK, &lock) == 0 || errno == EAGAIN ||
           errno == EACCES;
}

}  // namespace adjutant::os

#endif
