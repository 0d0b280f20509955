#pragma once

#include <memory>
#include <optional>
#include <string>

#include "campaign/view/view.h"
#include "session/store.h"

namespace adjutant {

namespace db {
class PastState;
}  // namespace db

/// A campaign as it stood after any of its actions. It works on a temporary copy, from the journal alone, so
/// it runs no rule and never writes to the file.
class Playback {
public:
    explicit Playback(const Store& store);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    /// 0 is the state before the first action. A number past the last is refused to the referee; a side is
    /// given the present, as the count of actions is no business of its.
    View viewAfter(int action, std::optional<SideId> viewer, const std::string& player = "");
    /// The number of the campaign's last action, as it was at the last view.
    [[nodiscard]] int last() const;
    /// The summary of the action that was last viewed.
    [[nodiscard]] std::string summary() const;

private:
    std::unique_ptr<db::PastState> past_;
    std::shared_ptr<const LoadedRules> rules_;
};

}  // namespace adjutant
