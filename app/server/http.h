#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace adjutant::server {

// HTTP, with no knowledge of the game. Only http.cpp sees the library.

struct HttpRequest {
    std::string method;
    /// With its query.
    std::string target;
    std::string host;
    std::string origin;
    std::string authorization;
    std::string body;
};

struct HttpReply {
    int status = 200;
    std::string body;
    std::string type = "application/json";
    /// If it is not empty, the reply is a stream of events on this channel.
    std::string channel;
};

inline constexpr std::size_t mostBodyBytes = std::size_t{64} * 1024;

/// A refusal, as a sentence.
HttpReply errorReply(int status, std::string_view sentence);

/// The first request in these bytes, if it is whole and within the limits. It is read as a socket's would be.
std::optional<HttpRequest> readHttpRequest(std::string_view bytes);

/// Sockets are served on one thread, which nothing else holds up.
class HttpServer {
public:
    using Respond = std::function<void(HttpReply)>;
    /// Called on the `Play` lane. It may respond later, from any lane.
    using Handler = std::function<void(const HttpRequest&, const Respond&)>;
    /// Each is a thread of its own.
    enum class Lane { Play, Slow };

    /// Refuses if it cannot listen there. `tick` is called on the `Play` lane ten times a second.
    HttpServer(const std::string& address, int port, Handler handler, std::function<void()> tick);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;
    ~HttpServer();

    [[nodiscard]] int port() const;
    void start();

    // These may be called from any thread.
    void post(Lane lane, std::function<void()> work);
    void signal(std::vector<std::string> channels);
    void hangUp(std::string channel);
    [[nodiscard]] std::set<std::string> channelsOpen() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace adjutant::server
