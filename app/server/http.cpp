#include "server/http.h"

#include <array>
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/os/system.h"
#include "base/refusal.h"

namespace adjutant::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using Failure = boost::system::error_code;
using RequestParser = http::request_parser<http::string_body>;

constexpr std::chrono::seconds patience{30};
constexpr std::chrono::milliseconds tickInterval{100};
constexpr int ticksBetweenHeartbeats = 100;
constexpr int mostConnections = 600;
constexpr std::size_t mostStreamsAChannel = 64;

void setLimits(RequestParser& parser) {
    parser.header_limit(8 * 1024);
    parser.body_limit(mostBodyBytes);
}

HttpRequest requestIn(RequestParser& parser) {
    http::request<http::string_body> read = parser.release();
    return {std::string(read.method_string()),
            std::string(read.target()),
            std::string(read[http::field::host]),
            std::string(read[http::field::origin]),
            std::string(read[http::field::authorization]),
            std::move(read.body())};
}

std::string bytesOf(const HttpReply& reply) {
    const auto status = static_cast<http::status>(reply.status);
    return fmt::format(
        "HTTP/1.1 {} {}\r\nContent-Type: {}\r\n{}\r\nCache-Control: no-store\r\n"
        "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; connect-src "
        "'self'; "
        "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
        "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n{}\r\n{}",
        reply.status, std::string(http::obsolete_reason(status)), reply.type,
        reply.channel.empty() ? fmt::format("Content-Length: {}", reply.body.size()) : "Connection: close",
        status == http::status::unauthorized ? "WWW-Authenticate: Bearer\r\n" : "", reply.body);
}

class Connection;

/// What the connections of one server share.
struct Switchboard {
    HttpServer::Handler handler;
    asio::thread_pool play{1};
    std::atomic<int> connections = 0;
    mutable std::mutex mutex;
    std::multimap<std::string, std::weak_ptr<Connection>> streams;

    /// With no channel, all of them.
    std::vector<std::shared_ptr<Connection>> listenersOf(const std::string& channel) {
        const std::scoped_lock lock(mutex);
        std::erase_if(streams, [](const auto& each) { return each.second.expired(); });
        std::vector<std::shared_ptr<Connection>> found;
        for (const auto& [name, stream] : streams) {
            if (auto open = channel.empty() || name == channel ? stream.lock() : nullptr) {
                found.push_back(std::move(open));
            }
        }
        return found;
    }
};

// NOLINTBEGIN(misc-no-recursion): each step is begun by the last one's completion, not called from it
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(tcp::socket socket, Switchboard& board) : stream_(std::move(socket)), board_(board) {
        ++board_.connections;
    }
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() { --board_.connections; }

    void read() {
        setLimits(parser_.emplace());
        stream_.expires_after(patience);
        http::async_read(stream_, buffer_, *parser_,
                         [self = shared_from_this()](Failure failure, std::size_t) { self->take(failure); });
    }

    /// What a phone has not yet read is never piled up: one more event says all that ten would.
    void send(std::string_view event) {
        if (writing_) {
            owed_ = owed_ || event.starts_with("data");
            return;
        }
        write(std::string(event), [](Connection& self) {
            if (std::exchange(self.owed_, false)) {
                self.send(changed);
            }
        });
    }

    void close() { stream_.close(); }

    static constexpr std::string_view changed = "data: changed\n\n";

private:
    void take(Failure failure) {
        if (failure == http::error::body_limit || failure == http::error::header_limit) {
            refuse(errorReply(413, "That request is too large. The most is 64 KB."));
        } else if (failure && failure != http::error::end_of_stream &&
                   failure.category() == make_error_code(http::error::bad_method).category()) {
            refuse(errorReply(400, "That is not a request that can be read."));
        } else if (!failure) {
            const bool again = parser_->keep_alive();
            asio::post(board_.play, [self = shared_from_this(), request = requestIn(*parser_), again] {
                self->board_.handler(request, [self, again](HttpReply reply) {
                    asio::post(self->stream_.get_executor(),
                               [self, again, reply = std::move(reply)] { self->answer(reply, again); });
                });
            });
        }
    }

    void refuse(const HttpReply& reply) {
        write(bytesOf(reply), [](Connection& self) { self.finish(); });
    }

    void answer(const HttpReply& reply, bool again) {
        if (reply.channel.empty()) {
            write(bytesOf(reply), [again](Connection& self) { again ? self.read() : self.finish(); });
            return;
        }
        if (const auto others = board_.listenersOf(reply.channel); others.size() >= mostStreamsAChannel) {
            others.front()->close();
        }
        {
            const std::scoped_lock lock(board_.mutex);
            board_.streams.emplace(reply.channel, weak_from_this());
        }
        send(bytesOf(reply));
        stream_.socket().async_read_some(
            asio::buffer(scrap_), [self = shared_from_this()](Failure, std::size_t) { self->close(); });
    }

    // Closing with a body still unread would reset the connection, and the reply would be lost.
    void finish() {
        Failure ignored;
        std::ignore = stream_.socket().shutdown(tcp::socket::shutdown_send, ignored);
        stream_.expires_after(std::chrono::seconds(2));
        drain();
    }

    void drain() {
        stream_.async_read_some(asio::buffer(scrap_),
                                [self = shared_from_this()](Failure failure, std::size_t) {
                                    if (!failure) {
                                        self->drain();
                                    }
                                });
    }

    void write(std::string bytes, std::function<void(Connection&)> then) {
        outgoing_ = std::move(bytes);
        writing_ = true;
        stream_.expires_after(patience);
        asio::async_write(stream_, asio::buffer(outgoing_),
                          [self = shared_from_this(), then = std::move(then)](Failure failure, std::size_t) {
                              self->writing_ = false;
                              failure ? self->close() : then(*self);
                          });
    }

    boost::beast::tcp_stream stream_;
    Switchboard& board_;
    boost::beast::flat_buffer buffer_;
    std::optional<RequestParser> parser_;
    std::string outgoing_;
    std::array<char, 4096> scrap_{};
    bool writing_ = false;
    bool owed_ = false;
};

}  // namespace

struct HttpServer::Parts {
    void stop() {
        sockets.stop();
        if (thread.joinable()) {
            thread.join();
        }
        board.play.join();
        slow.join();
    }

    void accept() {
        acceptor.async_accept([this](Failure failure, tcp::socket socket) {
            if (!failure && board.connections < mostConnections) {
                std::ignore = socket.set_option(tcp::no_delay(true), failure);
                std::make_shared<Connection>(std::move(socket), board)->read();
            }
            accept();
        });
    }

    void keepTime() {
        timer.expires_after(tickInterval);
        timer.async_wait([this](Failure) {
            if (!ticking.exchange(true)) {
                asio::post(board.play, [this] {
                    tick();
                    ticking = false;
                });
            }
            if (++ticks % ticksBetweenHeartbeats == 0) {
                for (const auto& stream : board.listenersOf("")) {
                    stream->send(": still here\n\n");
                }
            }
            keepTime();
        });
    }

    // The connections that the sockets still hold at the end count themselves off the board.
    Switchboard board;
    asio::io_context sockets{1};
    asio::thread_pool slow{1};
    tcp::acceptor acceptor{sockets};
    asio::steady_timer timer{sockets};
    std::function<void()> tick;
    std::atomic<bool> ticking = false;
    int ticks = 0;
    std::thread thread;
};
// NOLINTEND(misc-no-recursion)

HttpReply errorReply(int status, std::string_view sentence) {
    return {status, nlohmann::json{{"error", sentence}}.dump(-1, ' ', false,
                                                             nlohmann::json::error_handler_t::replace)};
}

std::optional<HttpRequest> readHttpRequest(std::string_view bytes) {
    RequestParser parser;
    setLimits(parser);
    for (Failure failure; !parser.is_done();) {
        const std::size_t used = parser.put(asio::buffer(bytes), failure);
        if (failure || used == 0) {
            return std::nullopt;
        }
        bytes.remove_prefix(used);
    }
    return requestIn(parser);
}

HttpServer::HttpServer(const std::string& address, int port, Handler handler, std::function<void()> tick)
    : parts_(std::make_unique<Parts>()) {
    parts_->board.handler = std::move(handler);
    parts_->tick = std::move(tick);
    try {
        const tcp::endpoint where(asio::ip::make_address(address), static_cast<unsigned short>(port));
        // On Windows that option would let two programs have one port.
        parts_->acceptor = tcp::acceptor(parts_->sockets, where, !os::nameRules().ofWindows);
    } catch (const boost::system::system_error& failure) {
        throw Refusal(
            fmt::format("Nothing can be served at {}, port {}: {}. Give one of this machine's own addresses, "
                        "and a port that is free.",
                        address, port, failure.code().message()));
    }
}

// The lanes finish their work while there is still a server for it to call.
HttpServer::~HttpServer() {
    parts_->stop();
}

int HttpServer::port() const {
    return parts_->acceptor.local_endpoint().port();
}

void HttpServer::start() {
    parts_->accept();
    parts_->keepTime();
    parts_->thread = std::thread([&sockets = parts_->sockets] { sockets.run(); });
}

void HttpServer::post(Lane lane, std::function<void()> work) {
    asio::post(lane == Lane::Play ? parts_->board.play : parts_->slow, std::move(work));
}

void HttpServer::signal(std::vector<std::string> channels) {
    asio::post(parts_->sockets, [&board = parts_->board, channels = std::move(channels)] {
        for (const std::string& channel : channels) {
            for (const auto& stream : board.listenersOf(channel)) {
                stream->send(Connection::changed);
            }
        }
    });
}

void HttpServer::hangUp(std::string channel) {
    asio::post(parts_->sockets, [&board = parts_->board, channel = std::move(channel)] {
        for (const auto& stream : board.listenersOf(channel)) {
            stream->close();
        }
    });
}

std::set<std::string> HttpServer::channelsOpen() const {
    const std::scoped_lock lock(parts_->board.mutex);
    std::set<std::string> open;
    for (const auto& [channel, stream] : parts_->board.streams) {
        if (!stream.expired()) {
            open.insert(channel);
        }
    }
    return open;
}

}  // namespace adjutant::server
