#include "campaign/edit/map_editing.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/march/routes.h"
#include "campaign/state/names.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

Road& roadNamed(Stage& stage) {
    const auto from = stage.arguments.id<PlaceId>("from");
    const auto to = stage.arguments.id<PlaceId>("to");
    for (const bool eitherWay : {false, true}) {
        for (const Road& road : stage.campaign.roads) {
            if ((road.from == from && road.to == to) || (eitherWay && road.from == to && road.to == from)) {
                return byId(stage.campaign.roads, road.id);
            }
        }
    }
    throw Refusal(fmt::format("No road joins {} and {}. Use 'add-road' to make one.",
                              stage.campaign.nameOf(from), stage.campaign.nameOf(to)));
}

void requireOnlyRoad(const Campaign& campaign, const Road& road) {
    for (const Road& other : campaign.roads) {
        const bool opposite = other.from == road.to && other.to == road.from;
        if (other.id != road.id && ((other.from == road.from && other.to == road.to) ||
                                    (opposite && !(other.oneWay && road.oneWay)))) {
            throw Refusal(fmt::format(
                "A road already joins {} and {}. Change that one, or put a junction on the second.",
                campaign.nameOf(road.from), campaign.nameOf(road.to)));
        }
    }
}

const March* columnUsing(const Campaign& campaign, const Road& road, bool onItNow) {
    const auto found = std::ranges::find_if(campaign.marches, [&](const March& march) {
        const auto leg = std::ranges::find(march.route, road.id, &Leg::road);
        return onItNow ? leg == march.route.begin() : leg != march.route.end();
    });
    return found != campaign.marches.end() ? &*found : nullptr;
}

void writeRoad(Campaign& campaign, Road& road, const Values& fields, bool reversed) {
    if (const auto phases = fields.find(Key<int>{"phases"}); phases && *phases != road.phases) {
        if (columnUsing(campaign, road, true) != nullptr) {
            throw Refusal(
                "Troops are on that road, so its length cannot change. Wait until they have left it.");
        }
        road.phases = *phases;
        for (Sighting* seen :
             campaign.sightings.editWhere([&](const Sighting& each) { return each.spot.road == road.id; })) {
            seen->spot.along = std::min(seen->spot.along, road.phases);
        }
    }
    road.fromEdge = fields.find(Key<std::string>{reversed ? "to-edge" : "from-edge"}).value_or(road.fromEdge);
    road.toEdge = fields.find(Key<std::string>{reversed ? "from-edge" : "to-edge"}).value_or(road.toEdge);
    if (reversed && fields.get(Key<bool>{"one-way"})) {
        throw Refusal(
            fmt::format("That road runs from {} to {}. To make it one-way in the other direction, remove it "
                        "and add it again.",
                        campaign.nameOf(road.from), campaign.nameOf(road.to)));
    }
    road.oneWay = fields.find(Key<bool>{"one-way"}).value_or(road.oneWay);
    if (const auto closed = fields.find(Key<bool>{"closed"})) {
        road.closedThrough = *closed ? Road::untilReopened : -1;
    }
    if (const auto bounds = fields.find(Key<int>{"closed-for"})) {
        road.closedThrough = campaign.clock.bound + *bounds;
    }
    requireOnlyRoad(campaign, road);
}

void tellOfRoad(Stage& stage, const std::string& kind, const Road& road) {
    Values values{{"from", stage.campaign.nameOf(road.from)},
                  {"to", stage.campaign.nameOf(road.to)},
                  {"phases", road.phases}};
    if (road.oneWay) {
        values.put("way", "one-way");
    }
    if (isClosed(stage.campaign, road)) {
        values.put("closed", "closed");
    }
    stage.referee.tell({.kind = kind, .values = values});
}

void addRoadByHand(Stage& stage) {
    addRoad(stage.campaign, stage.arguments.id<PlaceId>("from"), stage.arguments.id<PlaceId>("to"),
            stage.arguments.values());
    tellOfRoad(stage, "road", stage.campaign.roads.back());
}

void editRoadByHand(Stage& stage) {
    Road& road = roadNamed(stage);
    writeRoad(stage.campaign, road, stage.arguments.values(),
              road.from != stage.arguments.id<PlaceId>("from"));
    tellOfRoad(stage, "road", road);
}

void removeRoadByHand(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Road road = roadNamed(stage);
    if (const March* march = columnUsing(campaign, road, false)) {
        throw Refusal(
            fmt::format("{} is marching by that road. Redirect it first, or close the road instead.",
                        byId(campaign.forces.units, march->units.front()).name));
    }
    tellOfRoad(stage, "road-removed", road);
    campaign.sightings.eraseIf([&](const Sighting& sighting) { return sighting.spot.road == road.id; });
    campaign.roads.eraseIf([&](const Road& each) { return each.id == road.id; });
}

void arrange(Stage& stage) {
    const std::vector<std::string> entries = stage.arguments.texts("at");
    for (const std::string& entry : entries) {
        const std::size_t at = entry.rfind('@');
        const std::vector<std::string> figures =
            split(at == std::string::npos ? "" : entry.substr(at + 1), ",");
        if (figures.size() != 2) {
            throw Refusal(fmt::format(
                "The position '{}' must be written as PLACE@X,Y, such as Oxford@250,400.", entry));
        }
        const auto read = [](const std::string& text) {
            return std::get<int>(readValue(coordinateField("position"), text));
        };
        byId(stage.campaign.places, findPlace(stage.campaign, entry.substr(0, at))).position = {
            read(figures[0]), read(figures[1])};
    }
    stage.referee.tell({.kind = "arranged"});
}

}  // namespace

std::vector<Parameter> roadFields() {
    constexpr int longest = 9999;
    return {required(counting(numberParameter("phases", "Its length in movement phases", 1, longest))),
            clearable({"from-edge", Kind::Name, "The edge by which it leaves, such as east"}),
            clearable({"to-edge", Kind::Name, "The edge at which it arrives"}),
            yesNoParameter("one-way", "Whether it can be taken in one direction only"),
            yesNoParameter("closed", "Whether it is closed until further notice"),
            numberParameter("closed-for", "Closes it for so many bounds", 1, longest)};
}

void addRoad(Campaign& campaign, PlaceId from, PlaceId to, const Values& fields) {
    if (from == to) {
        throw Refusal(fmt::format("A road from {0} to {0} leads nowhere. Give it two different ends.",
                                  campaign.nameOf(from)));
    }
    Road road{.id = campaign.newId<RoadId>("road"), .from = from, .to = to};
    writeRoad(campaign, road, fields, false);
    campaign.roads.put(road);
}

std::vector<Action> mapActions() {
    const std::vector<Parameter> ends{required({"from", Kind::Place, "One end"}),
                                      required({"to", Kind::Place, "The other end"})};
    std::vector<Parameter> whole = ends;
    append(whole, roadFields());
    std::vector<Parameter> changes = whole;
    changes.at(ends.size()).need = Parameter::Need::Optional;
    return {{{"add-road", "Add a road", whole}, addRoadByHand},
            {{"edit-road", "Change, close or open a road", changes},
             editRoadByHand,
             remits::setUp.needing(Remit::Needs::Roads)},
            {{"remove-road", "Remove a road", ends},
             removeRoadByHand,
             remits::setUp.needing(Remit::Needs::Roads)},
            {{"arrange",
              "Move places on the map",
              {required(repeatable({"at", Kind::Name, "Each position, as PLACE@X,Y"}))}},
             arrange}};
}

void bringOntoPicture(Campaign& campaign, int height) {
    std::vector<MapPoint> points;
    for (const Place& place : campaign.places) {
        if (place.position) {
            points.push_back(*place.position);
        }
    }
    const auto isOnIt = [&](MapPoint at) {
        return at.x >= 0 && at.x <= MapPoint::pictureWidth && at.y >= 0 && at.y <= height;
    };
    if (points.empty() || std::ranges::any_of(points, isOnIt)) {
        return;
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &MapPoint::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &MapPoint::y);
    const double scale =
        0.8 * std::min(MapPoint::pictureWidth / (right.x - left.x + 1.0), height / (bottom.y - top.y + 1.0));
    const auto fitted = [&](int at, int least, int most, int room) {
        return (room / 2) + static_cast<int>((at - ((least + most) / 2.0)) * scale);
    };
    for (Place* place :
         campaign.places.editWhere([](const Place& each) { return each.position.has_value(); })) {
        place->position = {fitted(place->position->x, left.x, right.x, MapPoint::pictureWidth),
                           fitted(place->position->y, top.y, bottom.y, height)};
    }
}

}  // namespace adjutant
