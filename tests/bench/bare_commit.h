#pragma once

#include "base/files.h"
#include "db/database.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {

/// The least that saving a move could cost: three rows, in a file with a campaign's settings.
class BareCommit {
public:
    BareCommit() : database_(emptyFile()) {
        database_.useSmallPages();
        database_.write([this] { database_.script("CREATE TABLE rows (id INTEGER PRIMARY KEY, value)"); });
    }

    void operator()() {
        database_.write([this] { database_.run("INSERT INTO rows (value) VALUES (1), (2), (3)"); });
    }

private:
    [[nodiscard]] std::filesystem::path emptyFile() const {
        writeWholeFile(folder_.path() / "bare", "");
        return folder_.path() / "bare";
    }

    testing::TempFolder folder_;
    db::Database database_;
};

}  // namespace adjutant::bench
