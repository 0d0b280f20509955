#include "base/files.h"

#include <fstream>
#include <random>

#include <fmt/format.h>

#include "base/file_names.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/refusal.h"

namespace adjutant {

std::string readWholeFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        requireUsableName(path);
        throw Refusal(fmt::format("There is no file {}. Check its name and folder.", textOf(path)));
    }
    if (size > mostBytes) {
        throw Refusal(fmt::format("{} is larger than {} MB, the most that can be read. Use a smaller one.",
                                  textOf(path), mostMegabytes));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        requireNotHeldOpen(path);
        throw Refusal(fmt::format("{} cannot be read. Check that you have permission to.", textOf(path)));
    }
    return bytes;
}

std::string startOfFile(const std::filesystem::path& path, std::size_t count) {
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return "";  // a device would wait for someone to type
    }
    std::string start(count, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    return start;
}

bool isDatabase(const std::filesystem::path& path) {
    return startOfFile(path, databaseMark.size()) == databaseMark;
}

PartialFile::PartialFile(std::filesystem::path wanted)
    : wanted_(std::move(wanted)),
      path_(wanted_.parent_path() / fmt::format("adjutant-{:08x}{}", std::random_device{}(), ending)) {
    requireUsableName(wanted_);
    requireUsableName(path_);
}

PartialFile::~PartialFile() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
}

void PartialFile::putInPlace() const {
    if (os::moveDurably(path_, wanted_)) {
        refuseUnwritable(wanted_);
    }
}

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes) {
    const PartialFile partial(path);
    std::ofstream file(partial.path(), std::ios::binary);
    file << bytes;
    file.close();
    if (!file) {
        refuseUnwritable(path);
    }
    partial.putInPlace();
}

void requireNotHeldOpen(const std::filesystem::path& path) {
    if (os::isHeldOpen(path)) {
        throw Refusal(
            fmt::format("{} is open in a program, and has been left as it is. Close it there, and try again.",
                        textOf(path)));
    }
}

void refuseUnwritable(const std::filesystem::path& path) {
    requireNotHeldOpen(path);
    throw Refusal(
        fmt::format("{} cannot be written. Check that its folder exists, that you may write there, and that "
                    "the disk has room.",
                    textOf(path)));
}

void makeFolder(const std::filesystem::path& folder) {
    std::error_code error;
    if (folder.has_relative_path() && !std::filesystem::exists(folder, error)) {
        makeFolder(folder.parent_path());
        std::filesystem::create_directory(folder, error);
        os::syncFolder(folder.parent_path());
    }
}

ScratchFolder::ScratchFolder() {
    std::error_code error;
    path_ = std::filesystem::temp_directory_path(error) /
            fmt::format("adjutant-{}-{}", std::random_device{}(), std::random_device{}());
    if (error || !std::filesystem::create_directory(path_, error)) {
        throw Refusal("The folder for temporary files cannot be written to. Check that its disk has room.");
    }
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, error);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace adjutant
