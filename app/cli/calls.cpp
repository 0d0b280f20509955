#include "cli/calls.h"

#include <ostream>

#include "base/direction.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/state/names.h"

namespace adjutant::cli {

Session openSession(const Call& call) {
    return Session(pathOf(call.file));
}

Seat seatOf(const Call& call, const Session& session) {
    return call.seat ? findSeat(session.state().campaign, *call.seat) : Seat{};
}

std::optional<PlaceId> placeOf(const Call& call, const Session& session) {
    return call.place ? std::optional(findPlace(session.state().campaign, *call.place)) : std::nullopt;
}

Request requestOf(const Call& call, const Session& session) {
    Request request{.action = call.subject,
                    .force = call.force,
                    .given = {split(call.dice, ", "), split(call.hits, ", "), split(call.cards, ",")},
                    .unanswered = Unanswered::Refuse,
                    .seat = seatOf(call, session)};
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
    call.console.out << (call.json ? dump(json, 2) : withNamesIsolated(text)) << (call.json ? "\n" : "");
}

void warn(const Call& call, const std::vector<std::string>& warnings) {
    for (const std::string& warning : warnings) {
        call.console.err << "Warning: " << warning << '\n';
    }
}

}  // namespace adjutant::cli
