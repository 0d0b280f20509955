#include "session/waiting.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/finding.h"

namespace adjutant {
namespace {

/// A waiting action that this release refuses outright is out of step too.
Performance replay(const State& state, const Script& script) {
    const auto outOfStep = [&] {
        return Performance{
            .campaign = state.campaign,
            .script = script,
            .table = tableOf(state.campaign, state.rules->findAction(script.action), script.arguments),
            .outOfStep = true};
    };
    try {
        Performance sofar = perform(*state.rules, state.campaign, script);
        return sofar.questions.empty() ? outOfStep() : std::move(sofar);
    } catch (const Refusal&) {
        return outOfStep();
    }
}

bool mayAnswer(const Performance& sofar, const Seat& seat) {
    return std::ranges::any_of(sofar.questions,
                               [&](const Prompt& each) { return seat.speaksFor(each.seat()); });
}

std::string whereIs(const State& state, const Performance& sofar) {
    return sofar.table && state.campaign.places.size() > 1 ? " at " + state.campaign.nameOf(*sofar.table)
                                                           : "";
}

[[noreturn]] void refuseToWait(const State& state, const Performance& sofar, const Seat& seat,
                               std::string_view why) {
    if (!concerns(state, sofar, seat)) {
        throw Refusal("Another action is still waiting for an answer. Try again when it is finished.");
    }
    throw Refusal(fmt::format(
        "'{}' is still waiting for an answer{}{}. {}", sofar.script.action, whereIs(state, sofar), why,
        seat.isReferee() ? "Answer it or cancel it first." : "Try again when it is finished."));
}

bool isAsItWas(const Performance& before, const Performance& now) {
    const auto sameQuestion = [](const Prompt& one, const Prompt& other) {
        return std::tie(one.key, one.side, one.text, one.hint) ==
                   std::tie(other.key, other.side, other.text, other.hint) &&
               std::ranges::equal(one.options, other.options, {}, &Option::word, &Option::word);
    };
    return before.outOfStep || (before.table == now.table && before.events == now.events &&
                                std::ranges::equal(before.questions, now.questions, sameQuestion));
}

std::ptrdiff_t newsOfOthers(const State& state, const Performance& sofar, SideId side) {
    return std::ranges::count_if(entryFor(sofar, {side}, state.rules->phrases).events,
                                 [&](const Event& event) { return event.about.side != side; });
}

}  // namespace

std::vector<Performance> replayAll(const State& state) {
    std::vector<Performance> waiting;
    waiting.reserve(state.scripts.size());
    for (const Script& script : state.scripts) {
        waiting.push_back(replay(state, script));
    }
    return waiting;
}

bool concerns(const State& state, const Performance& sofar, const Seat& seat) {
    return seat.isReferee() || sofar.script.by.side == seat.side ||
           std::ranges::count(sofar.script.asked, seat.side, &Asked::side) > 0 ||
           !entryFor(sofar, seat, state.rules->phrases).events.empty();
}

Pending pendingFor(const State& state, const Performance& sofar, const Seat& seat) {
    const Script& script = sofar.script;
    Pending pending{.summary = summarise(sofar.campaign, state.rules->findAction(script.action).spec,
                                         script.arguments, seat.side),
                    .entry = entryFor(sofar, seat, state.rules->phrases),
                    .place = sofar.table,
                    .placeName = sofar.table ? state.campaign.nameOf(*sofar.table) : ""};
    for (const Asked& asked : script.asked) {
        pending.answersGiven += asked.answer && seat.speaksFor({asked.side}) ? 1 : 0;
    }
    for (Prompt question : sofar.questions) {
        // A new question has its number only once it has been saved.
        question.id = idOf(*std::ranges::find_if(
            script.asked, [&](const Asked& asked) { return !asked.answer && asked.side == question.side; }));
        if (seat.speaksFor(question.seat())) {
            pending.questions.push_back(seat.isReferee() ? withoutSecrets(question) : question);
        }
    }
    if (!pending.questions.empty()) {
        pending.question = pending.questions.front();
    } else if (!sofar.questions.empty()) {
        const auto own = std::ranges::find(sofar.questions, seat.side, &Prompt::side);
        pending.question = waitingFor(own != sofar.questions.end() ? *own : sofar.questions.front(), seat);
    }
    return pending;
}

std::optional<Prompt> questionAsAsked(const State& state, const std::string& id) {
    for (const Performance& sofar : replayAll(state)) {
        if (const auto found = std::ranges::find(sofar.questions, id, &Prompt::id);
            found != sofar.questions.end()) {
            return *found;
        }
    }
    return std::nullopt;
}

const Performance& pick(const State& state, const std::vector<Performance>& waiting, const Which& which) {
    std::vector<const Performance*> meant;
    for (const Performance& sofar : waiting) {
        const bool asks = std::ranges::any_of(sofar.questions, [&](const Prompt& each) {
            return each.id == which.question && which.seat.speaksFor({each.side});
        });
        if (concerns(state, sofar, which.seat) && (!which.place || sofar.table == which.place) &&
            (which.question.empty() || asks)) {
            meant.push_back(&sofar);
        }
    }
    if (meant.empty() && !which.question.empty()) {
        throw OutOfDate(fmt::format(
            "The question '{}' is no longer open, so nothing was done. Look at what is being asked now.",
            tidy(which.question)));
    }
    if (meant.empty()) {
        throw Refusal(fmt::format("No action is waiting for an answer{}.",
                                  which.place ? " at " + state.campaign.nameOf(*which.place) : ""));
    }
    const auto isHis = [&](const Performance* sofar) { return mayAnswer(*sofar, which.seat); };
    if (!which.seat.isReferee() && std::ranges::any_of(meant, isHis)) {
        std::erase_if(meant, std::not_fn(isHis));
    }
    // One for the whole campaign has no place to be picked by, and holds up all the rest.
    if (const auto whole = std::ranges::find(meant, std::optional<PlaceId>(), &Performance::table);
        whole != meant.end()) {
        return **whole;
    }
    if (std::ranges::count(meant, meant.front()->table, &Performance::table) < std::ssize(meant)) {
        std::vector<std::string> places(meant.size());
        std::ranges::transform(meant, places.begin(), [&](const Performance* sofar) {
            return state.campaign.nameOf(*sofar->table);
        });
        throw Refusal(
            fmt::format("Actions are waiting at {}. Say which with --place.", listOf(places, "and")));
    }
    return *meant.front();
}

void refuseOutOfStep(const Script& script) {
    throw Refusal(
        fmt::format("'{}' was begun by another release of Adjutant, which asked different questions. "
                    "Restart it or cancel it.",
                    script.action));
}

const Prompt& questionFor(const State& state, const Performance& sofar, const Which& which) {
    if (sofar.outOfStep) {
        refuseOutOfStep(sofar.script);
    }
    const auto meant = std::ranges::find_if(sofar.questions, [&](const Prompt& each) {
        return which.question.empty() ? which.seat.speaksFor({each.side}) : each.id == which.question;
    });
    if (meant == sofar.questions.end() || !which.seat.speaksFor(meant->seat())) {
        const Seat asked =
            meant != sofar.questions.end() ? meant->seat() : Seat{sofar.questions.front().side};
        throw NotYours(fmt::format("That question is for {} to answer. Wait until you are asked.",
                                   nameOf(asked, state.campaign)));
    }
    return *meant;
}

void requireFree(const State& state, const std::vector<Performance>& waiting, const Remit& remit,
                 std::optional<PlaceId> table, const Seat& seat) {
    for (const Performance& sofar : waiting) {
        const Seat& other = sofar.script.by;
        const bool eachForHimself =
            seat.side && other.side && seat.side != other.side && remit.role == Remit::Role::Prepares &&
            state.rules->findAction(sofar.script.action).remit.role == Remit::Role::Prepares;
        if (!eachForHimself && (remit.scope == Remit::Scope::SetUp || !sofar.table || sofar.table == table)) {
            refuseToWait(state, sofar, seat, "");
        }
    }
}

void requireUndisturbed(const State& after, const std::vector<Performance>& waiting, const Seat& seat) {
    for (const Performance& sofar : waiting) {
        if (!isAsItWas(sofar, replay(after, sofar.script))) {
            refuseToWait(after, sofar, seat, ", and this would change what has happened in it");
        }
    }
}

std::optional<Script> withoutLastAnswer(const State& state, const Performance& sofar, const Seat& seat) {
    Script script = sofar.script;
    const auto last = std::ranges::find_if(
        script.asked.rbegin(), script.asked.rend(),
        [&](const Asked& asked) { return asked.answer && seat.speaksFor({asked.side}); });
    if (last == script.asked.rend()) {
        return std::nullopt;
    }
    last->answer.reset();
    last->number = 0;
    if (seat.isReferee()) {
        return script;
    }
    const Performance earlier = replay(state, script);
    if (earlier.outOfStep || earlier.diceUsed != sofar.diceUsed ||
        newsOfOthers(state, earlier, *seat.side) != newsOfOthers(state, sofar, *seat.side)) {
        throw NotYours(
            "Play has gone on since your last answer, so only the referee can take it back. Ask him.");
    }
    if (!mayAnswer(earlier, seat)) {
        throw NotYours(
            "Your side's last answer was another player's. Ask him, or the referee, to take it back.");
    }
    return script;
}

void requireMayCancel(const State& state, const Performance& sofar, const Seat& seat) {
    const Script& script = sofar.script;
    if (!seat.speaksFor(script.by)) {
        const Seat owner = script.by.side == seat.side ? script.by : Seat{script.by.side};
        throw NotYours(
            fmt::format("It was {} who began that action, so you cannot cancel it. Ask the referee.",
                        nameOf(owner, state.campaign)));
    }
    const auto isAnothers = [&](const Asked& asked) { return asked.answer && asked.side != seat.side; };
    if (!seat.isReferee() && (sofar.diceUsed > 0 || newsOfOthers(state, sofar, *seat.side) > 0 ||
                              std::ranges::any_of(script.asked, isAnothers))) {
        throw NotYours(
            "That action has shown you a throw or something of the enemy's, so only the referee can cancel "
            "it now. Ask him.");
    }
}

}  // namespace adjutant
