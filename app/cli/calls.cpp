#include "cli/calls.h"

#include <ostream>

#include "base/paths.h"
#include "base/text.h"

namespace adjutant::cli {

Session openSession(const Call& call) {
    return Session(pathOf(call.file));
}

std::optional<SideId> viewerOf(const Call& call, Session& session) {
    return call.viewer ? std::optional(session.sideNamed(*call.viewer)) : std::nullopt;
}

Request requestOf(const Call& call) {
    Request request{.action = call.subject,
                    .force = call.force,
                    .given = {split(call.dice, ", "), split(call.hits, ", "), split(call.cards, ",")},
                    .unanswered = Unanswered::Refuse};
    if (call.automatic) {
        request.unanswered = Unanswered::Default;
    } else if (call.wait || (call.console.interactive && !call.json)) {
        request.unanswered = Unanswered::Wait;
    }
    for (const std::string& pair : call.pairs) {
        const std::size_t equals = pair.find('=');
        request.arguments.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
    }
    return request;
}

void reply(const Call& call, const Json& json, const std::string& text) {
    call.console.out << (call.json ? dump(json, 2) + "\n" : text);
}

void warn(const Call& call, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        call.console.err << "Warning: " << warning << '\n';
    }
}

}  // namespace adjutant::cli
