#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "base/os/system.h"
#include "db/database.h"

namespace adjutant::db {

/// The file as this program last knew it, in case something is copied over it: a temporary copy, and what
/// this program has written since. Those writes are made in the copy only when it is wanted, so play does not
/// wait.
class Shadow {
public:
    /// Outside any transaction.
    explicit Shadow(Database& file);
    Shadow(const Shadow&) = delete;
    Shadow& operator=(const Shadow&) = delete;
    ~Shadow();

    /// After another program's writes have been accepted.
    void renew();
    /// Whether anything has happened to the file that this does not know of.
    [[nodiscard]] bool isLeftBehind() const;
    Database& copy();

private:
    [[nodiscard]] os::WriteTime lastWritten() const;

    Database& file_;
    std::unique_ptr<Database> copy_;
    std::vector<Write> writes_;
    os::WriteTime written_;
};

}  // namespace adjutant::db
