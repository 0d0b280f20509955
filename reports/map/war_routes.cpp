#include "reports/map/war_routes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "reports/map/war_signs.h"

namespace adjutant::reports {
namespace {

void drawTracks(const MapSymbols& symbols, const Courses& courses, int moment) {
    std::map<std::pair<SideId, UnitId>, std::vector<Point>> ways;
    for (const Track& track : symbols.view.war->tracks) {
        const double phases = byId(symbols.view.roads, track.road).phases;
        const double done = std::min(
            1.0, (moment - track.start) / std::max(1.0, static_cast<double>(track.end) - track.start));
        if (done > 0) {
            std::ranges::copy(
                courses.at(track.road)
                    .between(track.from / phases, std::lerp(track.from, track.to, done) / phases),
                std::back_inserter(ways[{track.side, track.leader}]));
        }
    }
    for (const auto& [force, way] : ways) {
        drawMarch(symbols, way, force.first, false);
    }
}

void drawOrder(const MapSymbols& symbols, const Courses& courses, const ForceView& force) {
    std::vector<Point> way;
    for (const Leg leg : force.route) {
        const double end = leg.forward ? 1 : 0;
        const bool fromMidway = way.empty() && force.spot.road;
        const double start =
            fromMidway ? force.spot.along / static_cast<double>(byId(symbols.view.roads, leg.road).phases)
                       : 1 - end;
        std::ranges::copy(courses.at(leg.road).between(start, end), std::back_inserter(way));
    }
    drawMarch(symbols, way, force.side, true);
}

}  // namespace

void drawSupplyLines(const MapSymbols& symbols, const Courses& courses) {
    for (const auto& [side, roads] : symbols.view.war->supplyRoads) {
        for (const RoadId road : roads) {
            drawSupplyLine(symbols, courses.at(road).points(), side);
        }
    }
}

void drawMarchesAndOrders(const MapSymbols& symbols, const Courses& courses, std::optional<int> moment) {
    drawTracks(symbols, courses, moment.value_or(momentsInATurn));
    for (const ForceView& force : symbols.view.war->forces) {
        if (!moment) {
            drawOrder(symbols, courses, force);
        }
    }
}

}  // namespace adjutant::reports
