#include "session/queries/offers.h"

#include "campaign/state/options.h"
#include "campaign/view/war_view.h"

namespace adjutant {
namespace {

bool has(const View& view, Remit::Needs needs) {
    const auto anyColumn = [&](March::State state) {
        return std::ranges::count(view.marches, state, &MarchView::state) > 0;
    };
    const bool roads = !view.roads.empty();
    switch (needs) {
        case Remit::Needs::FreeTable:
            return view.battles.size() < view.places.size();
        case Remit::Needs::FreshTables:
            return view.places.size() > 1 && view.battles.empty() && view.battlesEnded.empty() &&
                   view.marches.empty();
        case Remit::Needs::Battle:
            return !view.battles.empty();
        case Remit::Needs::Roads:
            return roads;
        case Remit::Needs::RoadsAndBattle:
            return roads && !view.battles.empty();
        case Remit::Needs::IdleClock:
            return roads && !view.clockKeeper;
        case Remit::Needs::March:
            return !view.marches.empty();
        case Remit::Needs::HaltedMarch:
            return anyColumn(March::State::Halted);
        case Remit::Needs::WaitingMarch:
            return anyColumn(March::State::Waiting);
        case Remit::Needs::Meeting:
            return anyColumn(March::State::Met);
        case Remit::Needs::Orders:
            return view.war && view.war->step == War::Step::Orders;
        case Remit::Needs::Contact:
            return view.war && !view.war->contacts.empty();
        case Remit::Needs::Siege:
            return view.war && std::ranges::any_of(view.war->towns,
                                                   [](const auto& each) { return each.second.besieged; });
        case Remit::Needs::Objectives:
            return std::ranges::any_of(view.places,
                                       [](const Place& place) { return place.scenario.hasObjectives(); });
        case Remit::Needs::BattleOver:
            return !view.battlesEnded.empty() && view.battles.size() < view.places.size();
        case Remit::Needs::Nothing:
        case Remit::Needs::GapGame:
            break;
    }
    return true;
}

bool isInTurn(const Action& action, const View& view, const BattleView& battle, const Seat& seat) {
    const Situation& now = battle.situation;
    const std::string& name = action.spec.name;
    // A side is not told which of the enemy's units are ready.
    const bool aimsAtTheEnemy =
        !seat.isReferee() &&
        std::ranges::count(action.spec.parameters, Parameter::Whose::Enemy, &Parameter::whose) > 0;
    const auto isHis = [&](UnitId id) {
        const UnitView& unit = byId(view.units, id);
        return seat.speaksFor({unit.side, unit.record.value().player});
    };
    return std::ranges::count(now.timely, name) > 0 &&
           (std::ranges::count(now.implied, name) == 0 || aimsAtTheEnemy ||
            std::ranges::any_of(now.ready, isHis));
}

}  // namespace

bool isOnOffer(const Action& action, const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const Seat& seat = viewpoint.seat;
    const View& view = snapshot.view;
    const Remit& remit = action.remit;
    const auto waitsAt = [&](std::optional<PlaceId> place) {
        return std::ranges::count(snapshot.waiting, place, &Pending::place) > 0;
    };
    const bool heldUp = waitsAt(std::nullopt) || waitsAt(viewpoint.table) ||
                        snapshot.waiting.size() >= view.places.size() ||
                        (remit.scope == Remit::Scope::SetUp && !snapshot.waiting.empty());
    if (heldUp || (remit.who == Remit::Who::Referee && !seat.isReferee()) || !has(view, remit.needs)) {
        return false;
    }
    if (remit.role == Remit::Role::Prepares && !seat.isReferee() && !view.battles.empty()) {
        return std::ranges::any_of(view.battles, [](const BattleView& battle) { return !battle.card; });
    }
    const bool needsItsTurn = action.local && action.local->needsBattle;
    if (!needsItsTurn && remit.needs != Remit::Needs::Battle) {
        return true;
    }
    return std::ranges::any_of(view.battles, [&](const BattleView& battle) {
        return viewpoint.table.value_or(battle.place) == battle.place && !waitsAt(battle.place) &&
               (!needsItsTurn || isInTurn(action, view, battle, seat));
    });
}

bool preparesBattle(const Action& action, const View& view) {
    return action.remit.role == Remit::Role::Prepares &&
           (action.remit.needs != Remit::Needs::GapGame ||
            view.settings.get(options::opening) == options::byGaps);
}

}  // namespace adjutant
