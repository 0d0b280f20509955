#pragma once

#include <memory>
#include <optional>
#include <string>

#include "campaign/view.h"
#include "session/request.h"

namespace adjutant {

namespace db {
class Database;
class Journal;
}  // namespace db

/// A campaign as it stood after any of its actions. It works on a temporary copy, from the journal alone, so
/// it runs no rule and never touches the file.
class Playback {
public:
    Playback(db::Database& file, std::shared_ptr<const LoadedRules> rules);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    /// The number of the last action. 0 is the state before the first.
    [[nodiscard]] int last() const { return last_; }
    /// Refuses a number past the last.
    View viewAfter(int action, std::optional<SideId> viewer);
    /// The summary of the action that was last viewed.
    std::string summary();

private:
    std::unique_ptr<db::Database> copy_;
    std::unique_ptr<db::Journal> journal_;
    std::shared_ptr<const LoadedRules> rules_;
    int last_ = 0;
};

}  // namespace adjutant
