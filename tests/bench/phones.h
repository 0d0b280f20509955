#pragma once

#include <array>
#include <stdexcept>
#include <string>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

namespace adjutant::bench {

/// One connection to a server of our own on loopback, with nothing between it and the socket.
class Phone {
public:
    Phone(const std::string& url, std::string token)
        : socket_(socket(AF_INET, SOCK_STREAM, 0)), token_(std::move(token)) {
        const sockaddr_in where{
            .sin_family = AF_INET,
            .sin_port = htons(static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)))),
            .sin_addr = {htonl(INADDR_LOOPBACK)}};
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-reinterpret-cast): as sockets ask
        if (connect(socket_, reinterpret_cast<const sockaddr*>(&where), sizeof where) != 0) {
            throw std::runtime_error("the server does not answer");
        }
    }
    Phone(const Phone&) = delete;
    Phone& operator=(const Phone&) = delete;
    ~Phone() { close(socket_); }

    void send(const std::string& route, const std::string& body = "") const {
        const std::string bytes = fmt::format(
            "{} /api/{} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {}\r\nContent-Length: "
            "{}\r\n\r\n{}",
            body.empty() ? "GET" : "POST", route, token_, body.size(), body);
        if (write(socket_, bytes.data(), bytes.size()) != std::ssize(bytes)) {
            throw std::runtime_error("the request was not sent");
        }
    }

    /// All that comes up to that text, which is passed over.
    std::string await(const std::string& text) {
        while (heard_.find(text) == std::string::npos) {
            listen(0);
        }
        std::string before = heard_.substr(0, heard_.find(text));
        heard_.erase(0, before.size() + text.size());
        return before;
    }

    /// The body of a reply, which must not be a refusal.
    std::string reply() {
        const std::string status = await("Content-Length: ");
        const std::size_t length = std::stoul(await("\r\n\r\n"));
        while (heard_.size() < length) {
            listen(0);
        }
        if (!status.starts_with("HTTP/1.1 200")) {
            throw std::runtime_error(heard_);
        }
        return std::exchange(heard_, "");
    }

    void forget() {
        listen(MSG_DONTWAIT);
        heard_.clear();
    }

private:
    void listen(int flags) {
        std::array<char, 16384> bytes{};
        const ssize_t count = recv(socket_, bytes.data(), bytes.size(), flags);
        if (count <= 0 && flags == 0) {
            throw std::runtime_error("the server has hung up");
        }
        heard_.append(bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(0, count)));
    }

    int socket_;
    std::string token_;
    std::string heard_;
};

}  // namespace adjutant::bench
