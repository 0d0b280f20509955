#include "server/messages.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace adjutant::server {
namespace {

std::string textFor(const nlohmann::json& value, std::string_view name) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_boolean()) {
        return value.get<bool>() ? "yes" : "no";
    }
    if (!value.is_number()) {
        throw BadMessage(fmt::format("'{}' must be a text, a number, true or false.", tidy(name)));
    }
    return value.dump();
}

std::vector<std::string> textsFor(const nlohmann::json& value, std::string_view name) {
    if (!value.is_array()) {
        return value.is_null() ? std::vector<std::string>{} : std::vector{textFor(value, name)};
    }
    std::vector<std::string> texts;
    for (const nlohmann::json& each : value) {
        texts.push_back(textFor(each, name));
    }
    return texts;
}

}  // namespace

Message readMessage(const std::string& body) {
    constexpr int deepest = 4;
    constexpr std::size_t longestId = 200;
    nlohmann::json sent = nlohmann::json::parse(
        body,
        [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
            if (depth > deepest) {
                throw BadMessage("That JSON is nested too deeply.");
            }
            return true;
        },
        false);
    if (!sent.is_object() || !(sent["arguments"].is_object() || sent["arguments"].is_null())) {
        throw BadMessage("The body must be a JSON object, and so must its 'arguments'.");
    }
    const auto text = [&](const char* name) { return join(textsFor(sent[name], name), " "); };
    Message message{.id = text("id"),
                    .request = {.action = text("action"),
                                .force = text("force") == "yes",
                                .given = {split(text("dice"), ", "), split(text("hits"), ", "),
                                          textsFor(sent["cards"], "cards")}},
                    .question = text("question"),
                    .value = text("value")};
    if (message.id.size() > longestId) {
        throw BadMessage(fmt::format("An 'id' has {} characters at most.", longestId));
    }
    if (!sent["moment"].is_null()) {
        message.moment = text("moment");
    }
    for (const auto& [name, value] : sent["arguments"].items()) {
        for (const std::string& each : textsFor(value, name)) {
            message.request.arguments.emplace_back(name, each);
        }
    }
    return message;
}

std::string tokenOf(const HttpRequest& request) {
    const std::vector<std::string> words =
        isUtf8(request.authorization) ? split(tidy(request.authorization), " ") : std::vector<std::string>{};
    return words.size() == 2 && fold(words.front()) == "bearer" ? words.back() : "";
}

bool isFromOurOwnPage(const HttpRequest& request) {
    const std::string_view host = request.host;
    const std::string_view name = host.substr(0, host.starts_with('[') ? host.find(']') : host.find(':'));
    const bool isAddress =
        !name.empty() &&
        name.find_first_not_of(host.starts_with('[') ? "[0123456789abcdefABCDEF:." : "0123456789.") ==
            std::string_view::npos;
    return (isAddress || name == "localhost") &&
           (request.origin.empty() || request.origin == "http://" + request.host);
}

}  // namespace adjutant::server
