#include "campaign/war/auto_umpire.h"

#include <set>
#include <span>

#include "campaign/war/contacts.h"
#include "campaign/war/order_book.h"
#include "campaign/war/players.h"
#include "campaign/war/sieges.h"

namespace adjutant {
namespace {

Proposal settlementOf(const Campaign& campaign, const Game& game, const Contact& contact) {
    const std::vector<Force> there = forcesAt(campaign, contact.spot);
    int balance = 0;
    for (const Force& force : there) {
        balance += strengthOf(force, campaign) * (force.side == contact.first ? 1 : -1);
    }
    const bool hides = warRulesOf(game).sieges && balance < 0 && canBeBesieged(campaign, contact, there);
    return {hides ? "besiege" : "quick", Arguments({{"contact", contact.id}})};
}

constexpr std::size_t garrisonUnits = 2;

bool holdsWalls(const Campaign& campaign, const Force& force) {
    const std::optional<PlaceId> place = force.posting.spot.place;
    return place && campaign.war.town(*place).walls > 0 && byId(campaign.places, *place).holder == force.side;
}

/// An army leaves its last units behind to hold its own walls.
std::span<const UnitId> marchersOf(const Campaign& campaign, const Force& force) {
    const bool canSpare = holdsWalls(campaign, force) && force.units.size() > 2 * garrisonUnits;
    return std::span(force.units).first(force.units.size() - (canSpare ? garrisonUnits : 0));
}

/// It heads for the nearest place worth taking, now and then passing one over. Besiegers stay, and storm a
/// breach.
std::optional<Values> orderFor(const Campaign& campaign, const Force& force, Dice& dice) {
    const Posting& posting = force.posting;
    const Town here = campaign.war.town(posting.spot.place.value_or(PlaceId{}));
    const bool isGarrison = holdsWalls(campaign, force) && force.units.size() <= garrisonUnits;
    if (posting.order || posting.inside || isGarrison || campaign.war.contactAt(posting.spot) != nullptr) {
        return std::nullopt;
    }
    if (here.besieged) {
        return here.walls == 0 ? std::optional(Values{{"stance", "storm"}}) : std::nullopt;
    }
    std::set<PlaceId> goals;
    for (const Place& place : campaign.places) {
        if (place.id != posting.spot.place &&
            (!place.holder || campaign.war.areHostile(force.side, *place.holder)) && dice.roll(4) > 1) {
            goals.insert(place.id);
        }
    }
    const std::optional<Route> route = quickestRouteToAny(campaign, posting.spot, goals, {});
    return route ? std::optional(Values{{"to", numberOf(endOf(campaign, route->legs.back()))}})
                 : std::nullopt;
}

}  // namespace

Proposal nextMoveInWar(const Campaign& campaign, const Game& game, Dice& dice) {
    const War& war = campaign.war;
    if (!war.contacts.empty()) {
        return settlementOf(campaign, game, war.contacts.front());
    }
    if (war.step != War::Step::Orders) {
        return {"end-turn"};
    }
    for (const Force& force : forcesOf(campaign)) {
        if (std::optional<Values> order = orderFor(campaign, force, dice)) {
            for (std::size_t index = 0; const UnitId unit : marchersOf(campaign, force)) {
                order->put(Arguments::slot("unit", index++), numberOf(unit));
            }
            return {"order", Arguments(*order)};
        }
    }
    return {"execute"};
}

}  // namespace adjutant
