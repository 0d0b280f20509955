#include "cli/self_description.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/paths.h"
#include "exchange/armies/samples.h"
#include "model/parameters.h"
#include "reports/catalogue.h"
#include "rules/games.h"
#include "session/about.h"
#include "session/session.h"

namespace adjutant::cli {
namespace {

using Words = std::vector<std::string>;

/// For the start of a line, where a full stop or an apostrophe would begin a request.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        if (letter == '-' || letter == '\\') {
            escaped += letter == '-' ? "\\-" : "\\e";
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::string describe(const CommandHelp& command) {
    std::string usage = command.name;
    std::string options;
    for (const OptionHelp& option : command.options) {
        if (option.isArgument()) {
            usage += option.required ? " " + option.name : " [" + option.name + "]";
        }
        if (option.name != "FILE" && option.name != "--json") {
            options += fmt::format(".TP\n.B {}{}\n{}.\n", roff(option.name),
                                   option.takesValue && !option.isArgument() ? " \\fIVALUE\\fR" : "",
                                   roff(option.help));
        }
    }
    return fmt::format(".SS {}\n{}.\n{}", roff(usage), roff(command.help), options);
}

template <class Items, class Name>
Words namesBy(const Items& items, Name name) {
    Words names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return names;
}

Words actionWords(const Words& words) {
    try {
        const std::shared_ptr<const LoadedRules> rules = Session(pathOf(words[1])).rules();
        if (words.size() == 3) {
            return namesBy(rules->actions, [](const Action& action) { return action.spec.name; });
        }
        return namesBy(rules->findAction(words[2]).spec.parameters,
                       [](const Parameter& parameter) { return parameter.name + "="; });
    } catch (const Refusal&) {
        return {};
    }
}

Words candidates(const std::vector<CommandHelp>& commands, const Words& words) {
    if (words.size() == 1) {
        return namesBy(commands, &CommandHelp::name);
    }
    const auto command = std::ranges::find(commands, words.front(), &CommandHelp::name);
    const std::string& previous = words[words.size() - 2];
    if (command == commands.end()) {
        return {};
    }
    if (words.back().starts_with('-')) {
        return namesBy(command->options, &OptionHelp::name);
    }
    if (previous == "--sample" || previous == "--rules") {
        return previous == "--sample" ? namesBy(samples(), &Sample::name) : gamesAndStarters();
    }
    if (words.size() == 3 && command->name == "print") {
        return namesBy(reports::catalogue(), &reports::Report::id);
    }
    const bool acts = command->name == "do" || command->name == "odds";
    return acts && words.size() > 2 && !previous.starts_with('-') ? actionWords(words) : Words{};
}

}  // namespace

std::string manualPage(const std::vector<CommandHelp>& commands) {
    std::string page = fmt::format(R"(.TH ADJUTANT 1 "" "{}"
.SH NAME
adjutant, adjutant\-gui \- the referee's assistant for wargames with miniatures
.SH SYNOPSIS
.B adjutant
.I COMMAND
.RI [ ARGUMENT " ...]"
.br
.B adjutant\-gui
.RI [ FILE ]
.SH DESCRIPTION
Adjutant keeps the armies, draws the cards, rolls the dice, applies the rules and prints the data sheets.
.B adjutant\-gui
opens its window.
FILE is a campaign, in which each move is saved as it is made.
Every command takes
.BR \-\-json .
.SH COMMANDS
)",
                                   versionLine());
    for (const CommandHelp& command : commands) {
        page += describe(command);
    }
    return page + R"(.SH EXIT STATUS
0 if it was done, 1 if it was refused and nothing has changed, 2 if the call itself was wrong, and 3 if it was
done but its output could not be written.
.SH SEE ALSO
The manual, under Help in the window, and in
.IR /usr/share/doc/adjutant .
)";
}

Words completions(const std::vector<CommandHelp>& commands, const Words& words) {
    Words found = words.empty() ? Words{} : candidates(commands, words);
    std::erase_if(found, [&](const std::string& word) { return !word.starts_with(words.back()); });
    return found;
}

}  // namespace adjutant::cli
