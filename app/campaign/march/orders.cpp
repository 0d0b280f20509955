#include "campaign/march/orders.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/march/columns.h"
#include "campaign/march/dispatch.h"
#include "campaign/march/troops.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;
using State = March::State;

struct Journey {
    std::vector<PlaceId> stops;
    bool together = false;
    /// Whether the referee has said that the units have reached the edge of a running battle.
    bool leaving = false;
};

void tellOrder(Stage& stage, const std::string& kind, const March& march) {
    Event event = columnEvent(stage.campaign, kind, march);
    event.values.put("where", describeSpot(stage.campaign, spotOf(stage.campaign, march)));
    event.values.put("to", stage.campaign.nameOf(endOf(stage.campaign, march.route.back())));
    tellOfColumn(stage, event, march);
}

void halt(Stage& stage, March& march) {
    tellOrder(stage, "halts", march);
    march.state = State::Halted;
    if (march.inPlace) {
        standAt(stage.campaign, march, startOf(stage.campaign, march.route.front()));
    }
}

void giveOrder(Stage& stage, const std::vector<UnitId>& units, const Journey& order) {
    Campaign& campaign = stage.campaign;
    for (const UnitId id : units) {
        const Unit& unit = byId(campaign.forces.units, id);
        const bool fighting = campaign.battleAt(unit.place) != nullptr;
        if (order.leaving && !fighting) {
            throw Refusal(fmt::format("{} is in no battle to leave. Use 'march'.", unit.name));
        }
        if (fighting && !order.leaving) {
            stage.referee.object(
                {"leaving a battle",
                 fmt::format("{} is in the battle at {}. When it reaches a road's edge, use 'leave'.",
                             unit.name, campaign.nameOf(*unit.place))});
        }
    }
    const bool allRide = std::ranges::all_of(
        units, [&](UnitId unit) { return stage.game.isMounted(byId(campaign.forces.units, unit)); });
    for (const MarchId id : formColumns(stage, units, !order.together)) {
        March& march = byId(campaign.marches, id);
        march.mounted = order.together ? allRide : march.mounted;
        const bool passingThrough = march.inPlace && !march.route.empty();
        if (passingThrough && order.stops == std::vector{startOf(campaign, march.route.front())}) {
            halt(stage, march);
        } else {
            dispatch(stage, march, chooseRoute(stage, march, order.stops));
        }
    }
}

void march(bool leaving, Stage& stage) {
    Journey order{stage.arguments.ids<PlaceId>("via"), stage.arguments.yes("together"), leaving};
    order.stops.push_back(stage.arguments.id<PlaceId>("to"));
    std::vector<UnitId> units = troopsNamed(stage);
    // Of a whole body, those that are there already simply stay.
    const auto isThere = [&](UnitId unit) {
        return order.stops.size() == 1 &&
               byId(stage.campaign.forces.units, unit).place == order.stops.back() &&
               marchOf(stage.campaign, unit) == nullptr;
    };
    if (!std::ranges::all_of(units, isThere)) {
        std::erase_if(units, isThere);
    }
    const Unit& first = byId(stage.campaign.forces.units, units.front());
    if (const BattleState* battle = stage.campaign.battleAt(first.place)) {
        stage.battle = battle->id;
    }
    giveOrder(stage, units, order);
}

/// Gives an order to the named units that are marching, in columns of their own.
void toColumns(const std::function<void(Stage&, March&)>& order, Stage& stage) {
    std::vector<UnitId> units = troopsNamed(stage);
    const std::string names = describeUnits(stage.campaign, units);
    std::erase_if(units, [&](UnitId unit) { return marchOf(stage.campaign, unit) == nullptr; });
    if (units.empty()) {
        throw Refusal(fmt::format("{}: not on the march. Use 'march' to set out.", names));
    }
    std::map<MarchId, std::vector<UnitId>> byColumn;
    for (const UnitId unit : units) {
        byColumn[marchOf(stage.campaign, unit)->id].push_back(unit);
    }
    for (const auto& [old, members] : byColumn) {
        order(stage, byId(stage.campaign.marches, formColumns(stage, members, false).front()));
    }
}

void marchOn(Stage& stage, March& march) {
    if (isBlocked(stage.campaign, march, march.route.front().forward)) {
        throw Refusal(fmt::format("{}: the enemy is in the way. Use 'engage', 'give-way' or 'follow'.",
                                  describeUnits(stage.campaign, march.units)));
    }
    march.state =
        march.state == State::Waiting || march.state == State::Ordered ? march.state : State::Marching;
    tellOrder(stage, "marches-on", march);
}

void forceEntry(Stage& stage, March& march) {
    if (march.state != State::Waiting) {
        throw Refusal(fmt::format("{}: not waiting at a held edge, so there is nothing to force.",
                                  describeUnits(stage.campaign, march.units)));
    }
    march.state = State::Forcing;
    tellOrder(stage, "will-force", march);
}

}  // namespace

void turnBack(Stage& stage, March& march) {
    Campaign& campaign = stage.campaign;
    const Leg back{march.route.front().road, !march.route.front().forward};
    const Road& road = byId(campaign.roads, back.road);
    if (march.inPlace) {
        halt(stage, march);
        return;
    }
    if (isBlocked(campaign, march, back.forward)) {
        throw Refusal(fmt::format("{}: the enemy is behind. March on, or use 'engage'.",
                                  describeUnits(campaign, march.units)));
    }
    if (road.oneWay && !back.forward && march.along > 0) {
        stage.referee.object(
            {"one-way roads",
             fmt::format("{} is one-way.", labelFor(describeSpot(campaign, spotOf(campaign, march))))});
    }
    march.route = {back};
    march.state = State::Marching;
    march.following = false;
    tellOrder(stage, "turns-back", march);
}

std::vector<Action> orderActions(const GameSpec& game) {
    const std::vector<Parameter> troops = troopParameters(game);
    std::vector<Parameter> journey = troops;
    append(journey, {required({"to", Kind::Place, "The destination"}),
                     repeatable({"via", Kind::Place, "Each place to pass, in order"}),
                     yesNoParameter("together", "Hold all to the pace of the slowest")});
    using Needs = Remit::Needs;
    return {
        {{"march", "Order a march, or redirect one", journey},
         std::bind_front(march, false),
         remits::order.needing(Needs::Roads)},
        {{"leave", "March off a running battle from a road's edge", journey},
         std::bind_front(march, true),
         remits::order.needing(Needs::RoadsAndBattle)},
        {{"halt", "Halt on the road", troops},
         std::bind_front(toColumns, halt),
         remits::order.needing(Needs::March)},
        {{"march-on", "Go on after a halt", troops},
         std::bind_front(toColumns, marchOn),
         remits::order.needing(Needs::HaltedMarch)},
        {{"turn-back", "Return to the place last left", troops},
         std::bind_front(toColumns, turnBack),
         remits::order.needing(Needs::March)},
        {{"force-entry", "Force a held edge, in column, at the next movement phase", troops},
         std::bind_front(toColumns, forceEntry),
         remits::order.needing(Needs::WaitingMarch)},
    };
}

}  // namespace adjutant
