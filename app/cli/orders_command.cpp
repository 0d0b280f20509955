#include <iterator>

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "cli/calls.h"
#include "cli/war_output.h"
#include "decoding/text_file.h"
#include "json/war.h"
#include "session/replies.h"

namespace adjutant::cli {
namespace {

void listOrderBook(const Call& call, const Session& session) {
    const View view = session.look({seatOf(call, session)}).view;
    if (!view.war) {
        throw Refusal("Only a war has an order book. For linked tables, use 'march'.");
    }
    const Json war = warJson(view);
    reply(call, {{"players", war.at("players")}, {"orders", war.at("orders")}}, orderBookText(view));
}

std::string textOfReply(const Call& call) {
    if (call.subject != "-") {
        return readTextFile(pathOf(call.subject));
    }
    return decodeText({std::istreambuf_iterator<char>(call.console.in), {}}, "The reply").text;
}

Json replyLinesJson(const ReplyReading& reading, ReplyLine::Kind kind) {
    Json lines = Json::array();
    for (const ReplyLine& line : reading.lines) {
        if (line.kind == kind) {
            lines.push_back({{"line", line.number},
                             {"text", line.text},
                             {"note", line.note},
                             {"nearest", line.guess.empty() ? Json() : Json(line.guess)}});
        }
    }
    return lines;
}

}  // namespace

void takeOrders(const Call& call) {
    Session session = openSession(call);
    if (call.subject.empty()) {
        listOrderBook(call, session);
        return;
    }
    const std::string text = textOfReply(call);
    const std::optional<Seat> seat =
        call.seat ? seatOf(call, session) : senderOf(session.state().campaign, text);
    if (!seat) {
        throw Refusal("The reply names no player's troops. Say whose it is, with --as.");
    }
    const ReplyReading reading = call.dryRun ? readReplyText(session.state(), *seat, text)
                                             : acceptReply(session, *seat, text, call.partly);
    using enum ReplyLine::Kind;
    const std::string sender = nameOf(*seat, reading.campaign);
    std::string told;
    for (const ReplyLine& line : reading.lines) {
        told += describe(line) + "\n";
    }
    told += fmt::format("{} {} from {}.\n", call.dryRun ? "This would take" : "Took",
                        counted(reading.count(Order), "order", "orders"), sender);
    reply(call,
          {{"player", sender},
           {"dry_run", call.dryRun},
           {"orders", replyLinesJson(reading, Order)},
           {"passed_over", replyLinesJson(reading, PassedOver)},
           {"mistakes", replyLinesJson(reading, Mistake)}},
          told);
}

}  // namespace adjutant::cli
