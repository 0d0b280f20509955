#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include <wx/event.h>
#include <wx/timer.h>

#include "desk/controller.h"
#include "server/server.h"

namespace adjutant::gui {

/// The server for the players' phones, for as long as its campaign is open. It is off until it is turned on,
/// but comes back by itself after a crash.
class Phones : public wxEvtHandler {
public:
    /// `changed` is called when a phone comes or goes.
    Phones(Controller& controller, std::function<void()> changed);
    Phones(const Phones&) = delete;
    Phones& operator=(const Phones&) = delete;
    ~Phones() override;

    /// Refuses if it cannot serve there.
    void turnOn(const std::string& address);
    void turnOff();
    /// After every change to the campaign.
    void follow();

    /// Empty while it is off.
    [[nodiscard]] std::string url() const { return server_ ? server_->url() : ""; }
    [[nodiscard]] const std::set<std::string>& connected() const { return connected_; }
    [[nodiscard]] server::Seating& seating();
    [[nodiscard]] Controller& controller() const { return controller_; }

private:
    void count();

    Controller& controller_;
    std::function<void()> changed_;
    std::optional<server::Seating> seating_;
    std::set<std::string> connected_;
    wxTimer timer_;
    std::unique_ptr<server::Server> server_;
};

/// The seats' codes, who is connected, and the referee's say over each.
void showPhones(wxWindow* parent, Phones& phones);

}  // namespace adjutant::gui
