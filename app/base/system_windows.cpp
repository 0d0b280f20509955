#ifdef _WIN32

#include <memory>

#include <windows.h>

#include "base/system.h"

namespace adjutant::os {
namespace {

using Handle = std::unique_ptr<void, BOOL(WINAPI*)(HANDLE)>;

Handle openShared(const std::filesystem::path& path, DWORD access) {
    HANDLE opened = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    return {opened != INVALID_HANDLE_VALUE ? opened : nullptr, CloseHandle};
}

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace

std::error_code moveDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (const Handle file = openShared(from, GENERIC_WRITE); !file || FlushFileBuffers(file.get()) == 0) {
        return lastError();
    }
    return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0
               ? std::error_code()
               : lastError();
}

// Windows has no call for this. A move that is written through takes the folder with it.
void syncFolder(const std::filesystem::path& /*folder*/) {}

bool canBeLocked(const std::filesystem::path& file) {
    const Handle opened = openShared(file, GENERIC_READ);
    OVERLAPPED start{};
    return !opened || LockFileEx(opened.get(), LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() == ERROR_LOCK_VIOLATION;
}

}  // namespace adjutant::os

#endif
