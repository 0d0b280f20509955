// A console takes and gives UTF-16. Its code page for UTF-8 loses typed accents, and breaks a character that
// is written in two parts.
#ifdef _WIN32

#include <array>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/os/system.h"

namespace adjutant::os {
namespace {

/// Stands in for a stream's buffer while the program runs, if the stream is the console's.
template <class Buffer>
class ConsoleStream {
public:
    ConsoleStream(std::ios& stream, DWORD which, DWORD wanted)
        : stream_(stream), handle_(GetStdHandle(which)), buffer_(handle_) {
        if (GetConsoleMode(handle_, &mode_) != 0) {
            SetConsoleMode(handle_, mode_ | wanted);
            own_ = stream.rdbuf(&buffer_);
        }
    }
    ConsoleStream(const ConsoleStream&) = delete;
    ConsoleStream& operator=(const ConsoleStream&) = delete;
    ~ConsoleStream() {
        if (isConsole()) {
            buffer_.pubsync();
            stream_.rdbuf(own_);
            SetConsoleMode(handle_, mode_);
        }
    }

    [[nodiscard]] bool isConsole() const { return own_ != nullptr; }

private:
    std::ios& stream_;
    HANDLE handle_;
    Buffer buffer_;
    std::streambuf* own_ = nullptr;
    DWORD mode_ = 0;
};

class ConsoleWriter : public std::stringbuf {
public:
    explicit ConsoleWriter(HANDLE handle) : handle_(handle) {}

protected:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        const std::streamsize taken = std::stringbuf::xsputn(text, size);
        return size > 0 && text[size - 1] == '\n' && sync() != 0 ? 0 : taken;
    }

    int sync() override {
        const std::string text = str();
        str("");
        std::wstring wide(text.size(), L'\0');
        const auto size = static_cast<int>(text.size());
        const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
        DWORD written = 0;
        return length == 0 ||
                       WriteConsoleW(handle_, wide.data(), static_cast<DWORD>(length), &written, nullptr) != 0
                   ? 0
                   : -1;
    }

private:
    HANDLE handle_;
};

class ConsoleReader : public std::streambuf {
public:
    explicit ConsoleReader(HANDLE handle) : handle_(handle) {}

protected:
    int_type underflow() override {
        constexpr wchar_t controlZ = 0x1a;
        std::array<wchar_t, longestLine> wide{};
        DWORD length = 0;
        if (ReadConsoleW(handle_, wide.data(), longestLine, &length, nullptr) == 0 || length == 0 ||
            wide.front() == controlZ) {
            return traits_type::eof();
        }
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(length), line_.data(),
                                             3 * longestLine, nullptr, nullptr);
        setg(line_.data(), line_.data(), line_.data() + size);
        return traits_type::to_int_type(line_.front());
    }

private:
    static constexpr int longestLine = 4096;

    HANDLE handle_;
    std::array<char, 3 * longestLine> line_{};
};

}  // namespace

bool takeTerminal() {
    // A file or a pipe gets the same bytes as on any other system.
    _setmode(_fileno(stdout), _O_BINARY);
    constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    static const ConsoleStream<ConsoleReader> in(std::cin, STD_INPUT_HANDLE, 0);
    static const ConsoleStream<ConsoleWriter> out(std::cout, STD_OUTPUT_HANDLE, escapes);
    static const ConsoleStream<ConsoleWriter> err(std::cerr, STD_ERROR_HANDLE, escapes);
    return in.isConsole() && out.isConsole();
}

}  // namespace adjutant::os

#endif
