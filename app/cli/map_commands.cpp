#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "campaign/state/names.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "exchange/armies/army_file.h"
#include "exchange/maps/geojson.h"
#include "json/values.h"
#include "reports/draw/picture.h"
#include "session/amendments.h"
#include "session/queries/log.h"
#include "session/queries/trials.h"

namespace adjutant::cli {

void showRoute(const Call& call) {
    const RouteReport route =
        routeBetween(openSession(call).state().campaign, call.subject, call.destination);
    reply(call, {{"phases", route.phases}, {"places", route.places}},
          fmt::format("{}: {}.\n", counted(route.phases, "phase", "phases"), join(route.places)));
}

void showRecord(const Call& call) {
    const Session session = openSession(call);
    const ServiceRecord record =
        serviceRecordOf(session, call.officer ? Parameter::Kind::Officer : Parameter::Kind::Unit,
                        call.subject, seatOf(call, session).side);
    std::string text = record.name + (record.entries.empty() ? " has nothing on record yet.\n" : "\n");
    for (const LogEntry& entry : record.entries) {
        text += numbered(entry);
    }
    reply(call,
          {{"name", record.name},
           {"entries", arrayOf(record.entries, [](const LogEntry& entry) { return toJson(entry); })}},
          text);
}

void setPicture(const Call& call) {
    Session session = openSession(call);
    if (call.subject == "none" && !call.side.empty()) {
        session.act({"set", {{"side", call.side}, {"field", "flag"}, {"value", ""}}});
        reply(call, {{"picture", Json()}}, "The side has its usual flag again.\n");
        return;
    }
    if (call.subject == "none") {
        adjutant::setPicture(session, "");
        reply(call, {{"picture", Json()}}, "The map has no picture now.\n");
        return;
    }
    const std::string bytes = readWholeFile(pathOf(call.subject));
    if (call.side.empty() && looksLikeJson(bytes)) {
        const std::vector<Outline> outlines = readOutlines({call.subject, bytes});
        adjutant::setPicture(session, bytesOfOutlines(outlines));
        reply(call, {{"picture", {{"outlines", outlines.size()}}}},
              fmt::format("The map now has the coasts and rivers of {}, which are kept in the campaign.\n",
                          call.subject));
        return;
    }
    const reports::Size size = reports::Picture(bytes).size();
    call.side.empty()
        ? adjutant::setPicture(session, bytes,
                               static_cast<int>(MapPoint::pictureWidth * size.height / size.width))
        : setFlagPicture(session, findSide(session.state().campaign, call.side), bytes);
    reply(call,
          {{"picture", {{"width", static_cast<int>(size.width)}, {"height", static_cast<int>(size.height)}}}},
          fmt::format("{} {}, which is kept in the campaign.\n",
                      call.side.empty() ? "The map now lies over" : "The flag is now", call.subject));
}

}  // namespace adjutant::cli
