#include "gui/print/print_worker.h"

#include <algorithm>

namespace adjutant::gui {

bool PrintWorker::abandon() {
    worker_.abandon();
    busy_ = false;
    return stopped_;
}

void PrintWorker::start(Job job) {
    abandon();
    stopped_ = false;
    percent_ = 0;
    busy_ = true;
    worker_.run([this, job = std::move(job)](const std::atomic<bool>* abandoned, const Worker::Post& post) {
        std::function<void()> finish;
        try {
            finish = job([this, abandoned](std::size_t done, std::size_t total) {
                percent_ = static_cast<int>(100 * done / std::max<std::size_t>(1, total));
                if (*abandoned) {
                    throw reports::Cancelled();
                }
            });
        } catch (const reports::Cancelled&) {
            stopped_ = true;
            return;
        } catch (const std::exception& refusal) {
            finish = [this, reason = std::string(refusal.what())] { failed_(reason); };
        }
        post([this, finish] {
            busy_ = false;
            finish();
        });
    });
}

}  // namespace adjutant::gui
