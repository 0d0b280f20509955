#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/messages.h"
#include "server/outlook.h"
#include "server/reply_book.h"

namespace adjutant::server {

/// Answers each request as its seat. It holds no rule: whatever changes anything goes through the session's
/// gate. It belongs to one thread.
class Routes {
public:
    struct Hooks {
        /// Tells the streams of these tokens that their seats' views have changed.
        std::function<void(std::vector<std::string>)> signal;
        std::function<void(std::string)> hangUp;
        /// Does long work on another thread.
        std::function<void(std::function<void()>)> offload;
        /// After a phone has changed the campaign.
        std::function<void()> changed;
    };

    Routes(const std::filesystem::path& file, Hooks hooks);

    void handle(const HttpRequest& request, const HttpServer::Respond& respond);
    /// Takes in what other programs have done, and tells the seats that can see it.
    void catchUp();
    void showTable(std::optional<PlaceId> table) {
        table_ = table;
        isStale_ = true;
    }

private:
    struct Allowance {
        double left = 0;
        std::chrono::steady_clock::time_point at;
    };
    /// What is left to do, away from the session.
    using Later = std::function<HttpReply()>;
    using Answer = std::variant<HttpReply, Later>;

    Answer route(const HttpRequest& request);
    Answer get(const Chair& chair, std::string_view path, std::string_view query);
    Answer post(const Chair& chair, std::string_view path, Message message);
    Answer consider(std::string_view path, const Request& request);
    HttpReply change(const Chair& chair, std::string_view path, const Message& message);
    Outcome act(const Chair& chair, const Message& message);
    void announce();
    Outlook& outlookOf(const Chair& chair);
    bool mayAsk(const std::string& who);
    void followSeating();

    Session session_;
    Hooks hooks_;
    Seating seating_;
    ReplyBook replies_;
    /// By each chair's key.
    std::map<std::string, Outlook> outlooks_;
    std::map<std::string, Allowance> allowances_;
    /// The tokens that have been told of the latest change already.
    std::set<std::string> told_;
    std::optional<PlaceId> table_;
    int serial_ = 0;
    bool isStale_ = true;
};

}  // namespace adjutant::server
