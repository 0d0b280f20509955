#include "gui/widgets/worker.h"

namespace adjutant::gui {

void Worker::abandon() {
    ++latest_;
    abandoned_ = true;
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Worker::run(std::function<void(const std::atomic<bool>*, const Post&)> work) {
    abandon();
    abandoned_ = false;
    thread_ = std::thread([this, work = std::move(work), request = latest_] {
        work(&abandoned_, [this, request](std::function<void()> show) {
            CallAfter([this, show = std::move(show), request] {
                if (request == latest_) {
                    show();
                }
            });
        });
    });
}

}  // namespace adjutant::gui
