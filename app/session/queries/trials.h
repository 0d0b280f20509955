#pragma once

#include <string>
#include <utility>
#include <vector>

#include "campaign/view/board_view.h"
#include "session/request.h"
#include "session/state.h"

// What would come of an action, with nothing changed and no die given away.
namespace adjutant {

struct RouteReport {
    int phases = 0;
    std::vector<std::string> places;
};

/// What an order would bring about.
struct Preview {
    std::vector<Line> lines;
    std::vector<Leg> legs;
};

/// Throws what acting would throw before its first question or roll.
void rehearse(const State& state, const Request& request);

/// What a unit could do on its board. The arguments are the `unit`, `with` and `line` of a move.
Prospects prospectsOf(const State& state, const std::vector<std::pair<std::string, std::string>>& arguments,
                      const Seat& seat = {});

/// For `march` or `leave`.
Preview previewMarch(const State& state, const Request& request);

/// The quickest way, enemies aside.
RouteReport routeBetween(const Campaign& campaign, const std::string& from, const std::string& to);

}  // namespace adjutant
