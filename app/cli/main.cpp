#include <iostream>
#include <span>

#include "base/os/system.h"
#include "cli/command_line.h"

int main(int argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    adjutant::os::findOwnFonts();
    const bool interactive = adjutant::os::takeTerminal();
    return adjutant::cli::run({words.begin() + 1, words.end()},
                              {std::cin, std::cout, std::cerr, interactive});
}
