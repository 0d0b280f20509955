#include "cli/command_line.h"

#include <map>
#include <ostream>

#include <CLI/CLI.hpp>

#include "base/refusal.h"
#include "cli/commands.h"
#include "cli/self_description.h"
#include "cli/tool_commands.h"
#include "db/unusable_file.h"
#include "reports/catalogue.h"
#include "session/about.h"

namespace adjutant::cli {
namespace {

constexpr int refused = 1;
constexpr int wrongCall = 2;
constexpr int outputLost = 3;

void describeOptions(const CLI::App& command, std::vector<OptionHelp>& options) {
    for (const CLI::Option* option : command.get_options()) {
        if (option != command.get_help_ptr()) {
            options.push_back({option->get_name(), option->get_description(), option->get_expected_max() > 0,
                               option->get_required()});
        }
    }
    for (const CLI::App* group : command.get_subcommands(nullptr)) {
        describeOptions(*group, options);
    }
}

/// Answers the two calls that the package makes, and says whether this was one.
bool describeItself(const CLI::App& app, const std::vector<std::string>& arguments, std::ostream& out) {
    if (arguments.empty() || (arguments.front() != "--man-page" && arguments.front() != "--complete")) {
        return false;
    }
    std::vector<CommandHelp> commands;
    for (const CLI::App* command : app.get_subcommands(nullptr)) {
        commands.push_back({command->get_name(), command->get_description()});
        describeOptions(*command, commands.back().options);
    }
    if (arguments.front() == "--man-page") {
        out << manualPage(commands);
        return true;
    }
    for (const std::string& word : completions(commands, {arguments.begin() + 1, arguments.end()})) {
        out << word << '\n';
    }
    return true;
}

class Grammar {
public:
    explicit Grammar(Call& call) : call_(call) {
        app_.set_version_flag("--version", [] { return versionLine() + "\n" + credits(); });
        app_.require_subcommand(0, 1);
        declareSetUp();
        declareImport();
        declareArmies();
        declareLooking();
        declarePrinting();
        declareActing();
        declareTools();
        declareBackups();
        declarePhones();
    }

    CLI::App& app() { return app_; }

    void noteOptionsGiven() {
        for (const CLI::App* command : app_.get_subcommands()) {
            for (const CLI::Option* option : command->parse_order()) {
                call_.given.insert(option->get_name());
            }
        }
    }

    [[nodiscard]] Handler chosen() const {
        const std::vector<CLI::App*> given = app_.get_subcommands();
        return given.empty() ? nullptr : handlers_.at(given.front());
    }

private:
    CLI::App* plain(const std::string& name, const std::string& help, Handler handler) {
        CLI::App* command = app_.add_subcommand(name, help);
        command->add_flag("--json", call_.json, "Write the result as JSON");
        handlers_[command] = handler;
        return command;
    }

    CLI::App* onFile(const std::string& name, const std::string& help, Handler handler) {
        CLI::App* command = plain(name, help, handler);
        command->add_option("FILE", call_.file, "The campaign")->required();
        return command;
    }

    CLI::App* viewable(CLI::App* command) {
        command->add_option("--as", call_.seat, "Only what this side or player knows")->type_name("SEAT");
        return command;
    }

    CLI::App* seated(CLI::App* command) {
        command->add_option("--as", call_.seat, "As this side or player, and not as the referee")
            ->type_name("SEAT");
        return command;
    }

    CLI::App* atATable(CLI::App* command) {
        command->add_option("--place", call_.place, "The table, if actions are waiting at several");
        return command;
    }

    CLI::App* aboutAQuestion(CLI::App* command) {
        command
            ->add_option("--question", call_.question,
                         "Refuse unless the question with this id is still open")
            ->type_name("ID");
        return seated(atATable(command));
    }

    CLI::App* withAction(CLI::App* command) {
        command->add_option("ACTION", call_.subject, "One of those that 'actions' lists")->required();
        return withPairs(command);
    }

    CLI::App* withDice(CLI::App* command) {
        command->add_option("--dice", call_.dice, "Real dice, in the log's order: 12,55,90")
            ->type_name("LIST");
        command->add_option("--hits", call_.hits, "Counts of hits, in the log's order")->type_name("LIST");
        command->add_option("--cards", call_.cards, "Printed cards, in the log's order")->type_name("LIST");
        command->add_flag("--force", call_.force, "Overrule the rules, and log a ruling");
        return command;
    }

    CLI::App* withPairs(CLI::App* command) {
        const auto isPair = [](const std::string& word) {
            return word.find('=') == std::string::npos || word.starts_with('=')
                       ? "'" + word +
                             "' must be written as key=value, with quotes round a value that has spaces"
                       : "";
        };
        command->add_option("ARGUMENTS", call_.pairs, "Each as key=value")->check(isPair);
        return command;
    }

    void seeded(CLI::App* command) {
        const auto isSeed = [](const std::string& word) {
            const std::string digits = word.starts_with('-') ? word.substr(1) : word;
            const bool sound = !digits.empty() && digits.size() < 19 &&
                               digits.find_first_not_of("0123456789") == std::string::npos;
            return sound ? "" : "'" + word + "' must be a whole number of up to 18 digits";
        };
        command->add_option("--seed", call_.seed, "Makes the dice repeatable")->check(isSeed)->type_name("N");
    }

    void declareSetUp() {
        CLI::App* made = onFile("new", "Make a campaign. It never overwrites a file", newCampaign);
        CLI::Option_group* source = made->add_option_group("Source");
        source->add_option("--rules", call_.rules, "A game's id, or a rule file");
        source->add_option("--sample", call_.sample, "A sample's name");
        source->require_option(1);
        seeded(made);

        plain("samples", "List the samples", listSamples);

        CLI::App* picture = onFile(
            "picture", "Put a PNG, a JPEG or coasts in GeoJSON under the map, or a picture on a side's flag",
            setPicture);
        picture->add_option("--flag", call_.side, "Make it this side's flag")->type_name("SIDE");
        picture->add_option("PICTURE", call_.subject, "Its file, or 'none'")->required();
        onFile("check", "Verify a campaign or a rule file", check);
    }

    void declareImport() {
        CLI::App* import =
            onFile("import", "Add units, roads or places from a spreadsheet, JSON or an army builder's list",
                   importRoster);
        CLI::Option* roster = import->add_option("ROSTER", call_.subject, "The roster");
        CLI::Option* roads =
            import->add_option("--roads", call_.roads, "A file of roads, in place of a roster")
                ->excludes(roster);
        CLI::Option* places =
            import->add_option("--places", call_.places, "A file of towns, in place of a roster")
                ->excludes(roster, roads);
        import->add_option("--army", call_.army, "An army from the library, in place of a roster")
            ->excludes(roster, roads, places);
        import->callback([this] {
            if (call_.subject.empty() && call_.roads.empty() && call_.places.empty() && call_.army.empty()) {
                throw CLI::RequiredError("ROSTER, --army, --roads or --places");
            }
        });
        import->add_option("--side", call_.side, "The side of rows that name none")->excludes(roads, places);
        import
            ->add_option("--phase-length", call_.phaseLength,
                         "How much of a road's length in the file makes a phase")
            ->type_name("N")
            ->needs(roads);
        import
            ->add_option("--map", call_.mappings,
                         "What one of your columns or types means; * is any other type")
            ->type_name("THEIRS=OURS")
            ->allow_extra_args(false);
        import->add_option("--default", call_.defaults, "What a blank or missing cell holds")
            ->type_name("COLUMN=VALUE")
            ->allow_extra_args(false);
        import
            ->add_option("--leave-out", call_.leftOut, "A row that is not wanted, by its name or its number")
            ->type_name("ROW")
            ->allow_extra_args(false);
        import->add_option("--sheet", call_.sheet, "Which sheet of a workbook");
        import->add_option("--encoding", call_.encoding, "Of a text file, such as windows-1250");
        import
            ->add_flag("--number-repeats", call_.numberRepeats, "Number a name that is taken, as 'Name (2)'")
            ->excludes(roads, places);
        import->add_flag("--update", call_.update, "Revise units of the same name, keeping their losses")
            ->excludes(roads, places);
        import->add_flag("--dry-run", call_.dryRun, "Say what would be imported, and change nothing");
    }

    void declareArmies() {
        CLI::App* out = viewable(onFile("export", "Write the roster as it stands", exportArmies));
        out->add_option("-o,--output", call_.output, "A .csv, .tsv, .xlsx or .json file")->required();
        out->add_flag("--fresh", call_.fresh, "Leave out the losses");

        plain("armies", "List the library's armies", listArmies)
            ->add_option("--rules", call_.rules, "Only those of this game");
        CLI::App* save = onFile("save-army", "Keep a side's army in the library", saveArmy);
        save->add_option("SIDE", call_.subject, "The side")->required();
        save->add_option("--name", call_.army, "Its name there; by default, the side's");
        save->add_flag("--fresh", call_.fresh, "Leave out the losses");
        save->add_flag("--replace", call_.replace, "Replace an army of that name");
        CLI::App* remove = plain("delete-army", "Take an army out of the library", deleteArmy);
        remove->add_option("NAME", call_.army, "Its name, in full")->required();
        remove->add_option("--rules", call_.rules, "Its game, if two have an army of that name");
    }

    void declareLooking() {
        atATable(viewable(onFile("show", "Show the state", show)))
            ->add_option("--at", call_.at, "As it stood after this action of the referee's log")
            ->type_name("N")
            ->excludes("--place");
        CLI::App* board = viewable(onFile("board", "Show the board of a grid game as text", showBoard));
        board->add_option("--unit", call_.subject, "Mark where it can go, and list its targets and supports");
        board->add_option("--place", call_.place, "Only this table's")->excludes("--unit");
        CLI::App* route = onFile("route", "Give the quickest route, enemies aside", showRoute);
        route->add_option("FROM", call_.subject, "A place")->required();
        route->add_option("TO", call_.destination, "Another")->required();
        CLI::App* record =
            viewable(onFile("record", "Give a unit's or an officer's service record", showRecord));
        record->add_option("NAME", call_.subject, "The unit")->required();
        record->add_flag("--officer", call_.officer, "The name is an officer's");
        atATable(viewable(onFile("actions", "List what can be done now", listActions)))
            ->add_flag("--all", call_.all, "List those out of turn too");
        viewable(onFile("log", "Show what has happened, with its working", showLog))
            ->add_option("--last", call_.last, "Only so many of the newest actions")
            ->check(CLI::Range(1, 100'000'000));
        seated(withAction(onFile("odds", "Give an action's chances, and change nothing", showOdds)));
    }

    void declarePrinting() {
        std::vector<std::string> ids(reports::catalogue().size());
        std::ranges::transform(reports::catalogue(), ids.begin(), &reports::Report::id);
        ids.emplace_back(everyPacket);
        CLI::App* print = viewable(
            onFile("print", "Write a PDF, the map as a picture, or some reports as text", printReport));
        print->callback([this] {
            if (call_.subject == everyPacket) {
                if (call_.output.empty()) {
                    throw CLI::ValidationError("--output", "is needed, to name the folder");
                }
                return;
            }
            const reports::Report& report = reports::reportNamed(call_.subject);
            if (call_.output.empty() ? !report.text : !report.pages) {
                throw CLI::ValidationError("--output", call_.output.empty()
                                                           ? "is needed, to name the PDF"
                                                           : "must be left out, as this is only text");
            }
        });
        print->add_option("WHAT", call_.subject, "What to print")->required()->check(CLI::IsMember(ids));
        print->add_option("-o,--output", call_.output,
                          "The PDF; for the map, a .png or .svg too; for packets, a folder");
        print->add_option("--place", call_.place, "Only the battle or the units there");
        print->add_option("--paper", call_.paper, "By default, that of your country")
            ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case));
        print->add_option("--margin", call_.margin, "In millimetres")
            ->check(CLI::Range(reports::leastMargin, reports::mostMargin));
        print->add_flag("--fresh", call_.fresh, "Leave losses unmarked");
        const auto addNames = [&](const std::string& flag, std::vector<std::string>& names,
                                  const std::string& help) {
            print->add_option(flag, names, help + "; may be repeated")
                ->allow_extra_args(false)
                ->type_name("NAME");
        };
        addNames("--side", call_.sides, "Only this side's units");
        addNames("--player", call_.players, "Only this player's units");
        addNames("--formation,--brigade,--wing", call_.formations, "Only this formation's units");
        addNames("--unit", call_.units, "Only this unit");
        const auto addWord = [&](const std::string& flag, int& index, const std::vector<std::string>& words,
                                 const std::string& help) {
            const auto take = [&index, words](const std::string& word) {
                index = static_cast<int>(std::ranges::find(words, word) - words.begin());
            };
            print->add_option_function<std::string>(flag, take, help)
                ->transform(CLI::IsMember(words, CLI::ignore_case));
        };
        addWord("--size", call_.sheetSize, {"compact", "half", "full", "card"}, "Of the data sheets");
        print->add_flag("--tables", call_.tables,
                        "Fill the sheets' spare space with the tables that they need");
        addWord("--backs", call_.backs, {"none", "cards", "all"},
                "Which pages are followed by a back; by default, cards");
        print->add_option("--deck", call_.deck, "Only this deck or set of tokens");
        print->add_option("--style", call_.style, "period, plain or a style file");
        print->add_flag("--large-print", call_.largePrint, "Everything 30% larger");
        print->add_flag("--black-and-white", call_.blackAndWhite, "No colour or shading, to save ink");

        CLI::App* starter =
            plain("starter", "List the games to start from, or copy one to make your own", copyStarter);
        starter->add_option("NAME", call_.subject, "The one to copy");
        CLI::Option* copy =
            starter
                ->add_option("-o,--output", call_.output, "The new rule file, whose name is the game's title")
                ->needs("NAME");
        starter->get_option("NAME")->needs(copy);

        CLI::App* style = plain("style", "List the print styles, copy one, or check a style file", showStyle);
        style->add_option("STYLE", call_.subject, "A style's name, or a file to check");
        style->add_option("-o,--output", call_.output, "Where to copy it")->needs("STYLE");
    }

    void declareActing() {
        CLI::App* act = withDice(seated(withAction(onFile("do", "Take one action", doAction))));
        CLI::Option* automatic =
            act->add_flag("--auto", call_.automatic, "Take the default for any choice left out");
        act->add_flag("--wait", call_.wait, "Leave the action pending if it needs an answer")
            ->excludes(automatic);

        CLI::App* answer =
            aboutAQuestion(onFile("answer", "Answer the pending action's question", answerQuestion));
        answer->add_option("VALUE", call_.pairs, "The answer; 'auto' takes the default")->required();
        answer->add_flag("--auto", call_.automatic, "Take the default for every question after it");
        aboutAQuestion(onFile("back", "Take back the pending action's last answer", stepBack));
        aboutAQuestion(onFile("cancel", "Drop the pending action", cancelAction));
        atATable(onFile("restart", "Run the pending action again from its first question", restartAction));
        CLI::App* mend = onFile(
            "correct", "Change a past action, and take those after it again with the dice that they had",
            correct);
        mend->add_option("NUMBER", call_.number, "Its number in the referee's log")->required();
        withDice(withPairs(mend))
            ->add_flag("--strike", call_.strike, "Strike it out")
            ->excludes("ARGUMENTS", "--dice", "--hits", "--cards");
        mend->add_flag("--dry-run", call_.dryRun, "Say what would change, and change nothing");
        onFile("rematch", "Begin the battle again at full strength", rematch)
            ->add_option("--place", call_.place, "The table, if there are several");
        onFile("undo", "Take back the last action", undo)
            ->add_option("--place", call_.place,
                         "The last action at this table, whatever the others have done since");
        onFile("redo", "Take the last undone action again", redo)
            ->add_option("--place", call_.place, "Refuse unless it was taken at this table");
        CLI::App* orders = seated(
            onFile("orders", "Read a player's reply into a war's order book, or list the book", takeOrders));
        CLI::Option* sent =
            orders->add_option("REPLY", call_.subject, "A text file, or - for standard input");
        CLI::Option* tried =
            orders->add_flag("--dry-run", call_.dryRun, "Say how it would be read, and change nothing")
                ->needs(sent);
        orders->add_flag("--partly", call_.partly, "Take the sound lines, even if others have mistakes")
            ->needs(sent)
            ->excludes(tried);
        CLI::App* played = onFile("play", "Referee in the terminal", play);
        played->get_option("--json")->needs(
            played->add_flag("--auto", call_.automatic, "Let the battle or the war play itself to its end"));
    }

    void declareTools() {
        ToolOptions& tools = call_.tools;
        CLI::App* rules = onFile("rules", "List, change or save the campaign's rules", listRules);
        rules->add_option("RULES", call_.pairs, "Changes, each as KEY=VALUE; or words to look for");
        rules->add_flag("--changed", tools.changed, "List only those that have been changed");
        rules->add_option("--reset", tools.reset, "Put a rule or a whole table back")
            ->type_name("KEY")
            ->allow_extra_args(false);
        rules->add_flag("--reset-all", tools.resetAll, "Put every rule back");
        rules->add_option("--save", tools.save, "Write the changes as a rule file")
            ->type_name("OUT.toml")
            ->excludes("--changed");
        rules->add_option("--load", tools.load, "Take a rule file's changes in place of these")
            ->type_name("RULE-FILE")
            ->excludes("--reset-all");

        CLI::App* roll = plain("roll", "Throw dice, with no campaign", rollDice);
        roll->add_option("EXPRESSION", call_.pairs, "Such as 3d6+2, d%, 4d6kh3, '38d10<=3' or '3d6!'")
            ->required();
        roll->add_flag("--odds", tools.odds, "Give the chance of each total, and throw nothing");
        roll->add_option("--table", tools.table, "A file, or rows such as '1-2 Rain; 3-6 Fair'")
            ->type_name("TABLE");
        seeded(roll);
        roll->get_option("--seed")->excludes("--odds");

        CLI::App* forecast = withAction(
            onFile("forecast", "Pit two units against each other, and change nothing", showForecast));
        forecast->add_flag("--once", tools.once, "Take the action once, and not until a unit is removed");
        forecast->add_flag("--fresh", call_.fresh, "Start both at full strength");
        forecast->add_option("--fights", tools.fights, "How many fights to play; by default 2000")
            ->check(CLI::Range(1, 1'000'000))
            ->excludes("--once");
        viewable(onFile("audit", "Test every die thrown against what fair dice do", showAudit))
            ->add_flag("--all", call_.all, "Chart the faces of each kind of die too");
        onFile("display", "Show what all the players may see", showDisplay)
            ->add_option("--place", call_.place, "The battle, if several are open");
    }

    void declarePhones() {
        CLI::App* served =
            onFile("serve", "Let the players play from their phones, until it is stopped", serve);
        CLI::App* seats =
            onFile("seats", "List the links for the players' phones, or change them", listSeats);
        for (CLI::App* command : {served, seats}) {
            command
                ->add_option("--listen", call_.listen,
                             "This machine's address on the players' network; by default 127.0.0.1")
                ->type_name("ADDRESS");
            command->add_option("--port", call_.port, "By default 8642; 0 takes a free one")
                ->check(CLI::Range(0, 65535));
        }
        for (const auto& [flag, names, help] :
             {std::tuple{"--replace", &call_.replaced, "Give this seat a new link, and void the old"},
              {"--look-only", &call_.lookers, "Let this seat look, but not act"},
              {"--let-act", &call_.actors, "Let it act again"}}) {
            seats->add_option(flag, *names, help)->type_name("SEAT")->allow_extra_args(false);
        }
        seats->add_option("--approval", call_.approval, "Whether each action waits for the referee")
            ->check(CLI::IsMember({"on", "off"}));
        seats->add_option("-o,--output", call_.output, "A PDF of cards, each with its seat's code");
    }

    void declareBackups() {
        onFile("backups", "List the backups and bookmarks", listBackups)
            ->add_option("--remove", call_.subject, "Delete this one, by its number or name")
            ->type_name("BACKUP");
        onFile("bookmark", "Keep the campaign as it stands, to come back to", makeBookmark)
            ->add_option("NAME", call_.pairs, "What to call this moment")
            ->required();
        onFile("restore", "Go back to a backup, keeping the file that is there", restoreFromBackup)
            ->add_option("BACKUP", call_.pairs, "Its number or name; by default the newest");
        onFile("copy", "Save a copy. It never overwrites a file", saveCopy)
            ->add_option("-o,--output", call_.output, "The copy")
            ->required();
    }

    Call& call_;
    CLI::App app_{"Adjutant: the referee's assistant for wargames with miniatures.", "adjutant"};
    std::map<const CLI::App*, Handler> handlers_;
};

int obey(std::vector<std::string> arguments, const Console& console) {
    Call call{.console = console};
    const bool forceable =
        !arguments.empty() && (arguments.front() == "do" || arguments.front() == "correct");
    try {
        Grammar grammar(call);
        if (describeItself(grammar.app(), arguments, console.out)) {
            return 0;
        }
        std::ranges::reverse(arguments);  // as CLI11 takes them
        try {
            grammar.app().parse(arguments);
        } catch (const CLI::ParseError& error) {
            return grammar.app().exit(error, console.out, console.err) == 0 ? 0 : wrongCall;
        }
        if (grammar.chosen() == nullptr) {
            console.err << grammar.app().help();
            return wrongCall;
        }
        grammar.noteOptionsGiven();
        grammar.chosen()(call);
        return 0;
    } catch (const AgainstTheRules& refusal) {
        console.err << refusal.what() << (forceable && !call.seat ? " To overrule it, add --force.\n" : "\n");
    } catch (const UnusableFile& refusal) {
        console.err << refusal.what() << '\n' << offerOfBackup(call);
    } catch (const Refusal& refusal) {
        console.err << refusal.what() << '\n';
    } catch (const std::exception& fault) {
        console.err << "Adjutant has met a fault of its own, and has changed nothing: " << fault.what()
                    << '\n';
    }
    return refused;
}

}  // namespace

int run(std::vector<std::string> arguments, const Console& console) {
    const int status = obey(std::move(arguments), console);
    if (status == 0 && !console.out.flush()) {
        console.err << "The output could not be written: the disk may be full. Any change to the campaign is "
                       "saved.\n";
        return outputLost;
    }
    return status;
}

}  // namespace adjutant::cli
