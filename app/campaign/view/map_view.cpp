#include "campaign/view/map_view.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/columns.h"
#include "campaign/time/clock.h"

namespace adjutant {
namespace {

std::string progressOf(const MarchView& seen, const View& view) {
    const std::string& destination = view.nameOf(seen.destination);
    switch (seen.state) {
        case March::State::Met:
            return "met the enemy on " + seen.where;
        case March::State::Waiting:
            return fmt::format("waiting outside {}, whose edge is held", view.nameOf(seen.next));
        case March::State::Forcing:
            return fmt::format("forcing a way on to {}", view.nameOf(seen.next));
        case March::State::Halted:
            return fmt::format("halted {} from {}", counted(seen.phasesLeft, "phase", "phases"), destination);
        case March::State::Marching:
            break;
    }
    return fmt::format("{} from {}, by {}", counted(seen.phasesLeft, "phase", "phases"), destination,
                       seen.edge);
}

MarchView marchView(const View& view, const Campaign& campaign, const Game& game, const March& march) {
    const PlaceId destination = endOf(campaign, march.route.back());
    MarchView seen{.id = march.id,
                   .side = march.side,
                   .units = march.units,
                   .names = describeUnits(campaign, march.units),
                   .spot = spotOf(campaign, march),
                   .where = describeSpot(campaign, spotOf(campaign, march)),
                   .route = march.route,
                   .next = endOf(campaign, march.route.front()),
                   .destination = destination,
                   .edge = describeEdge(campaign, byId(campaign.roads, march.route.back().road), destination),
                   .mounted = march.mounted,
                   .state = march.state,
                   .phasesLeft = phasesLeft(campaign, march)};
    seen.boundsLeft = boundsFor(campaign, game, march, seen.phasesLeft);
    seen.progress = progressOf(seen, view);
    for (March part = march; !part.route.empty(); part.route.pop_back()) {
        const PlaceId stop = endOf(campaign, part.route.back());
        seen.stops.insert(seen.stops.begin(),
                          {stop, phasesLeft(campaign, part),
                           describeEdge(campaign, byId(campaign.roads, part.route.back().road), stop)});
    }
    return seen;
}

void addPlaces(View& view, const Campaign& campaign) {
    view.places = campaign.places;
    if (!view.viewer) {
        return;
    }
    for (Place& place : view.places) {
        // Who holds a place would give away an enemy that no one has seen.
        place.holder.reset();
        if (!sidesAt(campaign, place.id).contains(*view.viewer)) {
            place.heldEdges.clear();
            place.mustLeave.clear();
        }
    }
}

void addMarchCards(SideView& side, const Campaign& campaign, const Game& game) {
    const Deck deck = game.clockDeck({side.id});
    for (std::size_t kind = 0; kind < deck.kinds() && turnIsByCards(game.spec()); ++kind) {
        const Pace pace = deck.piles(kind).inDeck > 0 ? game.paceOf(deck.card(kind)) : Pace{};
        if (pace.foot > 0) {
            side.footCards.push_back(titleOf(deck.card(kind), campaign.forces));
        }
        if (pace.mounted > 0) {
            side.mountedCards.push_back(titleOf(deck.card(kind), campaign.forces));
        }
    }
}

Standing standingOf(const View& view, const Campaign& campaign, SideId side) {
    Standing standing{
        .side = side,
        .battlesWon = static_cast<int>(std::ranges::count(view.battlesEnded, side, &BattleView::winner))};
    for (const Unit& unit : campaign.forces.units) {
        if (unit.side == side) {
            standing.strength += unit.strength;
            standing.fullStrength += unit.fullStrength;
            standing.unitsLost += unit.removed() ? 1 : 0;
        }
    }
    if (!view.viewer) {
        standing.points = 0;
        for (const Place& place : campaign.places) {
            *standing.points += place.holder == side ? place.points : 0;
        }
    }
    return standing;
}

}  // namespace

void addMap(View& view, const Campaign& campaign, const Game& game) {
    addPlaces(view, campaign);
    view.roads = campaign.roads;
    view.picture = campaign.picture;
    view.clock = campaign.clock.bound;
    view.time = describeTime(campaign, view.words, view.clock);
    if (const BattleState* keeper = keeperOf(campaign);
        keeper != nullptr && view.battleAt(keeper->place) != nullptr) {
        view.clockKeeper = keeper->place;
    }
    for (const March& march : campaign.marches) {
        if (view.knows(march.side) && !march.units.empty()) {
            view.marches.push_back(marchView(view, campaign, game, march));
        }
    }
    for (const Sighting& sighting : campaign.sightings) {
        if (view.knows(sighting.seer)) {
            const std::string where =
                (sighting.spot.place ? "at " : "on ") + describeSpot(campaign, sighting.spot);
            const std::string_view gone = sighting.state == Sighting::State::Gone ? ", since gone" : "";
            const std::string when =
                sighting.state == Sighting::State::InSight
                    ? "in sight now"
                    : "last seen at " + describeTime(campaign, view.words, sighting.bound);
            view.sightings.push_back(
                {sighting, fmt::format("A {} {} force {}, {}{}.", sighting.size,
                                       campaign.forces.nameOf(sighting.enemy), where, when, gone)});
        }
    }
    for (SideView& side : view.sides) {
        side.pace = paceOfBound(campaign, game, side.id);
        addMarchCards(side, campaign, game);
        if (view.knows(side.id)) {
            view.standings.push_back(standingOf(view, campaign, side.id));
        }
    }
}

}  // namespace adjutant
