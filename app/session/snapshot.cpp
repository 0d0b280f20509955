#include "session/snapshot.h"

#include "campaign/view/filter.h"
#include "campaign/view/results.h"
#include "db/journal.h"
#include "db/log_store.h"
#include "model/effects.h"

namespace adjutant {
namespace {

void markFreshLosses(View& view, const std::map<UnitId, int>& losses) {
    for (const auto& [id, lost] : losses) {
        UnitView* unit = findById(view.units, id);
        if (unit != nullptr && unit->record) {
            UnitRecord& record = *unit->record;
            record.freshLosses = std::min(record.freshLosses + lost, record.fullStrength - record.strength);
        }
    }
}

std::optional<Landmark> landmarkOf(const std::optional<db::Step>& step,
                                   std::optional<PlaceId> table = std::nullopt) {
    return step ? std::optional(Landmark{step->number, step->action, step->summary, step->stamp, table,
                                         step->corrects.has_value()})
                : std::nullopt;
}

/// The last action of all, unless that was play in another open battle than the one that is being looked at.
std::optional<Landmark> undoAt(const Campaign& campaign, db::Journal& journal, std::optional<PlaceId> table) {
    const std::optional<db::Step> last = journal.nextUndo();
    const BattleState* here = campaign.battleAt(table);
    const bool elsewhere = here != nullptr && last && last->battle && last->battle != here->id;
    return elsewhere ? landmarkOf(journal.lastOf(here->id), table) : landmarkOf(last);
}

const Performance* holdingUp(const std::vector<Performance>& waiting, const Viewpoint& viewpoint) {
    const auto urgency = [&](const Performance& sofar) {
        const bool asked = std::ranges::count(sofar.questions, viewpoint.seat.side, &Prompt::side) > 0;
        return std::tuple(sofar.table == viewpoint.table, asked && !viewpoint.seat.isReferee(), !sofar.table);
    };
    const auto first = std::ranges::max_element(waiting, {}, urgency);
    const bool holds =
        first != waiting.end() && (!viewpoint.table || !first->table || first->table == viewpoint.table);
    return holds ? &*first : nullptr;
}

}  // namespace

void lookAt(const State& state, const File& file, const Viewpoint& viewpoint, Snapshot& shown) {
    const Seat& seat = viewpoint.seat;
    Snapshot now{.serial = state.serial};
    std::vector<Performance> waiting = replayAll(state);
    std::erase_if(waiting, [&](const Performance& sofar) { return !concerns(state, sofar, seat); });
    for (const Performance& sofar : waiting) {
        now.waiting.push_back(pendingFor(state, sofar, seat));
    }
    State basis{state.rules, state.campaign};
    std::map<UnitId, int> losses;
    if (const Performance* sofar = holdingUp(waiting, viewpoint)) {
        now.pending = now.waiting.at(static_cast<std::size_t>(sofar - waiting.data()));
        if (viewpoint.provisional && seat.isReferee()) {
            basis.campaign = sofar->campaign;
            losses = lossesByUnit(sofar->events);
        }
    }
    for (const BattleState* battle : basis.campaign.openBattles()) {
        for (const auto& [unit, lost] : db::lossesThisPhase(file.database, battle->id)) {
            const Unit* there = basis.campaign.forces.units.find(unit);
            losses[unit] += there != nullptr && there->place == battle->place ? lost : 0;
        }
    }
    if (seat.isReferee()) {
        now.undo = undoAt(state.campaign, file.journal, viewpoint.table);
        now.redo = landmarkOf(file.journal.nextRedo());
    }

    const std::shared_ptr<const State> before = std::exchange(shown.basis, nullptr);
    if (before && before->rules == state.rules && shown.view.viewer == seat.side &&
        shown.view.player == seat.player) {
        updateView(shown.view, before->campaign, basis.campaign, state.game());
        now.view = std::move(shown.view);
    } else {
        now.view = viewOf(basis.campaign, state.game(), seat.side, seat.player);
    }
    markFreshLosses(now.view, losses);
    now.basis = std::make_shared<const State>(std::move(basis));
    shown = std::move(now);
}

}  // namespace adjutant
