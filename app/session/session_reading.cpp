// Everything that a session answers without changing the file.
#include <deque>

#include "campaign/edit/editors.h"
#include "campaign/state/invariants.h"
#include "campaign/state/names.h"
#include "campaign/view/board_view.h"
#include "campaign/view/view_patch.h"
#include "db/campaign_loader.h"
#include "db/format.h"
#include "db/log_store.h"
#include "db/part.h"
#include "db/pending_store.h"
#include "model/effects.h"
#include "session/perform.h"
#include "session/session.h"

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

std::map<UnitId, int> lossesIn(const std::vector<Event>& events) {
    std::map<UnitId, int> losses;
    for (const Event& event : events) {
        if (event.kind == lossEvent && event.about.unit) {
            losses[*event.about.unit] += event.values.get(Key<int>{"amount"});
        }
    }
    return losses;
}

/// A pending action that this release refuses outright is out of step too.
Performance replay(const LoadedRules& rules, const Campaign& campaign, const Script& script) {
    try {
        return perform(rules, campaign, script, {});
    } catch (const Refusal&) {
        return {.campaign = campaign, .script = script, .outOfStep = true};
    }
}

std::optional<std::string> summaryOf(const std::optional<db::Step>& step) {
    return step ? std::optional(step->summary) : std::nullopt;
}

}  // namespace

LogEntry Session::entryFor(const db::LoggedAction& logged, std::optional<SideId> reader,
                           const Scale& scale) const {
    const bool present = reader && logged.sidesPresent.contains(*reader);
    LogEntry entry{.number = logged.number, .action = logged.action};
    if (!reader || present) {
        entry.place = logged.place;
        entry.bound = logged.bound;
    }
    std::ranges::copy_if(logged.events, std::back_inserter(entry.events),
                         [&](const Event& event) { return mayRead(event, reader, present); });
    entry.lines = narrate(entry.events, rules_->phrases, scale);
    return entry;
}

Pending Session::pendingFor(const Performance& sofar, std::optional<SideId> reader) const {
    db::LoggedAction logged{.action = sofar.script.action,
                            .events = sofar.outOfStep ? std::vector<Event>{} : sofar.events};
    Pending pending{
        .summary = summarise(sofar.campaign, rules_->findAction(logged.action).spec, sofar.script.arguments),
        .question = sofar.question,
        .answersGiven = std::max(0, static_cast<int>(sofar.script.asked.size()) - 1)};
    if (const BattleState* battle =
            sofar.battle ? findById(sofar.campaign.battles, *sofar.battle) : nullptr) {
        pending.place = battle->place;
        logged.place = sofar.campaign.nameOf(battle->place);
        logged.bound = battle->bound;
        for (const BattleSide& side : battle->sides) {
            logged.sidesPresent.insert(side.id);
        }
    }
    pending.entry = entryFor(logged, reader, sofar.campaign.scale);
    if (pending.question) {
        pending.question = promptAsSeenBy(*pending.question, reader);
    }
    return pending;
}

SideId Session::sideNamed(const std::string& name) {
    SideId side{};
    read([&] { side = findSide(db::loadOutline(*database_), name); });
    return side;
}

Snapshot Session::snapshotOf(Campaign& campaign, const Viewpoint& viewpoint) {
    Snapshot snapshot;
    std::map<UnitId, int> provisionalLosses;
    const std::optional<Script> script = db::loadPending(*database_);
    bool onlyPlay = !viewpoint.side;
    if (script) {
        Performance sofar = replay(*rules_, campaign, *script);
        Pending pending = pendingFor(sofar, viewpoint.side);
        const bool mustAnswer = pending.question && pending.question->side == viewpoint.side;
        if (!viewpoint.side || mustAnswer || !pending.entry.events.empty()) {
            snapshot.pending = std::move(pending);
        }
        if (viewpoint.provisional && !sofar.outOfStep) {
            campaign = std::move(sofar.campaign);
            provisionalLosses = lossesIn(sofar.events);
        }
        onlyPlay = onlyPlay && sofar.battle && rules_->findAction(script->action).local;
    }
    snapshot.view = viewOf(campaign, *rules_->game, viewpoint.side);
    markFreshLosses(snapshot.view, provisionalLosses);
    for (const BattleView& battle : snapshot.view.battles) {
        markFreshLosses(snapshot.view, db::lossesThisPhase(*database_, battle.id));
    }
    if (!viewpoint.side) {
        snapshot.undo = summaryOf(journal_->nextUndo());
        snapshot.redo = summaryOf(journal_->nextRedo());
    }
    snapshot.serial = ++looks_;
    onlyPlaySinceLook_ = onlyPlay;
    unseenChange_ = false;
    return snapshot;
}

Snapshot Session::look(const Viewpoint& viewpoint) {
    Snapshot snapshot;
    read([&] {
        Campaign campaign = load();
        snapshot = snapshotOf(campaign, viewpoint);
    });
    return snapshot;
}

void Session::refresh(Snapshot& snapshot) {
    read([&] {
        std::optional<db::Part> part;
        // Counters are shown for every place, and cannot be patched.
        const bool patchable = snapshot.view.holdings.empty();
        if (patchable && onlyPlaySinceLook_ && snapshot.serial == looks_ && !snapshot.view.battles.empty()) {
            part = db::partToRefresh(*database_, rules_->game->spec().common, snapshot.view);
        }
        Campaign campaign = load(part ? &*part : nullptr);
        Snapshot fresh = snapshotOf(campaign, {.provisional = true});
        if (part) {
            patchView(snapshot.view, std::move(fresh.view), campaign);
            fresh.view = std::move(snapshot.view);
        }
        snapshot = std::move(fresh);
    });
}

View Session::view(std::optional<SideId> viewer) {
    View seen;
    read([&] { seen = viewOf(load(), *rules_->game, viewer); });
    return seen;
}

std::optional<Pending> Session::pending(std::optional<SideId> viewer) {
    std::optional<Pending> waiting;
    read([&] {
        if (const std::optional<Script> script = db::loadPending(*database_)) {
            waiting = pendingFor(replay(*rules_, loadFor(*script), *script), viewer);
        }
    });
    return waiting;
}

void Session::readLog(std::optional<SideId> reader, std::optional<int> last,
                      const std::function<void(const LogEntry&)>& take) {
    read([&] {
        const Scale scale = db::loadScale(*database_);
        // A side's entries are counted from the start, so that their numbers tell it nothing of the others.
        const int first = last && !reader ? journal_->nextNumber() - *last : 1;
        int seen = 0;
        std::deque<LogEntry> newest;
        db::readLog(*database_, first, [&](const db::LoggedAction& logged) {
            LogEntry entry = entryFor(logged, reader, scale);
            if (entry.lines.empty()) {
                return;
            }
            entry.number = reader ? ++seen : logged.number;
            if (!last) {
                take(entry);
                return;
            }
            newest.push_back(std::move(entry));
            if (std::ssize(newest) > *last) {
                newest.pop_front();
            }
        });
        std::ranges::for_each(newest, take);
    });
}

OddsJob Session::odds(const Request& request) {
    OddsJob job;
    read([&] {
        const Action& action = rules_->findAction(request.action);
        const Campaign campaign = loadFor(action, request);
        job = prepareOdds(rules_, campaign, action,
                          resolveArguments(campaign, rules_->game->spec(), action.spec, request));
    });
    return job;
}

Figures Session::outlook(const Request& request) {
    Figures figures;
    read([&] {
        const Action& action = rules_->findAction(request.action);
        const Campaign campaign = loadFor(action, request);
        figures = outlookOf(campaign, action,
                            resolveArguments(campaign, rules_->game->spec(), action.spec, request));
    });
    return figures;
}

Prospects Session::prospects(const std::vector<std::pair<std::string, std::string>>& arguments) {
    Prospects found;
    read([&] {
        const Request request{"deploy", arguments};
        const Action& action = rules_->findAction(request.action);
        const Campaign campaign = load();
        found = prospectsOf(campaign, *rules_->game,
                            resolveArguments(campaign, rules_->game->spec(), action.spec, request));
    });
    return found;
}

void Session::rehearse(const Request& request) {
    read([&] {
        const Action& action = rules_->findAction(request.action);
        const Campaign campaign = loadFor(action, request);
        const Arguments arguments = resolveArguments(campaign, rules_->game->spec(), action.spec, request);
        perform(*rules_, campaign, {action.spec.name, arguments, request.force}, {});
    });
}

std::map<std::string, std::string> Session::fieldsOf(Parameter::Kind kind, int id) {
    std::map<std::string, std::string> texts;
    read([&] {
        const Campaign campaign = load();
        const Editor& editor = editorFor(kind);
        const Values values = editor.read(campaign, *rules_->game, {id});
        for (const Parameter& field : editor.fields(rules_->game->spec())) {
            const Value* value = values.find(field.name);
            texts[field.name] = value != nullptr ? writeArgument(campaign, field, *value) : "";
        }
    });
    return texts;
}

std::vector<std::string> Session::check() {
    std::vector<std::string> faults;
    read([&] {
        faults = db::structuralFaults(*database_);
        if (!faults.empty()) {
            return;
        }
        const Campaign campaign = db::loadCampaign(*database_);
        if (const std::optional<std::string> danger = dangerIn(campaign, rules_->game->spec())) {
            faults.push_back("The rules cannot be run on it: " + *danger + ".");
            return;
        }
        faults = faultsIn(campaign, *rules_->game);
        std::ranges::copy(journal_->faults(), std::back_inserter(faults));
        if (const std::optional<Script> script = db::loadPending(*database_);
            script && !replay(*rules_, campaign, *script).question) {
            faults.push_back("The pending '" + script->action +
                             "' cannot go on as it was begun. Restart it or cancel it.");
        }
    });
    return faults;
}

}  // namespace adjutant
