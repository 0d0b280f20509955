#include <chrono>
#include <ostream>
#include <thread>

#include <fmt/format.h>

#include "base/paths.h"
#include "cli/calls.h"
#include "cli/commands.h"
#include "reports/pack/seat_cards.h"
#include "server/server.h"

namespace adjutant::cli {
namespace {

Json seatsJson(const server::Seating& seating, const std::string& url) {
    return {{"url", url},
            {"seats", arrayOf(seating.chairs(),
                              [](const server::Chair& chair) {
                                  return Json{{"name", chair.name},
                                              {"kind", chair.kind()},
                                              {"token", chair.token},
                                              {"looks_only", chair.looksOnly}};
                              })},
            {"approval", seating.needsApproval()}};
}

std::string seatsText(const server::Seating& seating, const std::string& url) {
    std::string text;
    for (const server::Chair& chair : seating.chairs()) {
        text += fmt::format("{:<24} {}{}\n", chair.name, linkFor(url, chair),
                            chair.looksOnly ? "  (looks only)" : "");
    }
    return text + (seating.needsApproval() ? "Each action waits for the referee to allow it.\n" : "");
}

}  // namespace

void serve(const Call& call) {
    const Campaign campaign = openSession(call).state().campaign;
    const server::Server running(pathOf(call.file), call.listen, call.port.value_or(server::usualPort));
    const server::Seating seating(pathOf(call.file), campaign);
    call.console.out << (call.json
                             ? dump(seatsJson(seating, running.url()), -1) + "\n"
                             : seatsText(seating, running.url()) +
                                   "Give each player his own link. Ctrl+C stops it, and loses nothing.\n")
                     << std::flush;
    for (;;) {
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

void listSeats(const Call& call) {
    const Session session = openSession(call);
    server::Seating seating(session.path(), session.state().campaign);
    for (const auto* names : {&call.replaced, &call.lookers, &call.actors}) {
        for (const std::string& name : *names) {
            static_cast<void>(seating.named(name));  // before anything is changed
        }
    }
    for (const std::string& name : call.replaced) {
        seating.replaceToken(seating.named(name).key);
    }
    for (const auto* names : {&call.lookers, &call.actors}) {
        for (const std::string& name : *names) {
            seating.setLooksOnly(seating.named(name).key, names == &call.lookers);
        }
    }
    if (call.approval) {
        seating.setNeedsApproval(*call.approval == "on");
    }
    const std::string url = fmt::format("http://{}:{}", call.listen, call.port.value_or(server::usualPort));
    if (!call.output.empty()) {
        const View view = session.look().view;
        warn(call, reports::writePdf(reports::seatCards(view.title, server::cardsFor(seating, view, url),
                                                        reports::Paper::usual()),
                                     pathOf(call.output)));
    }
    reply(call, seatsJson(seating, url), seatsText(seating, url));
}

}  // namespace adjutant::cli
