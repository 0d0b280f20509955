#ifndef _WIN32

#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <tuple>

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>
#include <unistd.h>
#ifdef __APPLE__
#include <ApplicationServices/ApplicationServices.h>
#endif

#include "base/os/system.h"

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

std::filesystem::path folderIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

}  // namespace

std::error_code claim(const std::filesystem::path& file) {
    constexpr mode_t anyone = 0666;
    const int made = open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, anyone);
    return {made >= 0 && close(made) == 0 ? 0 : errno, std::generic_category()};
}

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
    std::ignore = syncToDisk(folder.empty() ? "." : folder);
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

bool isHeldOpen(const std::filesystem::path& /*file*/) {
    return false;
}

WriteTime lastWritten(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, error);
    return error ? WriteTime() : std::chrono::duration_cast<WriteTime>(written.time_since_epoch());
}

NameRules nameRules() {
    return {.longestPath = PATH_MAX - 1};
}

#ifdef __APPLE__

Folders folders() {
    const std::filesystem::path own = folderIn("HOME") / "Library" / "Application Support" / "Adjutant";
    return {own / "adjutant.conf", own / "armies"};
}

std::optional<bool> usesLetterPaper() {
    PMPrintSession session = nullptr;
    PMPageFormat format = nullptr;
    PMRect paper{};
    const bool known = PMCreateSession(&session) == noErr && PMCreatePageFormat(&format) == noErr &&
                       PMSessionDefaultPageFormat(session, format) == noErr &&
                       PMGetUnadjustedPaperRect(format, &paper) == noErr;
    PMRelease(format);
    PMRelease(session);
    constexpr double betweenA4AndLetter = 604;
    return known ? std::optional(paper.right - paper.left > betweenA4AndLetter) : std::nullopt;
}

#else

Folders folders() {
    const auto chosen = [](const char* variable, const char* usual) {
        return folderIn(variable).is_absolute() ? folderIn(variable) : folderIn("HOME") / usual;
    };
    return {chosen("XDG_CONFIG_HOME", ".config") / "adjutant.conf",
            chosen("XDG_DATA_HOME", ".local/share") / "adjutant" / "armies"};
}

std::optional<bool> usesLetterPaper() {
    return std::nullopt;
}

#endif

// The package depends on them, and so they are the system's.
void findOwnFonts() {}

std::string randomBytes(std::size_t count) {
    std::string bytes(count, '\0');
    if (getentropy(bytes.data(), count) != 0) {
        throw std::system_error(errno, std::generic_category(), "no random bytes");
    }
    return bytes;
}

std::vector<Network> networks() {
    std::vector<Network> found;
    ifaddrs* list = nullptr;
    if (getifaddrs(&list) != 0) {
        return found;
    }
    for (const ifaddrs* each = list; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & IFF_UP) != 0 && (each->ifa_flags & IFF_LOOPBACK) == 0) {
            std::array<char, INET_ADDRSTRLEN> text{};
            inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
                      text.size());
            found.push_back({text.data(), each->ifa_name});
        }
    }
    freeifaddrs(list);
    return found;
}

std::tm localTime(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

bool takeTerminal() {
    return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

}  // namespace adjutant::os

#endif
