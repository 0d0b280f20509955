#include "json/map.h"

#include "json/war.h"

namespace adjutant {
namespace {

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json toJson(const View& view, const Place& place) {
    Json json{{"name", place.name},
              {"kind", place.kind},
              {"points", place.points},
              {"x", place.position ? Json(place.position->x) : Json()},
              {"y", place.position ? Json(place.position->y) : Json()},
              {"held_edges", Json::object()},
              {"must_leave", arrayOf(place.mustLeave, [&](SideId side) { return view.nameOf(side); })}};
    for (const auto& [edge, side] : place.heldEdges) {
        json["held_edges"][edge] = view.nameOf(side);
    }
    if (!view.viewer) {
        json["holder"] = nameOrNull(view, place.holder);
    }
    json.update(townFieldsOf(view, place));
    return json;
}

Json toJson(const View& view, const Road& road) {
    return {{"from", view.nameOf(road.from)},
            {"to", view.nameOf(road.to)},
            {"phases", road.phases},
            {"from_edge", textOrNull(road.fromEdge)},
            {"to_edge", textOrNull(road.toEdge)},
            {"one_way", road.oneWay},
            {"closed", view.isClosed(road)}};
}

Json toJson(const View& view, const MarchView& march) {
    Json json{
        {"side", view.nameOf(march.side)},
        {"units", arrayOf(march.units, [&](UnitId unit) { return byId(view.units, unit).name; })},
        {"state", nameOf(march.state)},
        {"mounted", march.mounted},
        {"to", view.nameOf(march.destination)},
        {"edge", march.edge},
        {"route", arrayOf(march.stops, [&](const MarchView::Stop& stop) { return view.nameOf(stop.place); })},
        {"phases_left", march.phasesLeft},
        {"bounds_left", march.boundsLeft}};
    json.update(spotFields(view, march.spot));
    return json;
}

Json toJson(const View& view, const SightingView& seen) {
    const Sighting& sighting = seen.sighting;
    Json json{
        {"by", view.nameOf(sighting.seer)}, {"side", view.nameOf(sighting.enemy)}, {"size", sighting.size},
        {"bound", sighting.bound},          {"state", nameOf(sighting.state)},     {"text", seen.text}};
    json.update(spotFields(view, sighting.spot));
    return json;
}

Json toJson(const View& view, const Standing& standing) {
    Json json{{"side", view.nameOf(standing.side)},
              {"battles_won", standing.battlesWon},
              {"strength", standing.strength},
              {"losses", standing.losses()},
              {"units_lost", standing.unitsLost()}};
    if (standing.points) {
        json["points"] = *standing.points;
    }
    return json;
}

}  // namespace

Json spotFields(const View& view, const Spot& spot) {
    Json json{{"place", nameOrNull(view, spot.place)}, {"road", Json()}};
    if (spot.road) {
        const Road& road = byId(view.roads, *spot.road);
        json["road"] = {
            {"from", view.nameOf(road.from)}, {"to", view.nameOf(road.to)}, {"along", spot.along}};
    }
    return json;
}

Json mapFields(const View& view) {
    const auto inView = [&](const auto& item) { return toJson(view, item); };
    return {{"clock",
             {{"bound", view.clock}, {"time", view.time}, {"kept_by", nameOrNull(view, view.clockKeeper)}}},
            {"places", arrayOf(view.places, inView)},
            {"roads", arrayOf(view.roads, inView)},
            {"marches", arrayOf(view.marches, inView)},
            {"sightings", arrayOf(view.sightings, inView)},
            {"standings", arrayOf(view.standings, inView)},
            {"war", warJson(view)}};
}

}  // namespace adjutant
