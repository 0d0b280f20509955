#include "reports/draw/edges.h"

#include "base/text.h"

namespace adjutant::reports {

std::optional<SideId> holderOfEdge(const View& view, const Road& road, PlaceId place) {
    const std::string& named = road.from == place ? road.fromEdge : road.toEdge;
    for (const auto& [edge, side] : byId(view.places, place).heldEdges) {
        // An edge with no name is called after the road's far end.
        if (fold(edge) == fold(named.empty() ? view.nameOf(road.otherEnd(place)) : named)) {
            return side;
        }
    }
    return std::nullopt;
}

std::string edgeInWords(const View& view, const Road& road, PlaceId place) {
    const std::string& named = road.from == place ? road.fromEdge : road.toEdge;
    return named.empty() ? "the " + view.nameOf(road.otherEnd(place)) + " road" : "the " + named + " edge";
}

}  // namespace adjutant::reports
