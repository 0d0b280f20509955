#pragma once

#include <atomic>
#include <functional>
#include <thread>

#include <wx/event.h>

namespace adjutant::gui {

/// Does a long job on another thread, so that the window never waits for it. Only the newest request is
/// answered.
class Worker : public wxEvtHandler {
public:
    Worker() = default;
    ~Worker() override { abandon(); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Hands something to the window's thread, where it is dropped if a newer request has been made.
    using Post = std::function<void(std::function<void()>)>;
    /// `work` must not throw.
    void run(std::function<void(const std::atomic<bool>* abandoned, const Post& post)> work);
    /// Waits for the job to notice.
    void abandon();

private:
    std::thread thread_;
    std::atomic<bool> abandoned_ = false;
    int latest_ = 0;
};

}  // namespace adjutant::gui
