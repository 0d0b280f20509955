#include <ostream>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "session/queries/log.h"
#include "session/queries/odds_report.h"
#include "session/queries/offers.h"
#include "session/queries/playback.h"

namespace adjutant::cli {

void show(const Call& call) {
    const Session session = openSession(call);
    const Seat seat = seatOf(call, session);
    const Snapshot snapshot =
        call.at ? Snapshot{.view = Playback(session).viewAfter(*call.at, seat.side, seat.player)}
                : session.look({seat, placeOf(call, session)});
    // For a large campaign, each form takes tens of megabytes.
    reply(call, call.json ? toJson(snapshot) : Json(), call.json ? "" : toText(snapshot));
}

void listActions(const Call& call) {
    const Session session = openSession(call);
    const Seat seat = seatOf(call, session);
    const std::optional<PlaceId> table = placeOf(call, session);
    const Snapshot snapshot = session.look({seat, table});
    Json list = Json::array();
    std::string text = snapshot.pending ? toText(*snapshot.pending) : "";
    for (const Action& action : session.rules()->actions) {
        if (const bool inTurn = isOnOffer(action, snapshot, {seat, table}); inTurn || call.all) {
            list.push_back(toJson(action));
            list.back()["available"] = inTurn;
            text += toText(action.spec);
        }
    }
    reply(call, {{"actions", list}, {"pending", toJson(snapshot.pending)}}, text);
}

void showLog(const Call& call) {
    const Session session = openSession(call);
    const Seat viewer = seatOf(call, session);
    // Written entry by entry, so that a long campaign's log is never held whole.
    std::ostream& out = call.console.out;
    out << (call.json ? "{\"entries\": [" : "");
    std::string_view separator = "\n";
    readLog(session, viewer, call.last, [&](const LogEntry& entry) {
        if (call.json) {
            out << std::exchange(separator, ",\n") << dump(toJson(entry), -1);
        } else {
            out << numbered(entry);
        }
    });
    out << (call.json ? "\n]}\n" : "");
}

void showOdds(const Call& call) {
    const Session session = openSession(call);
    const OddsReport odds = oddsFor(session.state(), requestOf(call, session))(nullptr);
    reply(call, toJson(odds), toText(odds));
}

}  // namespace adjutant::cli
