#include "session/session.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/battles.h"
#include "campaign/state/names.h"
#include "campaign/time/upkeep.h"
#include "campaign/view/revision.h"
#include "campaign/war/auto_umpire.h"
#include "db/backups.h"
#include "db/campaign_rows.h"
#include "db/log_store.h"
#include "db/pending_store.h"
#include "db/rule_store.h"
#include "session/gate.h"

namespace adjutant {
namespace {

[[noreturn]] void refuseUnanswered(const ActionSpec& action, const Prompt& question) {
    std::string given;
    if (action.find(question.argument) != nullptr) {
        given = "give " + question.argument + "=..., or ";
    } else if (question.kind == Prompt::Kind::Dice) {
        given = "give --dice, or ";
    } else if (question.kind == Prompt::Kind::Card || !question.half.empty()) {
        given = "name printed cards with --cards, or ";
    }
    const bool isThrow = question.kind == Prompt::Kind::Dice || question.kind == Prompt::Kind::Card;
    throw Refusal(fmt::format(
        "'{}' needs an answer{}. {} Either {}add --wait to be asked, or --auto to take the default.",
        action.name, isThrow ? "" : " for '" + question.argument + "'", question.text, given));
}

/// Empty unless a battle has begun or ended.
std::string occasionForBackup(const Campaign& before, const Campaign& after) {
    std::string occasion;
    after.battles.eachChangeSince(before.battles, [&](const BattleState* earlier, const BattleState* battle) {
        if (occasion.empty() && battle != nullptr && (earlier == nullptr || earlier->open != battle->open)) {
            occasion = fmt::format("The battle at {} {}", after.nameOf(battle->place),
                                   battle->open ? "begins" : "ends");
        }
    });
    return occasion;
}

void forget(State& state, const File& file, const Script& script) {
    db::clearPending(file.database, script);
    std::erase_if(state.scripts, [&](const Script& each) { return each.id == script.id; });
}

Pending leaveWaiting(State& state, const File& file, Performance sofar, const Seat& seat) {
    db::savePending(file.database, sofar.script);
    revise(state.scripts, sofar.script.id, sofar.script);
    return pendingFor(state, sofar, seat);
}

Outcome finish(State& state, const File& file, const Performance& done, const Seat& seat) {
    const Script& script = done.script;
    const db::Step step = stepOf(*state.rules, state.campaign, done);
    forget(state, file, script);
    const int number =
        file.journal.commit(step, db::changesBetween(file.journal, state.campaign, done.campaign),
                            done.events, Deed{script.arguments, script.forced, done.answers});
    state.campaign = done.campaign;
    Outcome outcome{.done = entryFor(done, seat, state.rules->phrases)};
    // The number would tell a player how much the others have done unseen.
    outcome.done->number = seat.isReferee() ? number : 0;
    outcome.warnings = seat.speaksFor(script.by) ? done.warnings : std::vector<std::string>{};
    return outcome;
}

}  // namespace

Snapshot Session::look(const Viewpoint& viewpoint) const {
    Snapshot shown;
    look(viewpoint, shown);
    return shown;
}

void Session::look(const Viewpoint& viewpoint, Snapshot& shown) const {
    read([&](const State& state, const File& file) { lookAt(state, file, viewpoint, shown); });
}

Outcome Session::carryOut(Direction direction, const Run& run) {
    const Seat seat = direction.seat;
    Outcome outcome;
    std::string backupDue;
    write([&](State& state, const File& file) {
        direction.number = file.journal.nextNumber();
        std::vector<Performance> waiting = replayAll(state);
        Performance done = run(state, waiting, direction);
        const Action& action = state.rules->findAction(done.script.action);
        std::erase_if(waiting, [&](const Performance& each) { return each.script.id == done.script.id; });
        if (done.script.id == 0) {
            requireFree(state, waiting, action.remit, done.table, seat);
        }
        if (done.outOfStep) {
            refuseOutOfStep(done.script);
        }
        if (done.questions.empty()) {
            backupDue = occasionForBackup(state.campaign, done.campaign);
            outcome = finish(state, file, done, seat);
            requireUndisturbed(state, waiting, seat);
            return;
        }
        // A player's action always waits: to refuse it would show him what the dice had in store.
        if (direction.unanswered == Unanswered::Refuse && seat.isReferee()) {
            refuseUnanswered(action.spec, done.questions.front());
        }
        outcome.pending = leaveWaiting(state, file, std::move(done), seat);
    });
    if (!backupDue.empty()) {
        try {
            db::makeBackup(database(), Backup::Kind::Battle, backupDue);
        } catch (const Refusal& refusal) {
            outcome.warnings.push_back(fmt::format("The action is saved, but no backup was made. {}",
                                                   seat.isReferee() ? refusal.what() : "Tell the referee."));
        }
    }
    return outcome;
}

Outcome Session::act(const Request& request) {
    return carryOut({request.unanswered, request.seat},
                    [&](const State& state, const auto& waiting, const Direction& direction) {
                        if (request.serial.value_or(state.serial) != state.serial) {
                            throw Overtaken{};
                        }
                        const Prepared prepared = prepare(state, request);
                        const Action& action = prepared.action;
                        requireFree(state, waiting, action.remit,
                                    tableOf(state.campaign, action, prepared.script.arguments), request.seat);
                        Performance done = performFor(state, prepared, direction);
                        // The referee is not troubled with what the rules refuse.
                        if (request.needsApproval) {
                            done = performFor(state, prepared, {.seat = request.seat, .needsApproval = true});
                        }
                        return done;
                    });
}

LogEntry Session::playOneMove() {
    const Outcome outcome =
        carryOut({Unanswered::Whim}, [](const State& state, const auto& waiting, const Direction& direction) {
            const Campaign& campaign = state.campaign;
            if (!waiting.empty()) {
                return perform(*state.rules, campaign, waiting.front().script, direction);
            }
            Proposal move{.action = state.rules->actionThat(Remit::Role::Begins).spec.name};
            Dice dice(campaign.seed, fmt::format("moves-{}", direction.number));
            if (const std::vector<const BattleState*> open = campaign.openBattles(); !open.empty()) {
                move = nextAutomaticMove(campaign, state.game(), *open.front(), dice);
            } else if (campaign.war.isOn()) {
                move = nextMoveInWar(campaign, state.game(), dice);
            }
            return perform(*state.rules, campaign, {move.action, move.arguments}, direction);
        });
    LogEntry entry = outcome.done.value_or(LogEntry{});
    for (const std::string& warning : outcome.warnings) {
        entry.lines.push_back({Tone::Note, warning});
    }
    return entry;
}

std::vector<Line> Session::amend(const std::function<Amendment(State&, const File&)>& change) {
    std::vector<Line> lines;
    write([&](State& state, const File& file) {
        requireFree(state, replayAll(state), remits::setUp, std::nullopt, {});
        const State before = state;
        Amendment made = change(state, file);
        if (made.summary.empty()) {
            state = before;
            return;
        }
        for (Event& event : keepUpQuietly(state.campaign, state.game())) {
            event.audience = state.rules->phrases.at(event.kind).audience;
            stampNames(event, state.campaign);
            made.events.push_back(std::move(event));
        }
        std::vector<db::Change> changes = db::changesBetween(file.journal, before.campaign, state.campaign);
        if (state.rules != before.rules) {
            std::ranges::move(
                db::changesOfRules(file.database, file.journal, state.rules->book, made.firstRules),
                std::back_inserter(changes));
        }
        file.journal.commit({.action = made.action, .summary = made.summary}, changes, made.events);
        lines =
            entryFor(Performance{.campaign = state.campaign, .events = made.events}, {}, state.rules->phrases)
                .lines;
    });
    return lines;
}

Outcome Session::answer(const std::string& reply, const Which& which, Unanswered then) {
    try {
        return carryOut({then, which.seat},
                        [&](const State& state, const auto& waiting, Direction direction) {
                            const Performance& sofar = pick(state, waiting, which);
                            direction.reply.emplace(questionFor(state, sofar, which).side, reply);
                            return resumeFor(state, sofar.script, direction);
                        });
    } catch (const NotAllowed&) {
        return {.warnings = {cancel(which) + " is not allowed, and so is cancelled."}};
    }
}

std::optional<Pending> Session::back(const Which& which) {
    std::optional<Pending> pending;
    write([&](State& state, const File& file) {
        const std::vector<Performance> waiting = replayAll(state);
        const Performance& sofar = pick(state, waiting, which);
        const std::optional<Script> script = withoutLastAnswer(state, sofar, which.seat);
        if (!script) {
            requireMayCancel(state, sofar, which.seat);
            forget(state, file, sofar.script);
            return;
        }
        Performance earlier = resumeFor(state, *script, {.seat = which.seat});
        if (earlier.questions.empty()) {
            refuseOutOfStep(*script);
        }
        pending = leaveWaiting(state, file, std::move(earlier), which.seat);
    });
    return pending;
}

Outcome Session::restart(std::optional<PlaceId> place) {
    return carryOut({}, [&](const State& state, const auto& waiting, const Direction& direction) {
        Script script = pick(state, waiting, {.place = place}).script;
        script.asked.clear();
        return perform(*state.rules, state.campaign, script, direction);
    });
}

std::string Session::cancel(const Which& which) {
    std::string summary;
    write([&](State& state, const File& file) {
        const std::vector<Performance> waiting = replayAll(state);
        const Performance& sofar = pick(state, waiting, which);
        requireMayCancel(state, sofar, which.seat);
        forget(state, file, sofar.script);
        summary = labelFor(sofar.script.action);
    });
    return summary;
}

}  // namespace adjutant
