#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "gui/widgets/worker.h"
#include "reports/page/document.h"

namespace adjutant::gui {

/// Lays out or saves pages on another thread, so that the window stays alive and the work can be stopped.
/// Only the newest job is heard from.
class PrintWorker {
public:
    /// Runs on the other thread, and returns what is to be done on the window's.
    using Job = std::function<std::function<void()>(const reports::Progress&)>;

    explicit PrintWorker(std::function<void(const std::string&)> failed) : failed_(std::move(failed)) {}

    void start(Job job);
    /// Says whether it stopped the job. One that had just finished is not heard from either.
    bool abandon();
    /// Of the job's present stage. None while there is no job.
    [[nodiscard]] std::optional<int> percent() const {
        return busy_ ? std::optional<int>(percent_) : std::nullopt;
    }

private:
    std::function<void(const std::string&)> failed_;
    std::atomic<bool> stopped_ = false;
    std::atomic<int> percent_ = 0;
    bool busy_ = false;
    /// Last, so that its thread ends before the rest goes.
    Worker worker_;
};

}  // namespace adjutant::gui
