#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <string>

#include "server/seating.h"

namespace adjutant::server {

class HttpServer;
class Routes;

inline constexpr int usualPort = 8642;

/// Serves one campaign to the players' phones for as long as it lives. It has a session of its own on the
/// file, and threads of its own, so it is to the window as any other program is.
class Server {
public:
    /// Port 0 takes a free one. `changed` is called on another thread after a phone has changed the campaign.
    Server(
        const std::filesystem::path& file, const std::string& address, int port,
        std::function<void()> changed = [] {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] const std::string& url() const { return url_; }
    /// The tokens of the seats that have a page open.
    [[nodiscard]] std::set<std::string> connected() const;

    /// Says that the file has changed, which it would otherwise find within a tenth of a second, and which
    /// table the public is to be shown.
    void follow(PlaceId table);

private:
    std::unique_ptr<Routes> routes_;
    std::unique_ptr<HttpServer> http_;
    std::string url_;
};

}  // namespace adjutant::server
