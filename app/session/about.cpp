#include "session/about.h"

#include <fmt/format.h>

#include "db/format.h"
#include "exchange/rules/rule_file.h"
#include "rules/games.h"

namespace adjutant {

std::string versionLine() {
    return fmt::format("Adjutant {}, file format {}", ADJUTANT_VERSION, db::builtInMigrations().size());
}

std::string credits() {
    std::string text = "Free software under the MIT licence.\n\n";
    for (const std::string& id : gameIds()) {
        text += fmt::format("{}: {}\n", id, makeGame(builtInRules(id))->spec().credit);
    }
    return text +
           "The Gap Game is Charlie Sweet's.\n\n"
           "Made with wxWidgets, SQLite, SQLiteCpp, Cairo, Pango, GdkPixbuf, fmt, toml++, nlohmann-json, "
           "CLI11, utf8proc, GLib, libzip, Expat, libxlsxwriter, MD4C, Boost.Beast and QR Code generator. "
           "Sheets are set in Linux Libertine.";
}

}  // namespace adjutant
