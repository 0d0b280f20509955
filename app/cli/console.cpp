// The command line's one file that knows which operating system it is on.
#include "cli/console.h"

#include <iostream>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace adjutant::cli {

Console standardConsole() {
#ifdef _WIN32
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    const bool interactive = _isatty(0) != 0 && _isatty(1) != 0;
#else
    const bool interactive = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
#endif
    return {std::cin, std::cout, std::cerr, interactive};
}

}  // namespace adjutant::cli
