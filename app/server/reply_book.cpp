#include "server/reply_book.h"

#include <algorithm>
#include <fstream>

#include <nlohmann/json.hpp>

namespace adjutant::server {
namespace {

constexpr std::size_t repliesKept = 500;

}  // namespace

ReplyBook::ReplyBook(std::filesystem::path file) : file_(std::move(file)) {
    std::ifstream in(file_, std::ios::binary);
    for (std::string line; std::getline(in, line);) {
        const nlohmann::json row = nlohmann::json::parse(line, nullptr, false);
        if (row.is_array() && row.size() == 3 && row[0].is_string() && row[1].is_number_integer() &&
            row[2].is_string()) {
            replies_.emplace_back(row[0], HttpReply{row[1], row[2]});
        }
    }
}

const HttpReply* ReplyBook::find(const std::string& key) const {
    const auto found = std::ranges::find(replies_, key, [](const auto& each) { return each.first; });
    return found != replies_.end() ? &found->second : nullptr;
}

void ReplyBook::add(const std::string& key, const HttpReply& reply) {
    replies_.emplace_back(key, reply);
    const bool isFull = replies_.size() >= 2 * repliesKept;
    if (isFull) {
        replies_.erase(replies_.begin(), replies_.end() - repliesKept);
    }
    write(isFull ? 0 : replies_.size() - 1);
}

// If this fails, only a restart can make the server forget.
void ReplyBook::write(std::size_t first) const {
    std::ofstream out(file_, std::ios::binary | (first > 0 ? std::ios::app : std::ios::trunc));
    for (std::size_t index = first; index < replies_.size(); ++index) {
        const auto& [key, reply] = replies_[index];
        out << nlohmann::json{key, reply.status, reply.body}.dump() << '\n';
    }
}

}  // namespace adjutant::server
