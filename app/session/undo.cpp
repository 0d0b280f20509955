// Undo and redo, which write back rows from the journal and run no rule to do it.
#include <fmt/format.h>

#include "db/touched.h"
#include "session/session.h"

namespace adjutant {
namespace {

/// Imports, bulk edits and house rules are in the history too, though they are no actions of a game.
Remit remitOf(const LoadedRules& rules, const db::Step& step) {
    const auto action = std::ranges::find(
        rules.actions, step.action, [](const Action& each) { return std::string_view(each.spec.name); });
    return action != rules.actions.end() && !step.corrects ? action->remit : remits::setUp;
}

/// A battle rests on who is at its place, though it may change none of them.
db::Touched touchedBy(const Campaign& campaign, db::Journal& journal, const db::Step& step) {
    db::Touched touched;
    const std::vector<db::Change> changes = journal.changesOf(step.number);
    touched.add(changes);
    touched.addPlacesOfUnits(changes);
    if (step.battle) {
        touched.add("battles", {db::cellOf(*step.battle)});
        touched.add("places", {db::cellOf(byId(campaign.battles, *step.battle).place)});
    }
    return touched;
}

std::string describe(const Campaign& campaign, const db::Step& step) {
    const BattleState* battle = step.battle ? campaign.battles.find(*step.battle) : nullptr;
    return fmt::format("{} ({}{})", step.number, step.summary,
                       battle != nullptr ? ", at " + campaign.nameOf(battle->place) : "");
}

db::Step lastAt(const Campaign& campaign, db::Journal& journal, PlaceId table) {
    std::optional<db::Step> last;
    for (const BattleState& battle : campaign.battles) {
        last = battle.place == table ? journal.lastOf(battle.id) : last;
    }
    if (!last) {
        throw Refusal(fmt::format("There is nothing to undo at {}, where no battle has begun.",
                                  campaign.nameOf(table)));
    }
    return *last;
}

/// An action can be taken out from under later ones if they would have been the same without it.
void requireNothingBuiltOn(const State& state, db::Journal& journal, const db::Step& step) {
    const Campaign& campaign = state.campaign;
    const auto isSetUp = [&](const db::Step& each) {
        return remitOf(*state.rules, each).scope == Remit::Scope::SetUp;
    };
    const db::Touched touched = touchedBy(campaign, journal, step);
    const bool reachesFar = isSetUp(step) || !byId(campaign.battles, step.battle.value()).open;
    for (int number = journal.nextNumber() - 1; number > step.number; --number) {
        const db::Step later = journal.step(number).value_or(db::Step{});
        if (reachesFar || isSetUp(later) || touched.overlaps(touchedBy(campaign, journal, later))) {
            throw Refusal(
                fmt::format("Action {} came after action {}, and may depend on it. Undo the later one first.",
                            describe(campaign, later), describe(campaign, step)));
        }
    }
}

db::Step stepMeant(const State& state, db::Journal& journal, bool undoing, const Retracing& what) {
    std::optional<db::Step> step = undoing ? journal.nextUndo() : journal.nextRedo();
    if (undoing && what.table) {
        step = lastAt(state.campaign, journal, *what.table);
    }
    if (const std::optional<Landmark>& seen = what.seen;
        seen && (!step || std::tie(step->number, step->summary, step->stamp) !=
                              std::tie(seen->number, seen->summary, seen->stamp))) {
        throw OutOfDate(
            "Another program has just changed the campaign. Nothing was done. Look at how it now stands, and "
            "try again.");
    }
    if (!step) {
        throw Refusal(undoing ? "There is nothing to undo." : "There is nothing to redo.");
    }
    const BattleState* there = state.campaign.battleAt(what.table);
    if (!undoing && what.table && (there == nullptr || step->battle != there->id)) {
        throw Refusal(fmt::format(
            "The action undone last, '{}', is not of the battle at {}. Redo that one first, with no --place.",
            step->summary, state.campaign.nameOf(*what.table)));
    }
    return *step;
}

}  // namespace

std::string Session::retrace(bool undoing, const Retracing& what) {
    std::string summary;
    write([&](State& state, const File& file) {
        db::Journal& journal = file.journal;
        const std::vector<Performance> waiting = replayAll(state);
        requireFree(state, waiting, remits::mapRuling, std::nullopt, {});
        db::Step step = stepMeant(state, journal, undoing, what);
        const BattleState* battle = step.battle ? state.campaign.battles.find(*step.battle) : nullptr;
        requireFree(state, waiting, remitOf(*state.rules, step),
                    battle != nullptr ? std::optional(battle->place) : std::nullopt, {});
        if (const int last = journal.nextNumber() - 1; step.number < last) {
            requireNothingBuiltOn(state, journal, step);
            journal.moveToEnd(step);
            step.number = last;
        }
        db::Touched touched;
        touched.add(undoing ? journal.undo(step) : journal.redo(step));
        reload(state, file, touched);
        requireUndisturbed(state, waiting, {});
        summary = step.summary;
    });
    return summary;
}

std::string Session::undo(const Retracing& what) {
    return retrace(true, what);
}

std::string Session::redo(const Retracing& what) {
    return retrace(false, what);
}

}  // namespace adjutant
