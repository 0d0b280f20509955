#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "db/journal.h"

namespace adjutant::db {

/// What to do about the number of an action that there has not been.
enum class Beyond { Refuse, GiveNearest };

/// A temporary copy of a campaign's state, which the file's journal winds back and forth. The history, the
/// log and the pictures are not copied, so a long campaign costs no more than a short one.
class PastState {
public:
    /// It only reads the file, on a connection of its own.
    explicit PastState(const std::filesystem::path& file);

    /// 0 is the state before the first action.
    Database& after(int action, Beyond beyond);

    // These tell of the last call to `after`.
    [[nodiscard]] int last() const { return last_; }
    [[nodiscard]] const std::string& summary() const { return summary_; }

private:
    void copyThePresent();
    void windTo(int action);

    std::unique_ptr<Database> file_;
    std::unique_ptr<Database> copy_;
    Journal reader_;
    Journal writer_;
    std::optional<std::int64_t> copiedVersion_;
    int last_ = 0;
    int shown_ = 0;
    std::string summary_;
};

}  // namespace adjutant::db
