#include "gui/tools/phones.h"

#include <algorithm>
#include <utility>

#include "base/paths.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {
namespace {

/// The file that is being served. It outlasts the program only if that did not close properly.
constexpr const char* servingKey = "phones/serving";

}  // namespace

Phones::Phones(Controller& controller, std::function<void()> changed)
    : controller_(controller), changed_(std::move(changed)) {
    timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { count(); });
    if (preferences::text(servingKey, "") ==
        textOf(std::filesystem::absolute(controller_.session().path()))) {
        CallAfter([this] {
            preferences::setText(servingKey, "");
            controller_.attempt([this] { turnOn(preferences::text("phones/network", "127.0.0.1")); });
        });
    }
}

Phones::~Phones() {
    if (server_) {
        preferences::setText(servingKey, "");
    }
}

server::Seating& Phones::seating() {
    const Campaign campaign = controller_.state().campaign;
    if (!seating_) {
        seating_.emplace(controller_.session().path(), campaign);
    }
    seating_->follow(campaign);
    return *seating_;
}

void Phones::turnOn(const std::string& address) {
    constexpr int millisecondsBetweenCounts = 400;
    server_.reset();
    const server::Seating& chairs = seating();
    server_ = std::make_unique<server::Server>(controller_.session().path(), address,
                                               preferences::number("phones/port", server::usualPort),
                                               [this] { CallAfter([this] { controller_.poll(); }); });
    controller_.setPhones([this, &chairs](const Seat& asked) {
        return std::ranges::any_of(chairs.chairs(), [&](const server::Chair& chair) {
            return chair.seat && !chair.looksOnly && connected_.contains(chair.token) &&
                   chair.seat->speaksFor(asked);
        });
    });
    preferences::setText("phones/network", address);
    preferences::setText(servingKey, textOf(std::filesystem::absolute(controller_.session().path())));
    timer_.Start(millisecondsBetweenCounts);
    follow();
    changed_();
}

void Phones::turnOff() {
    preferences::setText(servingKey, "");
    timer_.Stop();
    server_.reset();
    controller_.setPhones({});
    connected_.clear();
    changed_();
}

void Phones::follow() {
    if (server_) {
        server_->follow(controller_.table());
    }
}

void Phones::count() {
    if (std::exchange(connected_, server_->connected()) != connected_) {
        controller_.attempt([this] { static_cast<void>(seating()); });
        changed_();
    }
}

}  // namespace adjutant::gui
