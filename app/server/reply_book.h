#pragma once

#include <deque>
#include <filesystem>
#include <string>

#include "server/http.h"

namespace adjutant::server {

/// The latest replies to requests that change something, so that one that is sent again is answered alike,
/// even after a restart.
class ReplyBook {
public:
    explicit ReplyBook(std::filesystem::path file);

    [[nodiscard]] const HttpReply* find(const std::string& key) const;
    void add(const std::string& key, const HttpReply& reply);

private:
    void write(std::size_t first) const;

    std::filesystem::path file_;
    std::deque<std::pair<std::string, HttpReply>> replies_;
};

}  // namespace adjutant::server
