#include "server/server.h"

#include <fmt/format.h>

#include "server/routes.h"

namespace adjutant::server {

Server::Server(const std::filesystem::path& file, const std::string& address, int port,
               std::function<void()> changed)
    : http_(std::make_unique<HttpServer>(
          address, port,
          [this](const HttpRequest& request, const HttpServer::Respond& respond) {
              routes_->handle(request, respond);
          },
          [this] { routes_->catchUp(); })) {
    HttpServer& http = *http_;
    routes_ = std::make_unique<Routes>(
        file, Routes::Hooks{
                  [&http](std::vector<std::string> tokens) { http.signal(std::move(tokens)); },
                  [&http](std::string token) { http.hangUp(std::move(token)); },
                  [&http](std::function<void()> work) { http.post(HttpServer::Lane::Slow, std::move(work)); },
                  std::move(changed)});
    const std::vector<os::Network> networks =
        address == "0.0.0.0" ? os::networks() : std::vector<os::Network>{};
    const std::string host = networks.empty() ? address : networks.front().address;
    url_ = fmt::format("http://{}:{}", host.find(':') != std::string::npos ? "[" + host + "]" : host,
                       http.port());
    http.start();
}

Server::~Server() = default;

std::set<std::string> Server::connected() const {
    return http_->channelsOpen();
}

void Server::follow(PlaceId table) {
    http_->post(HttpServer::Lane::Play, [this, table] {
        routes_->showTable(table);
        routes_->catchUp();
    });
}

}  // namespace adjutant::server
