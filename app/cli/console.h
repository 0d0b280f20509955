#pragma once

#include <iosfwd>

namespace adjutant::cli {

/// Where a command reads and writes. Tests give their own streams.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Whether a person is there to be asked.
    bool interactive = false;
};

}  // namespace adjutant::cli
