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

void playAutomatically(const Call& call, Session& session) {
    Json entries = Json::array();
    for (bool over = false; !over;) {
        const LogEntry entry = session.playOneMove();
        over = entry.action == "end";
        if (call.json) {
            entries.push_back(toJson(entry));
        } else {
            call.console.out << toText(entry.lines);
        }
    }
    Json result = toJson(session.look())["battles_ended"].back();
    result["entries"] = entries;
    reply(call, result, "");
}

}  // namespace

void doAction(const Call& call) {
    Session session = openSession(call);
    const Outcome outcome = session.act(requestOf(call));
    if (outcome.pending && !call.wait) {
        Terminal(call, session).seeThrough(outcome);
    } else {
        report(call, outcome);
    }
}

void answerQuestion(const Call& call) {
    report(call, openSession(call).answer(join(call.pairs, " "),
                                          call.automatic ? Unanswered::Default : Unanswered::Wait));
}

void stepBack(const Call& call) {
    const std::optional<Pending> pending = openSession(call).back();
    reply(call, toJson(Outcome{.pending = pending}),
          pending ? toText(*pending) : "There was no answer to take back, so the action is cancelled.\n");
}

void cancelAction(const Call& call) {
    const std::string summary = openSession(call).cancel();
    reply(call, {{"cancelled", summary}}, fmt::format("Cancelled: {}.\n", summary));
}

void restartAction(const Call& call) {
    report(call, openSession(call).restart());
}

void undo(const Call& call) {
    const std::string summary = openSession(call).undo();
    reply(call, {{"undone", summary}}, fmt::format("Undone. {}.\n", summary));
}

void redo(const Call& call) {
    const std::string summary = openSession(call).redo();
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
