#include "campaign/war/order_book.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/war/players.h"
#include "campaign/war/scouting.h"
#include "campaign/war/supply.h"
#include "campaign/war/war_troops.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// Takes them out of their orders. Those that stay under one are given a new leader, so that it makes no
/// difference in which order the orders came.
void strikeOrders(Campaign& campaign, const std::vector<UnitId>& units) {
    std::set<UnitId> leaders;
    changePostings(campaign, units, [&](Posting& posting) {
        if (const std::optional<MarchOrder> old = std::exchange(posting.order, std::nullopt)) {
            leaders.insert(old->leader);
        }
    });
    std::map<UnitId, UnitId> heirs;
    for (Posting* posting : campaign.war.postings.editWhere(
             [&](const Posting& each) { return each.order && leaders.contains(each.order->leader); })) {
        posting->order->leader = heirs.try_emplace(posting->order->leader, posting->id).first->second;
    }
}

void warnOfSupply(Stage& stage, const Force& force) {
    const Campaign& campaign = stage.campaign;
    const std::optional<WarRules::Supply>& supply = warRulesOf(stage.game).supply;
    const PlaceId goal = force.posting.order->stops.back();
    if (supply && !SupplyLines(campaign, supply->reach, force.side,
                               enemiesKnownTo(campaign, seatOf(byId(campaign.war.players, force.player))))
                       .feed({.place = goal})) {
        tellOfForce(stage, force, "war-beyond-supply", {{"place", campaign.nameOf(goal)}});
    }
}

void confirmOrder(Stage& stage, const Force& force) {
    const Campaign& campaign = stage.campaign;
    const MarchOrder& order = force.posting.order.value();
    Values values{{"order", describeOrder(campaign, order)}};
    const std::optional<Route> route = RoutePlanner(campaign).routeFor(force);
    if (!route) {
        throw Refusal(whyNoRoute(campaign, force.posting.spot, order.stops));
    }
    if (!route->legs.empty()) {
        const bool mounted = isMounted(force, campaign, stage.game);
        const int pace = warRulesOf(stage.game).paceIn("", mounted);
        values.put("phases", route->phases);
        values.put("turns", (route->phases + pace - 1) / pace);
        values.put("pace", mounted ? "horse" : "foot");
        if (const std::vector<std::string> places = placesAlong(campaign, route->legs);
            places.size() > order.stops.size()) {
            values.put("through", listOf({places.begin(), places.end() - 1}, "and"));
        }
    }
    tellOfForce(stage, force, "war-ordered", values);
    if (force.posting.inside && !route->legs.empty()) {
        tellOfForce(stage, force, "war-must-sally");
    } else if (!route->legs.empty()) {
        warnOfSupply(stage, force);
    }
}

void giveOrder(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const Arguments& given = stage.arguments;
    objectIfWarIsOver(stage);
    const std::vector<UnitId> units = warTroopsNamed(stage);
    MarchOrder order{.stops = given.ids<PlaceId>("via"),
                     .due = campaign.war.turn + given.number("delay").value_or(0),
                     .leader = units.front()};
    order.due += campaign.war.step == War::Step::Contacts ? 1 : 0;
    if (const std::string stance = given.text("stance"); !stance.empty()) {
        order.stance = static_cast<Stance>(findKeyword(stance, stanceNames(), "stance"));
    }
    if (const auto to = given.findId<PlaceId>("to")) {
        order.stops.push_back(*to);
    } else if (!order.stops.empty() || given.text("stance").empty()) {
        throw Refusal("Say where they are to go, with 'to'. To stand where they are, give only a 'stance'.");
    }
    strikeOrders(campaign, units);
    changePostings(campaign, units, [&](Posting& posting) { posting.order = order; });
    for (const Force& force : forcesOf(campaign, units)) {
        byId(campaign.war.players, force.player).replied = true;
        confirmOrder(stage, force);
    }
}

void cancelOrder(Stage& stage) {
    const std::vector<UnitId> units = warTroopsNamed(stage);
    strikeOrders(stage.campaign, units);
    for (const Force& force : forcesOf(stage.campaign, units)) {
        byId(stage.campaign.war.players, force.player).replied = true;
        tellOfForce(stage, force, "war-ordered", {{"order", describeOrder(stage.campaign, {})}});
    }
}

}  // namespace

std::optional<Route> RoutePlanner::routeFor(const Force& force) {
    const MarchOrder& order = force.posting.order.value();
    if (!enemies_.contains(force.player)) {
        enemies_[force.player] = enemiesKnownTo(campaign_, seatOf(byId(campaign_.war.players, force.player)));
    }
    const auto isInTheWay = [&](const Route& route, const Spot& enemy) {
        return std::ranges::any_of(route.legs, [&](Leg leg) {
            return enemy.road == leg.road || enemy.place == endOf(campaign_, leg);
        });
    };
    const std::optional<Route> quickest = quickestRoute(campaign_, force.posting.spot, order.stops);
    Bars bars;
    bool blocked = false;
    for (const Spot& enemy : enemies_.at(force.player)) {
        // An enemy on a road is worth going round only to one who would not fight him.
        const bool shunned =
            enemy.place ? std::ranges::count(order.stops, *enemy.place) == 0 : order.stance == Stance::Evade;
        if (shunned && enemy.place) {
            bars.places.insert(*enemy.place);
        } else if (shunned) {
            bars.roads.insert(enemy.road.value());
        }
        blocked = blocked || (shunned && quickest && isInTheWay(*quickest, enemy));
    }
    const std::optional<Route> clear =
        blocked ? quickestRoute(campaign_, force.posting.spot, order.stops, bars) : std::nullopt;
    return clear ? clear : quickest;
}

std::string describeOrder(const Campaign& campaign, const MarchOrder& order) {
    std::vector<std::string> stops(order.stops.size());
    std::ranges::transform(order.stops, stops.begin(), [&](PlaceId stop) { return campaign.nameOf(stop); });
    std::string text = stops.empty() ? "to stand" : "to " + stops.back();
    if (stops.size() > 1) {
        text += " by way of " + listOf({stops.begin(), stops.end() - 1}, "and");
    }
    if (order.stance != Stance::Attack) {
        text += ", and to " + wordFor(order.stance, stanceNames());
    }
    const int next = campaign.war.turn + (campaign.war.step == War::Step::Contacts ? 1 : 0);
    return order.due > next ? fmt::format("{}, from turn {}", text, order.due) : text;
}

void objectIfWarIsOver(Stage& stage) {
    if (stage.campaign.war.step == War::Step::Over) {
        stage.referee.object({"victory", "The war is over."});
    }
}

std::vector<std::string> stancesIn(const GameSpec& game) {
    std::vector<std::string> stances = stanceNames();
    if (!game.campaign->war.value().sieges) {
        std::erase(stances, wordFor(Stance::Storm, stanceNames()));
    }
    return stances;
}

std::vector<Action> orderBookActions(const GameSpec& game) {
    std::vector<Parameter> order = warTroopParameters(game);
    order.insert(order.end(), {{"to", Parameter::Kind::Place, "Where they are to go"},
                               repeatable({"via", Parameter::Kind::Place, "Each place to pass, in order"}),
                               wordParameter("stance", "What to do on meeting the enemy", stancesIn(game)),
                               counting(numberParameter("delay", "The turns that a courier takes", 0, 99))});
    return {{{"order", "Put an order in the book", order, "march"}, giveOrder, remits::order},
            {{"cancel-order", "Take an order out of the book", warTroopParameters(game)},
             cancelOrder,
             remits::order}};
}

}  // namespace adjutant
