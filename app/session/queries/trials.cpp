#include "session/queries/trials.h"

#include "campaign/march/routes.h"
#include "campaign/state/names.h"
#include "session/gate.h"
#include "session/log_entry.h"

namespace adjutant {

void rehearse(const State& state, const Request& request) {
    performFor(state, prepare(state, request), {.seat = request.seat});
}

Prospects prospectsOf(const State& state, const std::vector<std::pair<std::string, std::string>>& arguments,
                      const Seat& seat) {
    const Prepared prepared =
        prepare(state, {.action = "deploy", .arguments = arguments, .seat = {seat.side}});
    return prospectsOf(state.campaign, state.game(), prepared.script.arguments);
}

Preview previewMarch(const State& state, const Request& request) {
    const Prepared prepared = prepare(state, request);
    // Orders roll no dice, so they alone can be looked at without giving a roll away.
    if (prepared.action.remit.scope != Remit::Scope::Map || prepared.action.remit.role != Remit::Role::Play) {
        throw std::logic_error("only an order can be previewed");
    }
    const Performance done = perform(*state.rules, prepared.known, prepared.script);
    Preview preview{entryFor(done, request.seat, state.rules->phrases).lines};
    for (const March& march : done.campaign.marches) {
        if (findById(prepared.known.marches, march.id) == nullptr) {
            preview.legs.insert(preview.legs.end(), march.route.begin(), march.route.end());
        }
    }
    return preview;
}

RouteReport routeBetween(const Campaign& campaign, const std::string& from, const std::string& to) {
    const Spot start{.place = findPlace(campaign, from)};
    const std::vector stops{findPlace(campaign, to)};
    const std::optional<Route> found = quickestRoute(campaign, start, stops);
    if (!found) {
        throw Refusal(whyNoRoute(campaign, start, stops));
    }
    RouteReport report{found->phases, placesAlong(campaign, found->legs)};
    report.places.insert(report.places.begin(), describeSpot(campaign, start));
    return report;
}

}  // namespace adjutant
