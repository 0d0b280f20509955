#include "campaign/march/meetings.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/battle/battles.h"
#include "campaign/march/columns.h"
#include "campaign/march/orders.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;
using State = March::State;

/// The columns at one spot of a road: those of the named unit's side, and their enemies.
struct Meeting {
    Spot spot;
    std::vector<March*> own;
    std::vector<March*> enemies;
};

Meeting meetingOf(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Unit& unit = byId(campaign.forces.units, stage.arguments.id<UnitId>("unit"));
    const March* march = marchOf(campaign, unit.id);
    if (march == nullptr || enemiesBeside(campaign, *march).empty()) {
        throw Refusal(fmt::format(
            "{} has met no enemy on a road. Enemies at a place can 'begin' a battle, or 'march' off.",
            unit.name));
    }
    Meeting meeting{spotOf(campaign, *march), {}, enemiesBeside(campaign, *march)};
    for (March& other : campaign.marches) {
        if (other.side == unit.side && spotOf(campaign, other) == meeting.spot) {
            meeting.own.push_back(&other);
            for (const UnitId member : other.units) {
                stage.referee.order(member);
            }
        }
    }
    return meeting;
}

std::string freePlaceName(const Campaign& campaign, const std::string& wanted) {
    for (int copy = 1;; ++copy) {
        std::string name = numberedName(wanted, copy);
        if (std::ranges::none_of(campaign.places,
                                 [&](const Place& place) { return fold(place.name) == fold(name); })) {
            return name;
        }
    }
}

/// After a road has been cut in two at `cut`, puts a column's route and position on the two parts.
void reroute(March& march, RoadId first, RoadId second, int cut) {
    std::vector<Leg> route;
    for (const Leg& leg : march.route) {
        const bool current = &leg == march.route.data();
        if (leg.road != first) {
            route.push_back(leg);
            continue;
        }
        const bool onSecond = march.along > cut;
        std::vector<Leg> parts = leg.forward ? std::vector<Leg>{{first, true}, {second, true}}
                                             : std::vector<Leg>{{second, false}, {first, false}};
        if (current && onSecond == leg.forward) {
            parts.erase(parts.begin());
        }
        march.along -= current && onSecond ? cut : 0;
        route.insert(route.end(), parts.begin(), parts.end());
    }
    march.route = route;
}

PlaceId makeMeetingPlace(Campaign& campaign, const Spot& spot) {
    Road first = byId(campaign.roads, spot.road.value());
    if (spot.along == 0 || spot.along == first.phases) {
        return spot.along == 0 ? first.from : first.to;
    }
    const Place& nearer = byId(campaign.places, 2 * spot.along <= first.phases ? first.from : first.to);
    Place place{.id = campaign.newId<PlaceId>("place"),
                .name = freePlaceName(campaign, (nearer.isTemporary() ? "" : "Fields near ") + nearer.name),
                .kind = "meeting"};
    const std::optional<MapPoint> from = byId(campaign.places, first.from).position;
    const std::optional<MapPoint> to = byId(campaign.places, first.to).position;
    if (from && to) {
        const auto between = [&](int start, int end) {
            return start + static_cast<int>(std::int64_t{end - start} * spot.along / first.phases);
        };
        place.position = {between(from->x, to->x), between(from->y, to->y)};
    }

    Road second = first;
    second.id = campaign.newId<RoadId>("road");
    second.from = first.to = place.id;
    second.phases -= spot.along;
    first.phases = spot.along;
    second.fromEdge.clear();
    first.toEdge.clear();
    // An edge that is called after the road's far end changes its name, and must keep its holder.
    for (const auto& [part, end] : {std::pair{&first, first.from}, {&second, second.to}}) {
        auto& held = byId(campaign.places, end).heldEdges;
        const bool unnamed = (part == &first ? first.fromEdge : second.toEdge).empty();
        if (auto hold = held.extract(edgeAt(campaign, byId(campaign.roads, first.id), end)); !hold.empty()) {
            hold.key() = unnamed ? place.name : hold.key();
            held.insert(std::move(hold));
        }
    }
    campaign.places.put(place);
    byId(campaign.roads, first.id) = first;
    campaign.roads.put(second);
    for (March& march : campaign.marches) {
        reroute(march, first.id, second.id, spot.along);
    }
    const auto isBeyond = [&](const Sighting& seen) {
        return seen.spot.road == first.id && seen.spot.along > spot.along;
    };
    const SharedList<Sighting> old = campaign.sightings;
    campaign.sightings.eraseIf(isBeyond);
    for (Sighting seen : old) {
        if (isBeyond(seen)) {
            seen.spot = {.road = second.id, .along = seen.spot.along - spot.along};
            campaign.sightings.put(seen);
        }
    }
    return place.id;
}

void engage(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Meeting meeting = meetingOf(stage);
    const PlaceId place = makeMeetingPlace(campaign, meeting.spot);
    for (const std::vector<March*>& columns : {meeting.own, meeting.enemies}) {
        for (March* march : columns) {
            Event event = columnEvent(campaign, "deploys", *march);
            event.values.put("place", campaign.nameOf(place));
            tellOfColumn(stage, event, *march);
            standAt(campaign, *march, place);
        }
    }
    if (campaign.battleAt(place) == nullptr) {
        beginBattle(stage, place, true);
    }
}

void giveWay(Stage& stage) {
    const Meeting meeting = meetingOf(stage);
    for (March* march : meeting.own) {
        // It goes whichever way the enemy is not.
        if (isBlocked(stage.campaign, *march, march->route.front().forward)) {
            turnBack(stage, *march);
        } else {
            march->state = State::Marching;
            tellOfColumn(stage, columnEvent(stage.campaign, "gives-way", *march), *march);
        }
    }
    for (March* march : meeting.enemies) {
        march->state = march->state == State::Met ? State::Marching : march->state;
        march->following = true;
    }
}

void follow(Stage& stage) {
    const Meeting meeting = meetingOf(stage);
    for (March* march : meeting.enemies) {
        if (isBlocked(stage.campaign, *march, march->route.front().forward)) {
            throw Refusal(
                fmt::format("{}: not in flight, so there is no one to follow. Use 'engage' or 'give-way', or "
                            "name the pursuer.",
                            describeUnits(stage.campaign, march->units)));
        }
        march->state = march->state == State::Met ? State::Marching : march->state;
    }
    for (March* march : meeting.own) {
        march->state = State::Marching;
        march->following = true;
        tellOfColumn(stage, columnEvent(stage.campaign, "follows", *march), *march);
    }
}

/// The place and edge that the arguments name. With no place it is that of the only open battle.
std::pair<Place*, const Road*> edgeNamed(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const auto named = stage.arguments.findId<PlaceId>("place");
    Place& place = byId(campaign.places, named ? *named : chosenBattle(campaign, std::nullopt).place);
    std::vector<std::string> edges;
    std::vector<const Road*> roads;
    for (const Road& road : campaign.roads) {
        if (road.touches(place.id) && std::ranges::count(edges, edgeAt(campaign, road, place.id)) == 0) {
            edges.push_back(edgeAt(campaign, road, place.id));
            roads.push_back(&road);
        }
    }
    if (const BattleState* battle = campaign.battleAt(place.id)) {
        stage.battle = battle->id;
    }
    const std::string typed = stage.arguments.text("edge");
    return {&place, roads[onlyMatch(matchNames(typed, edges), typed, edges,
                                    "edge with a road at " + place.name + " called")]};
}

void holdEdge(Stage& stage) {
    const auto [place, road] = edgeNamed(stage);
    const auto side = stage.arguments.id<SideId>("side");
    if (!stage.campaign.sidesAt(place->id).contains(side)) {
        throw Refusal(fmt::format("{} has no units at {} to hold an edge with.",
                                  stage.campaign.forces.nameOf(side), place->name));
    }
    place->heldEdges[edgeAt(stage.campaign, *road, place->id)] = side;
    stage.referee.tell({"edge-held",
                        {.side = side},
                        {{"place", place->name}, {"edge", describeEdge(stage.campaign, *road, place->id)}}});
}

void releaseEdge(Stage& stage) {
    const auto [place, road] = edgeNamed(stage);
    const std::string edge = describeEdge(stage.campaign, *road, place->id);
    const auto hold = place->heldEdges.extract(edgeAt(stage.campaign, *road, place->id));
    if (hold.empty()) {
        throw Refusal(fmt::format("Nobody holds {} of {}.", edge, place->name));
    }
    stage.referee.tell({"edge-released", {.side = hold.mapped()}, {{"place", place->name}, {"edge", edge}}});
}

}  // namespace

std::vector<Action> meetingActions() {
    const Parameter edge = required({"edge", Kind::Name, "Its name, or where its road leads if it has none"});
    const Parameter place = tableParameter("The place, if not that of the only open battle");
    const Remit choosing = remits::order.needing(Remit::Needs::Meeting);
    const Remit marking = remits::ruling.needing(Remit::Needs::Roads);
    return {
        {{"engage",
          "Open a battle where enemies have met on a road",
          {unitParameter("unit", "Any unit that is there")}},
         engage,
         remits::mapRuling.needing(Remit::Needs::Meeting)},
        {{"give-way",
          "Have one side of a meeting give way",
          {unitParameter("unit", "Any unit of the side that gives way")}},
         giveWay,
         choosing},
        {{"follow",
          "Let a pursuer follow without engaging",
          {unitParameter("unit", "Any unit of the pursuer")}},
         follow,
         choosing},
        {{"hold-edge",
          "Mark an edge as held",
          {required({"side", Kind::Side, "The side that holds it"}), edge, place}},
         holdEdge,
         marking},
        {{"release-edge", "Mark an edge as free", {edge, place}}, releaseEdge, marking},
    };
}

}  // namespace adjutant
