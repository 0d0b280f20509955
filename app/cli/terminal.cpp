#include "cli/terminal.h"

#include <istream>
#include <ostream>

#include <fmt/format.h>

#include "base/direction.h"
#include "base/text.h"
#include "campaign/state/names.h"
#include "cli/board_output.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "db/unusable_file.h"
#include "session/command_bar.h"
#include "session/queries/log.h"
#include "session/queries/odds_report.h"

namespace adjutant::cli {
namespace {

constexpr std::string_view clearScreen = "\x1b[2J\x1b[3J\x1b[H";

std::string helpFor(const LoadedRules& rules) {
    std::string text =
        "Enter alone moves the battle on. Name units by their tags: 'f r3 p1 8' is a volley at 8.\n"
        "Tags alone do what the card or phase allows. End a command with ! to overrule a rule.\n"
        "Also: show, log, odds COMMAND, undo, redo, table NAME, quit. At a question: back, cancel, table "
        "NAME.\n";
    if (rules.game->board() != nullptr) {
        text += "'board' shows the board, and 'board TAG' what that unit can do. 'ro3 c5' moves a unit.\n";
    }
    for (const Action& action : rules.actions) {
        text += fmt::format("  {:<15} {}\n", action.spec.name, action.spec.help);
    }
    return text;
}

}  // namespace

void Terminal::say(const std::string& text) const {
    // With --json the standard output holds only JSON, one line for each action.
    (call_.json ? call_.console.err : call_.console.out) << withNamesIsolated(text) << std::flush;
}

std::optional<std::string> Terminal::readLine(const std::string& prompt) {
    say(call_.console.interactive ? prompt : "");
    std::string line;
    finished_ = !std::getline(call_.console.in, line) || fold(line) == "quit" || fold(line) == "exit";
    return finished_ ? std::nullopt : std::optional(tidy(line));
}

void Terminal::showNewLines(const std::vector<Line>& lines) {
    const auto fresh = std::ranges::mismatch(lines, shown_).in1;
    say(toText(std::vector(fresh, lines.end())));
    shown_ = lines;
}

std::optional<std::string> Terminal::askFor(const Pending& pending) {
    if (!pending.question) {
        say("Another release began this action. Press Enter to restart it, or type cancel.\n");
        return readLine("? ");
    }
    const Prompt& question = *pending.question;
    if (!question.secret || !seat_.isReferee()) {
        say(toText(question));
        return readLine("? ");
    }
    const bool handOver = call_.console.interactive;
    if (handOver) {
        const auto word = readLine(fmt::format(
            "Only {} may look. Press Enter when the others have turned away. ", question.sideName));
        if (!word || !word->empty()) {
            return word;
        }
    }
    say(toText(questionAsAsked(session_.state(), question.id).value_or(question)));
    const std::optional<std::string> answer = readLine("? ");
    if (handOver) {
        say(std::string(clearScreen) + toText(shown_));
    }
    return answer;
}

void Terminal::goTo(const std::string& table) {
    table_ = findPlace(session_.state().campaign, table);
}

Outcome Terminal::take(const std::string& answer, const Pending& pending) {
    const Which which{seat_, pending.place, pending.question.value_or(Prompt{}).id};
    if (fold(answer) == "cancel") {
        session_.cancel(which);
        return {};
    }
    if (fold(answer) == "back") {
        return {.pending = session_.back(which)};
    }
    return pending.question ? session_.answer(answer, which) : session_.restart(pending.place);
}

void Terminal::seeThrough(Outcome outcome) {
    constexpr std::string_view changeTable = "table ";
    shown_.clear();
    while (outcome.pending) {
        const Pending pending = *outcome.pending;
        showNewLines(pending.entry.lines);
        if (pending.question && !seat_.speaksFor(pending.question->seat())) {
            say(toText(*pending.question));
            return;
        }
        const std::optional<std::string> answer = askFor(pending);
        if (!answer) {
            say("The action is still waiting, and will go on from here.\n");
            return;
        }
        try {
            if (pending.place && seat_.isReferee() && fold(*answer).starts_with(changeTable)) {
                goTo(answer->substr(changeTable.size()));
                return;
            }
            outcome = take(*answer, pending);
        } catch (const Refusal& refusal) {
            call_.console.err << refusal.what() << '\n';
            outcome = {.pending = session_.look({seat_, pending.place}).pending};
        }
    }
    warn(call_, outcome.warnings);
    if (!outcome.done) {
        say("Cancelled.\n");
    } else if (call_.json) {
        call_.console.out << dump(toJson(*outcome.done), -1) << '\n';
    } else {
        showNewLines(outcome.done->lines);
    }
}

void Terminal::obey(const std::string& line, const Snapshot& snapshot) {
    const View& view = snapshot.view;
    const std::size_t space = std::min(line.find(' '), line.size());
    const std::string verb = fold(line.substr(0, space));
    const std::string rest = tidy(line.substr(space));
    const std::shared_ptr<const LoadedRules> rules = session_.rules();
    const CommandReader reader(*rules, view, table_);
    if (verb == "help" || verb == "?") {
        say(helpFor(*rules));
    } else if (verb == "show") {
        say(toText(snapshot));
    } else if (verb == "board") {
        say(lookAtBoard(session_, view, rest, table_).text);
    } else if (verb == "log") {
        constexpr int recent = 10;
        readLog(session_, {}, recent, [&](const LogEntry& entry) { say(numbered(entry)); });
    } else if (verb == "undo") {
        say("Undone. " + session_.undo({snapshot.undo ? snapshot.undo->table : std::nullopt, snapshot.undo}) +
            ".\n");
    } else if (verb == "redo") {
        say("Redone. " + session_.redo({.seen = snapshot.redo}) + ".\n");
    } else if (verb == "odds") {
        say(toText(oddsFor(session_.state(), reader.read(rest).request)(nullptr)));
    } else if (verb == "table") {
        goTo(rest);
    } else {
        seeThrough(session_.act(reader.read(line).request));
    }
}

void Terminal::referee() {
    Snapshot snapshot = session_.look();
    session_.keepShadow();
    say(toText(snapshot) + "Type help for the commands.\n");
    while (!finished_) {
        session_.look({.table = table_}, snapshot);
        const View& view = snapshot.view;
        if (snapshot.pending) {
            seeThrough({.pending = snapshot.pending});
            continue;
        }
        if (table_ && findById(view.places, *table_) == nullptr) {
            table_.reset();
        }
        const BattleView* battle = CommandReader::battleAt(view, table_);
        const std::string prompt =
            battle != nullptr ? headline(view, *battle) : "Press Enter to begin the battle.\n";
        try {
            if (const std::optional<std::string> line = readLine("\n" + prompt + "> ")) {
                obey(*line, snapshot);
            }
        } catch (const UnusableFile&) {
            throw;  // nothing more can be done with it, and the last backup is offered
        } catch (const AgainstTheRules& refusal) {
            call_.console.err << refusal.what() << " To overrule it, end the command with !\n";
        } catch (const Refusal& refusal) {
            call_.console.err << refusal.what() << '\n';
        }
    }
}

}  // namespace adjutant::cli
