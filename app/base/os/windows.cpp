#ifdef _WIN32

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include <shlobj.h>
#include <windows.h>

#include "base/os/system.h"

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

std::filesystem::path programFolder() {
    std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return std::filesystem::path(path).parent_path();
}

}  // namespace

std::error_code claim(const std::filesystem::path& file) {
    HANDLE made =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    return made != INVALID_HANDLE_VALUE && CloseHandle(made) != 0 ? std::error_code() : lastError();
}

std::error_code moveDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (const Handle file = openShared(from, GENERIC_WRITE); !file || FlushFileBuffers(file.get()) == 0) {
        return lastError();
    }
    // A virus scanner or the indexer may hold a new file for a moment.
    constexpr int tries = 10;
    constexpr DWORD pause = 50;
    for (int tried = 1;
         MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tried) {
        const std::error_code error = lastError();
        if (tried == tries ||
            (error.value() != ERROR_SHARING_VIOLATION && error.value() != ERROR_ACCESS_DENIED)) {
            return error;
        }
        Sleep(pause);
    }
    return {};
}

// Windows has no call for this. A move that is written through takes the folder with it.
void syncFolder(const std::filesystem::path& /*folder*/) {}

bool canBeLocked(const std::filesystem::path& file) {
    const Handle opened = openShared(file, GENERIC_READ);
    OVERLAPPED start{};
    return !opened || LockFileEx(opened.get(), LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() == ERROR_LOCK_VIOLATION;
}

bool isHeldOpen(const std::filesystem::path& file) {
    return !openShared(file, DELETE) && GetLastError() == ERROR_SHARING_VIOLATION;
}

// MinGW's std::filesystem gives only whole seconds.
WriteTime lastWritten(const std::filesystem::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0) {
        return {};
    }
    constexpr std::int64_t from1601To1970 = 116'444'736'000'000'000;
    const std::int64_t ticks =
        (std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32) + facts.ftLastWriteTime.dwLowDateTime;
    return std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>(ticks - from1601To1970);
}

NameRules nameRules() {
    DWORD enabled = 0;
    DWORD size = sizeof enabled;
    RegGetValueW(HKEY_LOCAL_MACHINE, LR"(SYSTEM\CurrentControlSet\Control\FileSystem)", L"LongPathsEnabled",
                 RRF_RT_REG_DWORD, nullptr, &enabled, &size);
    // SQLite takes 1,040 bytes, which a character may need three of.
    constexpr std::size_t longestForSqlite = 340;
    return {true, enabled != 0 ? longestForSqlite : MAX_PATH - 1};
}

Folders folders() {
    std::error_code error;
    if (const std::filesystem::path own = programFolder() / "Data";
        std::filesystem::is_directory(own, error)) {
        return {own / "adjutant.conf", own / "armies", own / "Campaigns"};
    }
    std::array<wchar_t, MAX_PATH> roaming{};
    SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, roaming.data());
    const std::filesystem::path own = std::filesystem::path(roaming.data()) / "Adjutant";
    return {own / "adjutant.conf", own / "armies"};
}

std::optional<bool> usesLetterPaper() {
    DWORD paper = 0;
    const int got = GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_IPAPERSIZE | LOCALE_RETURN_NUMBER,
                                    reinterpret_cast<wchar_t*>(&paper), sizeof paper / sizeof(wchar_t));
    return got != 0 ? std::optional(paper == DMPAPER_LETTER) : std::nullopt;
}

// Through Fontconfig, Pango sees the fonts beside the program, and sets a page just as it does on Linux.
void findOwnFonts() {
    _putenv_s("PANGOCAIRO_BACKEND", "fontconfig");
    _wputenv_s(L"FONTCONFIG_FILE", (programFolder() / "fonts" / "fonts.conf").c_str());
}

std::tm localTime(std::time_t time) {
    std::tm local{};
    localtime_s(&local, &time);
    return local;
}

}  // namespace adjutant::os

#endif
