#include "campaign/view/map_view.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/columns.h"
#include "campaign/time/timekeeping.h"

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
        case March::State::Ordered:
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
                   .state = march.state == March::State::Ordered ? March::State::Marching : march.state,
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

Place placeSeen(const View& view, const Campaign& campaign, Place place) {
    place.board = {};
    place.counters = {};
    place.scenario.deployment = {};
    if (view.viewer) {
        // Who holds a place would give away an enemy that no one has seen. In a war everyone is told.
        place.holder = campaign.war.isOn() ? place.holder : std::nullopt;
        if (!campaign.sidesAt(place.id).contains(*view.viewer)) {
            place.heldEdges.clear();
            place.mustLeave.clear();
            place.scenario = place.scenario.fromAfar();
        }
    }
    return place;
}

std::optional<SightingView> sightingSeen(const View& view, const Campaign& campaign,
                                         const Sighting& sighting) {
    if (!view.knows(sighting.seer)) {
        return std::nullopt;
    }
    const std::string where = (sighting.spot.place ? "at " : "on ") + describeSpot(campaign, sighting.spot);
    const std::string_view gone = sighting.state == Sighting::State::Gone ? ", since gone" : "";
    const std::string when = sighting.state == Sighting::State::InSight
                                 ? "in sight now"
                                 : "last seen at " + describeTime(campaign, view.words, sighting.bound);
    return SightingView{sighting, fmt::format("A {} {} force {}, {}{}.", sighting.size,
                                              campaign.forces.nameOf(sighting.enemy), where, when, gone)};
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

/// Losses stay with the side that suffered them, whatever becomes of the unit.
void countFormerUnits(Standing& standing, const Campaign& campaign) {
    std::set<UnitId> fallen;
    for (const BattleState& battle : campaign.battles) {
        for (const auto& [id, part] : battle.roll) {
            const Unit* unit = campaign.forces.units.find(id);
            const bool isItsOwn = unit != nullptr && unit->side == standing.side;
            if (const bool wasItsOwn = part.side == standing.side; wasItsOwn != isItsOwn) {
                const int sign = wasItsOwn ? 1 : -1;
                standing.formerLosses += sign * (part.started - part.left);
                standing.unitsGone += part.left == 0 && fallen.insert(id).second ? sign : 0;
            }
        }
    }
}

void reviseStanding(const Revision& revision, Standing& standing) {
    const auto count = [&](const Unit* unit, int sign) {
        if (unit != nullptr && unit->side == standing.side) {
            standing.strength += sign * unit->strength;
            standing.fullStrength += sign * unit->fullStrength;
            standing.unitsGone += unit->removed() ? sign : 0;
        }
    };
    revision.now.forces.units.eachChangeSince(revision.before.forces.units,
                                              [&](const Unit* old, const Unit* unit) {
                                                  count(old, -1);
                                                  count(unit, 1);
                                              });
    const auto worth = [&](const Place* place) {
        return place != nullptr && place->holder == standing.side ? place->points : 0;
    };
    if (standing.points) {
        revision.now.places.eachChangeSince(
            revision.before.places,
            [&](const Place* old, const Place* place) { *standing.points += worth(place) - worth(old); });
    }
    standing.battlesWon =
        static_cast<int>(std::ranges::count(revision.view.battlesEnded, standing.side, &BattleView::winner));
}

}  // namespace

void addRoadsAndPaces(View& view, const Campaign& campaign, const Game& game) {
    view.roads.assign(campaign.roads.begin(), campaign.roads.end());
    for (SideView& side : view.sides) {
        side.pace = paceOfBound(campaign, game, side.id);
        addMarchCards(side, campaign, game);
        if (view.knows(side.id)) {
            view.standings.push_back({side.id, view.viewer ? std::nullopt : std::optional(0)});
            countFormerUnits(view.standings.back(), campaign);
        }
    }
}

void reviseMap(const Revision& revision) {
    View& view = revision.view;
    const Campaign& campaign = revision.now;
    for (const std::optional<PlaceId> place : revision.stirred) {
        revise(view.places, place.value(), placeSeen(view, campaign, byId(campaign.places, *place)));
    }
    view.picture = campaign.picture;
    view.clock = campaign.clock.bound;
    view.time = describeTime(campaign, view.words, view.clock);
    const BattleState* keeper = keeperOf(campaign);
    const bool known = keeper != nullptr && view.battleAt(keeper->place) != nullptr;
    view.clockKeeper = known ? std::optional(keeper->place) : std::nullopt;
    view.marches.clear();
    for (const March& march : campaign.marches) {
        if (view.knows(march.side) && !march.units.empty()) {
            view.marches.push_back(marchView(view, campaign, revision.game, march));
        }
    }
    reviseChanged(view.sightings, revision.before.sightings, campaign.sightings,
                  [&](const Sighting& sighting) { return sightingSeen(view, campaign, sighting); });
    for (SightingView& seen : view.sightings) {
        seen.sighting.bound =
            seen.sighting.state == Sighting::State::InSight ? view.clock : seen.sighting.bound;
    }
    for (Standing& standing : view.standings) {
        reviseStanding(revision, standing);
    }
}

}  // namespace adjutant
