#include <ostream>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/calls.h"
#include "cli/terminal.h"
#include "cli/text_output.h"

namespace adjutant::cli {
namespace {

void report(const Call& call, const Outcome& outcome) {
    warn(call, outcome.warnings);
    reply(call, toJson(outcome),
          outcome.done ? toText(outcome.done->lines) : toText(outcome.pending.value_or(Pending{})));
}

Which whichOf(const Call& call, const Session& session) {
    return {seatOf(call, session), placeOf(call, session), call.question};
}

void playAutomatically(const Call& call, Session& session) {
    Json entries = Json::array();
    // A war with no rule of victory would never end.
    constexpr int mostTurns = 100;
    const int lastTurn = session.state().campaign.war.turn + mostTurns;
    for (bool over = false; !over;) {
        const LogEntry entry = session.playOneMove();
        const War war = session.state().campaign.war;
        over = war.isOn() ? war.step == War::Step::Over || war.turn >= lastTurn
                          : entry.action == session.rules()->actionThat(Remit::Role::Ends).spec.name;
        if (call.json) {
            entries.push_back(toJson(entry));
        } else {
            call.console.out << toText(entry.lines);
        }
    }
    const Json shown = toJson(session.look());
    Json result = shown["war"].is_null() ? shown["battles_ended"].back() : shown["war"];
    result["entries"] = entries;
    reply(call, result, "");
}

}  // namespace

void doAction(const Call& call) {
    Session session = openSession(call);
    const Request request = requestOf(call, session);
    const Outcome outcome = session.act(request);
    if (outcome.pending && !call.wait && request.unanswered == Unanswered::Wait) {
        Terminal(call, session, request.seat).seeThrough(outcome);
    } else {
        report(call, outcome);
    }
}

void answerQuestion(const Call& call) {
    Session session = openSession(call);
    report(call, session.answer(join(call.pairs, " "), whichOf(call, session),
                                call.automatic ? Unanswered::Default : Unanswered::Wait));
}

void stepBack(const Call& call) {
    Session session = openSession(call);
    const std::optional<Pending> pending = session.back(whichOf(call, session));
    reply(call, toJson(Outcome{.pending = pending}),
          pending ? toText(*pending) : "There was no answer to take back, so the action is cancelled.\n");
}

void cancelAction(const Call& call) {
    Session session = openSession(call);
    const std::string summary = session.cancel(whichOf(call, session));
    reply(call, {{"cancelled", summary}}, fmt::format("Cancelled: {}.\n", summary));
}

void restartAction(const Call& call) {
    Session session = openSession(call);
    report(call, session.restart(placeOf(call, session)));
}

void correct(const Call& call) {
    Session session = openSession(call);
    const Request request = requestOf(call, session);
    const Outcome outcome = session.correct(
        {call.number, request.arguments, request.given, call.strike, call.force, call.dryRun});
    report(call, outcome);
    call.console.err << (call.dryRun ? "That is what it would do. Nothing was changed.\n" : "");
}

void rematch(const Call& call) {
    Call asAction = call;
    asAction.subject = "rematch";
    if (call.place) {
        asAction.pairs = {"place=" + *call.place};
    }
    doAction(asAction);
}

void undo(const Call& call) {
    Session session = openSession(call);
    const std::string summary = session.undo({placeOf(call, session)});
    reply(call, {{"undone", summary}}, fmt::format("Undone. {}.\n", summary));
}

void redo(const Call& call) {
    Session session = openSession(call);
    const std::string summary = session.redo({placeOf(call, session)});
    reply(call, {{"redone", summary}}, fmt::format("Redone. {}.\n", summary));
}

void play(const Call& call) {
    Session session = openSession(call);
    if (call.automatic) {
        playAutomatically(call, session);
    } else {
        Terminal(call, session).referee();
    }
}

}  // namespace adjutant::cli
