#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/corrections.h"
#include "campaign/edit/editing.h"
#include "campaign/state/names.h"
#include "db/campaign_rows.h"
#include "db/journal.h"
#include "db/log_store.h"
#include "db/touched.h"
#include "session/perform.h"
#include "session/session.h"

namespace adjutant {

// A correction winds the file back by its journal, takes each action again, and rewrites the history to
// match.
namespace {

/// Ends a transaction that must leave no trace.
struct Unwritten : std::exception {};

struct PastAction {
    db::Step step;
    std::vector<db::Change> changes;
    std::vector<Event> events;
    std::optional<Deed> deed;
};

/// From that one on, but for earlier corrections, whose work is in the others.
std::vector<PastAction> actionsFrom(const File& file, int first) {
    const int last = file.journal.nextNumber() - 1;
    if (first < 1 || first > last) {
        throw Refusal(
            fmt::format("There is no action {}. Give a number from the log, up to {}.", first, last));
    }
    std::vector<PastAction> actions;
    for (int number = first; number <= last; ++number) {
        const db::Step step = file.journal.step(number).value_or(db::Step{});
        if (step.corrects && number == first) {
            throw Refusal(fmt::format("Action {} is itself a correction. Correct action {} again.", first,
                                      *step.corrects));
        }
        if (!step.corrects) {
            actions.push_back({step, file.journal.changesOf(number), db::eventsOf(file.database, number),
                               file.journal.deedOf(number)});
        }
    }
    if (!actions.front().deed) {
        throw Refusal(
            fmt::format("Action {} ({}) is an import, an edit or the work of an earlier release, so it has "
                        "no dice or answers to take again. Undo it, or set things right by a ruling.",
                        first, actions.front().step.summary));
    }
    return actions;
}

/// Dice that were thrown stay thrown, and an id that was given out is never given again.
void keepCounts(Campaign& after, const Campaign& before, const std::vector<db::Change>& changes) {
    after.diceStreams = before.diceStreams;
    for (const db::Change& change : changes) {
        const bool isCount = change.after && change.after->size() == 2;
        const auto* name = isCount ? std::get_if<std::string>(&change.after->front()) : nullptr;
        const auto* count = isCount ? std::get_if<std::int64_t>(&change.after->back()) : nullptr;
        if (name == nullptr || count == nullptr) {
            continue;
        }
        if (change.table == "dice_streams") {
            after.diceStreams.put({*name, *count});
        } else if (change.table == "counters") {
            after.counters[*name] = std::max(after.counters[*name], db::soundNumber(*count, "last"));
        }
    }
}

std::string describeChange(const Campaign& campaign, const ActionSpec& action, const Arguments& old,
                           const Arguments& now) {
    std::vector<std::string> changes;
    const auto textOf = [&](const Parameter& parameter, const Arguments& arguments) {
        std::vector<std::string> texts;
        const std::vector<Value> values = arguments.all(parameter.name);
        for (const auto& [key, typed] : typedArguments(campaign, {.parameters = {parameter}}, arguments)) {
            const Value& value = values.at(texts.size());
            const bool isTag = parameter.kind == Parameter::Kind::Unit && std::holds_alternative<int>(value);
            texts.push_back(isTag ? typed + " " + writeArgument(campaign, parameter, value) : typed);
        }
        return listOf(texts, "and");
    };
    for (const Parameter& parameter : action.parameters) {
        const std::string was = textOf(parameter, old);
        if (const std::string is = textOf(parameter, now); was != is) {
            changes.push_back(is.empty() ? "without " + parameter.name
                                         : parameter.name + " " + is + (was.empty() ? "" : ", not " + was));
        }
    }
    return join(changes, "; ");
}

/// A throw for one unit that was meant for another is that one's.
void passThrowsOn(std::vector<Answered>& answers, const ActionSpec& action, const Arguments& old,
                  const Arguments& now) {
    std::map<UnitId, UnitId> meant;
    for (const Parameter& parameter : action.parameters) {
        const auto was = old.findId<UnitId>(parameter.name);
        if (const auto is = now.findId<UnitId>(parameter.name);
            parameter.kind == Parameter::Kind::Unit && !parameter.repeatable && was && is) {
            meant[*was] = *is;
        }
    }
    for (Answered& answer : answers) {
        if (answer.about.unit && meant.contains(*answer.about.unit)) {
            answer.about.unit = meant.at(*answer.about.unit);
        }
    }
}

/// Changes the deed, and says how.
std::string revise(const State& state, PastAction& past, const Correction& correction) {
    Deed& deed = past.deed.value();
    const bool wasStruck = std::exchange(deed.struck, correction.strike);
    if (correction.strike) {
        return wasStruck ? "" : "struck out";
    }
    const ActionSpec& action = state.rules->findAction(past.step.action).spec;
    const GameSpec& game = state.game().spec();
    Request request{.action = action.name,
                    .arguments = typedArguments(state.campaign, action, deed.arguments)};
    std::set<std::string> named;
    for (const auto& [key, text] : correction.arguments) {
        const Parameter& parameter = findParameter(action.parameters, key, game, action.name + " argument");
        if (named.insert(parameter.name).second) {
            std::erase_if(request.arguments, [&](const auto& each) { return each.first == parameter.name; });
        }
        if (!tidy(text).empty() || parameter.clearable) {
            request.arguments.emplace_back(parameter.name, text);
        }
    }
    Values values = named.empty() ? deed.arguments.values()
                                  : resolveArguments(state.campaign, game, action, request).values();
    for (const Parameter& fact : action.parameters) {
        // A fact that was left out was a no.
        if (fact.kind == Parameter::Kind::YesNo && fact.need == Parameter::Need::Optional &&
            !deed.arguments.number(fact.name) && !values.get(Key<bool>{fact.name}) &&
            state.rules->findAction(action.name).local) {
            values.erase(fact.name);
        }
    }
    const Arguments now(values);
    const std::string change = describeChange(state.campaign, action, deed.arguments, now);
    if (!change.empty()) {
        passThrowsOn(deed.answers, action, deed.arguments, now);
        deed.arguments = now;
    }
    return change.empty() && wasStruck ? "put back" : change;
}

class Replay {
public:
    Replay(State& state, const File& file, const Correction& correction,
           std::function<void(const std::vector<db::Change>&)> write)
        : state_(state), file_(file), correction_(correction), write_(std::move(write)) {}

    /// Returns how the first action is changed. Nothing if it is not.
    std::string run(std::vector<PastAction>& actions) {
        std::vector<db::Change> backwards;
        for (const PastAction& past : actions) {
            std::ranges::copy(past.changes, std::back_inserter(backwards));
        }
        write_(db::reversed(std::move(backwards)));
        change_ = revise(state_, actions.front(), correction_);
        for (PastAction& past : actions) {
            try {
                takeAgain(past);
            } catch (const Refusal& refusal) {
                refuse(past, refusal);
            }
        }
        return change_;
    }

    std::vector<Event> notes;
    std::vector<std::string> warnings;

private:
    [[noreturn]] void refuse(const PastAction& past, const Refusal& cause) const {
        const auto* rule = dynamic_cast<const AgainstTheRules*>(&cause);
        const std::string why = past.step.number == correction_.number
                                    ? cause.what()
                                    : fmt::format(
                                          "Action {} ({}) could no longer stand. {} Nothing was changed. "
                                          "Correct that one or strike it out first.",
                                          past.step.number, past.step.summary, cause.what());
        if (rule != nullptr) {
            throw AgainstTheRules(why, rule->rule());
        }
        throw Refusal(why);
    }

    void takeAgain(PastAction& past) {
        if (!past.deed) {
            const std::optional<std::vector<db::Change>> changes = file_.journal.rebased(past.changes);
            if (!changes) {
                throw Refusal("It changed something that is now different.");
            }
            past.changes = *changes;
            write_(past.changes);
            return;
        }
        const bool wasSeen = std::ranges::count(past.events, Audience::Table, &Event::audience) > 0;
        Campaign after = state_.campaign;
        past.events.clear();
        if (!past.deed->struck) {
            after = performAgain(past);
        }
        if (past.step.number == correction_.number && !change_.empty()) {
            past.deed->change = past.deed->struck ? past.step.summary : change_;
        }
        if (!past.deed->change.empty()) {
            past.events.push_back({.kind = past.deed->struck ? "struck-out" : "corrected",
                                   .audience = wasSeen ? Audience::Table : Audience::Owner});
            past.events.push_back({.kind = "corrected-how",
                                   .values = {{"change", past.deed->change}},
                                   .audience = Audience::Owner});
        }
        keepCounts(after, state_.campaign, past.changes);
        past.changes = db::changesBetween(file_.journal, state_.campaign, after);
        file_.journal.apply(past.changes);
        state_.campaign = std::move(after);
    }

    Campaign performAgain(PastAction& past) {
        Deed& deed = past.deed.value();
        const bool isFirst = past.step.number == correction_.number;
        Recollection recollection(deed.answers);
        const Performance done =
            perform(*state_.rules, state_.campaign,
                    {.action = past.step.action,
                     .arguments = deed.arguments,
                     .forced = deed.forced || correction_.force,
                     .given = isFirst ? correction_.given : Given{}},
                    {.unanswered = Unanswered::Default,
                     .recollection = &recollection,
                     .dice = Dice(state_.campaign.seed,
                                  fmt::format("correction-{}-{}", past.step.number, deed.answers.size()))});
        std::vector<Answered> answers = done.answers;
        std::ranges::copy(recollection.unused(), std::back_inserter(answers));
        if (isFirst && correction_.given != Given{} && answers != deed.answers) {
            change_ += change_.empty() ? "other dice or cards" : "; other dice or cards";
        }
        deed.answers = std::move(answers);
        deed.forced = deed.forced || std::ranges::count(done.events, "ruling", &Event::kind) > 0;
        if (!recollection.assumed().empty()) {
            notes.push_back({.kind = "assumed",
                             .values = {{"number", past.step.number}, {"keys", join(recollection.assumed())}},
                             .audience = Audience::Owner});
        }
        std::ranges::copy(done.warnings, std::back_inserter(warnings));
        const db::Step old = std::exchange(past.step, stepOf(*state_.rules, state_.campaign, done));
        past.step.number = old.number;
        past.step.stamp = old.stamp;
        past.events = done.events;
        return done.campaign;
    }

    State& state_;
    const File& file_;
    const Correction& correction_;
    std::function<void(const std::vector<db::Change>&)> write_;
    std::string change_;
};

std::vector<Event> eventsIn(const std::vector<PastAction>& actions) {
    std::vector<Event> events;
    for (const PastAction& past : actions) {
        std::ranges::copy(past.events, std::back_inserter(events));
    }
    return events;
}

std::vector<db::Change> rewritingOf(db::Journal& journal, const std::vector<PastAction>& actions) {
    std::vector<db::Change> changes;
    for (const PastAction& past : actions) {
        std::ranges::move(journal.rewriting(past.step, past.changes, past.events, past.deed),
                          std::back_inserter(changes));
    }
    return changes;
}

}  // namespace

Outcome Session::correct(const Correction& correction) {
    Outcome outcome;
    try {
        write([&](State& state, const File& file) {
            requireFree(state, replayAll(state), remits::setUp, std::nullopt, {});
            const Campaign present = state.campaign;
            std::vector<PastAction> actions = actionsFrom(file, correction.number);
            const db::Step first = actions.front().step;
            const std::vector<Event> told = eventsIn(actions);
            Replay replay(state, file, correction, [&](const std::vector<db::Change>& changes) {
                file.journal.apply(changes);
                db::Touched touched;
                touched.add(changes);
                reload(state, file, touched);
            });
            const std::string change = replay.run(actions);
            outcome = {
                .done = LogEntry{.action = "correct",
                                 .lines = {{Tone::Note,
                                            fmt::format("Action {} was already so. Nothing has changed.",
                                                        first.number)}}},
                .warnings = replay.warnings};
            if (change.empty() && rewritingOf(file.journal, actions).empty()) {
                throw Unwritten{};
            }

            const BattleState* battle = first.battle ? state.campaign.battles.find(*first.battle) : nullptr;
            std::vector<Event> events{
                {.kind = "correction",
                 .audience = std::ranges::count(actions.front().events, Audience::Table, &Event::audience) > 0
                                 ? Audience::Table
                                 : Audience::Owner},
                {.kind = "correction-of",
                 .values = {{"number", first.number},
                            {"summary", first.summary},
                            {"change", change.empty() ? "taken again" : change}},
                 .audience = Audience::Owner}};
            std::ranges::copy(replay.notes, std::back_inserter(events));
            std::ranges::move(amendsBetween({present, told}, {state.campaign, eventsIn(actions)},
                                            state.game(), state.rules->phrases,
                                            battle != nullptr ? std::optional(battle->place) : std::nullopt),
                              std::back_inserter(events));
            outcome.done = entryFor(Performance{.campaign = state.campaign,
                                                .script = {.action = "correct"},
                                                .events = events,
                                                .battle = first.battle},
                                    {}, state.rules->phrases);
            if (correction.dryRun) {
                throw Unwritten{};
            }

            std::vector<db::Change> changes = db::changesBetween(file.journal, present, state.campaign);
            file.journal.apply(db::reversed(changes));
            for (PastAction& past : actions) {
                past.step.stamp = 0;  // each now leads to another state than it did
            }
            std::ranges::move(rewritingOf(file.journal, actions), std::back_inserter(changes));
            db::Step step{
                .action = "correct", .summary = "Correct: " + first.summary, .corrects = first.number};
            if (battle != nullptr) {
                step.battle = battle->id;
                step.bound = battle->bound;
                step.present = first.present;
            }
            outcome.done->number = file.journal.commit(step, changes, events);
        });
    } catch (const Unwritten&) {
        return outcome;
    }
    return outcome;
}

}  // namespace adjutant
