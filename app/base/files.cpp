#include "base/files.h"

#include <fstream>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/refusal.h"

namespace adjutant {

std::string readWholeFile(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) {
        throw Refusal(fmt::format("There is no file {}. Check its name and folder.", textOf(path)));
    }
    if (size > mostBytes) {
        throw Refusal(fmt::format("{} is larger than {} MB, the most that can be read. Use a smaller one.",
                                  textOf(path), mostMegabytes));
    }
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
        throw Refusal(fmt::format("{} cannot be read. Check that you have permission to.", textOf(path)));
    }
    return bytes;
}

std::string startOfFile(const std::filesystem::path& path, std::size_t count) {
    std::string start(count, '\0');
    std::ifstream file(path, std::ios::binary);
    file.read(start.data(), std::ssize(start));
    start.resize(static_cast<std::size_t>(file.gcount()));
    return start;
}

bool isDatabase(const std::filesystem::path& path) {
    return startOfFile(path, databaseMark.size()) == databaseMark;
}

void writeWholeFile(const std::filesystem::path& path, std::string_view bytes) {
    std::filesystem::path unfinished = path;
    unfinished += ".unfinished";
    std::ofstream file(unfinished, std::ios::binary);
    file << bytes;
    file.close();
    std::error_code error;
    if (file) {
        std::filesystem::rename(unfinished, path, error);
    }
    if (!file || error) {
        std::filesystem::remove(unfinished, error);
        throw Refusal(
            fmt::format("{} cannot be written. Check that its folder exists, that you may write there, and "
                        "that the disk has room.",
                        textOf(path)));
    }
}

}  // namespace adjutant
