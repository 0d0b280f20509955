// Every flag of every command either has its effect or is refused.
#include <fstream>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/command_line.h"
#include "reports/catalogue.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

struct FlagTrial {
    /// FILE is the campaign, and @ its folder.
    std::string command;
    /// Each is added to the command by itself.
    std::vector<std::string> flags;
    /// Commands that come first.
    std::vector<std::string> before;
};

std::vector<FlagTrial> flagTrials() {
    const std::vector<std::string> twoAsking{"do FILE melee unit=Ash target=Cedar --force --wait",
                                             "do FILE melee unit=Fir target=Gum --force --wait"};
    const std::vector<std::string> oneAsking{twoAsking.front()};
    const std::vector<std::string> changed{"rules FILE fire.cover=5"};
    const std::vector<std::string> saved{"save-army FILE Red"};
    return {
        {"new @/new --rules plain", {"--seed 5", "--sample edgehill"}},
        {"new @/new --sample edgehill --seed 1", {"--rules plain"}},
        {"samples"},
        {"starter"},
        {"starter squads", {"--output @/ours.toml"}},
        // With an address that it can serve it would never return. The page's tests run it.
        {"serve FILE --listen nowhere", {"--port 1", "--listen elsewhere"}},
        {"seats FILE",
         {"--listen 127.0.0.2", "--port 1", "--replace Red", "--look-only Red", "--approval on",
          "--output @/seats.pdf"}},
        {"seats FILE", {"--let-act Red"}, {"seats FILE --look-only Red"}},
        {"correct FILE 7 amount=2", {"--dry-run", "--strike"}, {"do FILE damage unit=Ash amount=1"}},
        {"correct FILE 7 range=2",
         {"--dice 1,1,1", "--hits 0"},
         {"do FILE fire unit=Ash target=Cedar range=3 --dice 50,50,50 --force --auto"}},
        {"correct FILE 7", {"--cards blue-fire"}, {"do FILE draw place=A --cards rally"}},
        {"correct FILE 6 --strike",
         {"--force"},
         {"undo FILE", "do FILE draw place=A --cards red-fire",
          "do FILE fire unit=Ash target=Cedar range=3 --auto"}},
        {"rematch @/one", {"--place Nowhere"}, {"new @/one --sample edgehill --seed 1"}},
        {"check FILE"},
        {"route FILE A B"},
        {"picture FILE none", {"--flag Red"}},
        {"import FILE @/more.csv",
         {"--roads @/roads.csv", "--army Red", "--side Blue", "--map Men=boxes", "--default morale=55",
          "--leave-out 2", "--sheet One", "--encoding windows-1250", "--dry-run", "--phase-length 2",
          "--places @/more.csv"}},
        {"import FILE --places @/more.csv", {"--dry-run", "--side Red", "--update"}},
        {"orders @/war @/reply.txt",
         {"--as Essex", "--dry-run", "--partly"},
         {"new @/war --sample england-1643 --seed 1"}},
        {"orders @/war", {"--as King", "--dry-run"}, {"new @/war --sample england-1643 --seed 1"}},
        {"import FILE @/roster.csv", {"--update", "--number-repeats"}},
        {"import FILE --roads @/more-roads.csv",
         {"--phase-length 2", "--side Red", "--update", "--number-repeats", "--dry-run"}},
        {"export FILE -o @/out.csv", {"--as Red", "--fresh", "--output @/two.csv"}},
        {"armies", {"--rules plain"}, saved},
        {"save-army FILE Red", {"--name Other", "--fresh"}},
        {"save-army FILE Red", {"--replace"}, saved},
        {"delete-army Red", {"--rules plain"}, saved},
        {"show FILE", {"--as Red", "--at 1"}},
        {"show FILE --json", {"--place B"}, twoAsking},
        {"show FILE --at 1", {"--place B"}},
        {"board @/grid",
         {"--as Athens", "--unit sp1", "--place Camp"},
         {"new @/grid --sample battle-lines --seed 1", "do @/grid add-place name=Camp"}},
        {"record FILE Ash", {"--as Blue", "--officer"}},
        {"actions FILE", {"--as Red", "--all"}},
        {"actions FILE", {"--place B"}, twoAsking},
        {"log FILE", {"--as Red", "--last 1"}},
        {"odds FILE fire unit=Ash target=Cedar range=4", {"--as Red"}},
        {"print FILE briefing --as Red",
         {"--output @/out.pdf", "--output @/out.png", "--player Ann", "--paper letter", "--large-print"}},
        {"print FILE checklist", {"--as Red", "--side Red", "--margin 9", "--fresh"}},
        {"style plain", {"--output @/style.toml"}},
        {"do FILE fire unit=Ash target=Cedar range=4 aid=0", {"--force"}},
        {"do FILE fire unit=Ash target=Cedar range=4 aid=0 --force", {"--as Red", "--dice 1,1", "--hits 2"}},
        {"do FILE draw place=A", {"--cards rally"}},
        {"do FILE melee unit=Ash target=Cedar --force", {"--auto", "--wait"}},
        {"answer FILE auto", {"--as Blue", "--question x", "--place B", "--auto"}, oneAsking},
        {"back FILE", {"--as Blue", "--question x", "--place B"}, oneAsking},
        {"cancel FILE", {"--as Blue", "--question x", "--place B"}, oneAsking},
        {"restart FILE", {"--place B"}, oneAsking},
        {"undo FILE", {"--place B"}},
        {"redo FILE", {"--place B"}, {"undo FILE"}},
        {"play @/grid", {"--auto"}, {"new @/grid --sample battle-lines --seed 1"}},
        {"rules FILE",
         {"--changed", "--reset fire", "--reset-all", "--save @/house.toml", "--load @/none.toml"},
         changed},
        {"rules FILE fire.cover=9", {"--changed"}},
        {"rules FILE --reset-all", {"--load @/none.toml", "--changed"}, changed},
        {"roll 20d100 --seed 1", {"--odds", "--table '1+ Rain'"}},
        {"roll 2d6 --odds", {"--seed 1"}},
        {"forecast FILE fire unit=Ash target=Cedar range=4 --once", {"--fresh", "--fights 5"}},
        {"forecast FILE fire unit=Ash target=Cedar range=4 --fights 5", {"--once"}},
        {"audit FILE", {"--as Red", "--all"}, {"do FILE throw dice=30d6 hidden=yes place=A"}},
        {"display FILE", {"--place B"}},
        {"backups FILE", {"--remove 1"}},
        {"bookmark FILE Now"},
        {"restore FILE"},
        {"copy FILE -o @/copy", {"--output @/two"}}};
}

std::vector<std::string> printFlags() {
    return {"--place B",    "--paper letter",  "--margin 20",   "--fresh",       "--side Red",
            "--player Ann", "--formation Van", "--unit Ash",    "--size full",   "--tables",
            "--backs none", "--deck melee",    "--style plain", "--large-print", "--black-and-white"};
}

class EveryFlag : public CampaignTest {
protected:
    void SetUp() override {
        useLibrary(folder.path() / "library");
        create(
            "side,brigade,name,type,place,player,losses\nRed,Van,Ash,pike,A,Ann,3\nRed,Rear,Fir,pike,B,Bob,"
            "0\nBlue,Left,Cedar,pike,A,,2\nBlue,Right,Gum,pike,B,,0\n");
        text("import --roads " + save("roads.csv", "from,to,phases\nA,B,6\n"));
        save("more.csv", "side,name,type,Men,place\nRed,\xa3uk,pike,9,A\n,Yew,pike,9,A\nRed,Box,pike,9,A\n");
        save("more-roads.csv", "from,to,phases\nA,C,6\n");
        save("reply.txt", "Rupert to Banbury\nAston to Paris\n");
        save("none.toml", "game = \"simon-ecw\"\n");
        for (const char* action : {"begin place=B", "begin place=A", "draw place=B", "draw place=A"}) {
            text(std::string("do ") + action);
        }
        fs::remove(start_.path());  // MinGW takes any two folders that exist for one
        fs::copy(folder.path(), start_.path(), fs::copy_options::recursive);
    }

    /// All that a command says and leaves behind, from the same start each time.
    Reply outcomeOf(std::vector<std::string> commands, const std::string& command) {
        fs::remove_all(folder.path());
        fs::copy(start_.path(), folder.path(), fs::copy_options::recursive);
        commands.push_back(command);
        Reply reply;
        for (const std::string& each : commands) {
            EXPECT_EQ(reply.status, 0) << reply.err;
            std::vector<std::string> words = wordsOf(each);
            for (std::string& word : words) {
                word = word == "FILE" ? file.string() : word;
                word = word.starts_with('@') ? folder.path().string() + word.substr(1) : word;
            }
            reply = runCommand(words);
        }
        for (const fs::path& path : std::set<fs::path>(fs::recursive_directory_iterator(folder.path()), {})) {
            const std::string bytes = fs::is_regular_file(path) ? bytesOf(path) : "";
            reply.out += bytes.starts_with("SQLite") ? tablesOf(path) : bytes;
        }

        return reply;
    }

    void expectEachHeededOrRefused(const FlagTrial& trial) {
        const Reply plain = outcomeOf(trial.before, trial.command);
        for (const std::string& flag : trial.flags) {
            const Reply flagged = outcomeOf(trial.before, trial.command + " " + flag);
            const bool refused = flagged.status != 0 && flagged.err != plain.err;
            EXPECT_TRUE(refused || flagged.out != plain.out) << trial.command << " " << flag << "\n"
                                                             << flagged.err;
        }
    }

private:
    TempFolder start_;
};

TEST_F(EveryFlag, HasATrialHere) {
    std::map<std::string, std::set<std::string>> tried;
    std::vector<FlagTrial> trials = flagTrials();
    trials.push_back({"print", printFlags()});
    for (const FlagTrial& trial : trials) {
        std::set<std::string>& flags = tried[wordsOf(trial.command).front()];
        flags.insert("--json");
        for (const std::string& flag : trial.flags) {
            flags.insert(wordsOf(flag).front());
        }
    }
    for (const std::string& command : split(runCommand({"--complete", ""}).out, "\n")) {
        const std::vector<std::string> flags = split(runCommand({"--complete", command, "--"}).out, "\n");
        EXPECT_THAT(tried[command], ::testing::UnorderedElementsAreArray(flags)) << command;
    }
}

TEST_F(EveryFlag, OfEachCommandHasItsEffectOrIsRefused) {
    std::set<std::string> withJson;
    for (FlagTrial trial : flagTrials()) {
        if (!withJson.contains(wordsOf(trial.command).front()) &&
            outcomeOf(trial.before, trial.command).status == 0) {
            withJson.insert(wordsOf(trial.command).front());
            trial.flags.emplace_back("--json");
        }
        expectEachHeededOrRefused(trial);
    }
}

TEST_F(EveryFlag, OfEachPrintHasItsEffectOrIsRefused) {
    for (const reports::Report& report : reports::catalogue()) {
        FlagTrial trial{fmt::format("print FILE {} -o @/out.pdf", report.id), printFlags()};
        if (report.id == "briefing") {
            trial.command += " --as Red";
            std::erase(trial.flags, "--side Red");
        } else if (report.in == reports::Report::In::War) {
            trial.command = fmt::format("print @/war {} --as King -o @/out.pdf", report.id);
            trial.before = {"new @/war --sample england-1643 --seed 1"};
        } else if (report.id == "blanks") {
            trial.command += " --size half";  // the others leave no room for tables
        } else if (report.id == "board") {
            trial.command = "print @/grid board -o @/out.pdf";
            trial.before = {"new @/grid --sample battle-lines --seed 1"};
        }
        if (report.pages) {
            expectEachHeededOrRefused(trial);
        }
    }
}

TEST_F(EveryFlag, PagesAreNotWrittenUnderAnotherKindsName) {
    for (const std::string name : {"roster.png", "roster.SVG", "roster.txt"}) {
        EXPECT_THAT(refusal("print roster -o '" + (folder.path() / name).string() + "'"),
                    HasSubstr("End its name in .pdf"));
        EXPECT_FALSE(fs::exists(folder.path() / name));
    }
}

TEST_F(EveryFlag, OutputThatCannotBeWrittenIsAFailure) {
    for (const char* command : {"show", "log"}) {
        std::istringstream in;
        std::ofstream full("/dev/full");
        std::ostringstream err;
        EXPECT_EQ(cli::run({command, file.string()}, {in, full, err}), 3);
        EXPECT_THAT(err.str(), HasSubstr("could not be written"));
    }
}

}  // namespace
}  // namespace adjutant::testing
