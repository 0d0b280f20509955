// Runs the manual's commands. Each page has a folder of its own, and its blocks are taken in order:
//   console      "$ adjutant ..." must print what is shown under it, where "..." stands for any lines;
//                "$ cat FILE" makes that file
//   sh           each "adjutant ..." must succeed
//   KIND FILE    as in "toml club.toml": the block is that file
#include <algorithm>
#include <cstdlib>
#include <span>
#include <sstream>

#include "base/text.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

Lines linesOf(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        if (!lines.empty() && lines.back().ends_with('\\')) {
            lines.back().back() = ' ';
            lines.back() += line;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

/// As a shell would split it, as far as the manual goes.
Lines argumentsOf(const std::string& command) {
    Lines words;
    bool inWord = false;
    char quote = 0;
    for (const char letter : command) {
        if (quote == 0 && !inWord && letter == '#') {
            break;
        }
        if (quote == 0 && letter == ' ') {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (letter == quote || (quote == 0 && (letter == '"' || letter == '\''))) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    return {words.begin() + 1, words.end()};
}

bool fits(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) {
        return printed.empty();
    }
    if (tidy(shown.front()) == "...") {
        return fits(shown.subspan(1), printed) || (!printed.empty() && fits(shown, printed.subspan(1)));
    }
    return !printed.empty() && tidy(shown.front()) == tidy(printed.front()) &&
           fits(shown.subspan(1), printed.subspan(1));
}

int runShown(const std::string& command, const Lines& shown) {
    if (command.starts_with("cat ")) {
        writeFile(command.substr(4), join(shown, "\n") + "\n");
    }
    if (!command.starts_with("adjutant ")) {
        return 0;
    }
    const Reply reply = runCommand(argumentsOf(command));
    const std::string printed = reply.status == 0 ? reply.out : reply.err;
    EXPECT_TRUE(shown.empty() ? reply.status == 0 : fits(shown, linesOf(printed))) << command << "\n"
                                                                                   << printed;
    return 1;
}

int runBlock(const std::string& kind, const Lines& block) {
    int commands = 0;
    if (const std::size_t space = kind.find(' '); space != std::string::npos) {
        writeFile(kind.substr(space + 1), join(block, "\n") + "\n");
    }
    const auto isCommand = [](const std::string& line) { return line.starts_with("$ "); };
    for (auto line = block.begin(); line != block.end(); ++line) {
        if (kind == "sh") {
            commands += runShown(*line, {});
        } else if (kind == "console" && isCommand(*line)) {
            commands += runShown(line->substr(2), {line + 1, std::find_if(line + 1, block.end(), isCommand)});
        }
    }
    return commands;
}

int runPage(const fs::path& page) {
    SCOPED_TRACE(page.filename());
    const Lines lines = linesOf(bytesOf(page));
    const TempFolder folder;
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    useLibrary(folder.path());
    const auto isFence = [](const std::string& line) { return line.starts_with("```"); };
    int commands = 0;
    for (auto open = std::ranges::find_if(lines, isFence); open != lines.end();) {
        const auto close = std::find_if(open + 1, lines.end(), isFence);
        commands += runBlock(open->substr(3), {open + 1, close});
        open = close == lines.end() ? close : std::find_if(close + 1, lines.end(), isFence);
    }
    fs::current_path(before);
    return commands;
}

TEST(ManualCommands, EachRunsAndPrintsWhatItsPageShows) {
    int commands = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFolder() / "docs")) {
        commands += entry.path().extension() == ".md" ? runPage(entry.path()) : 0;
    }
    EXPECT_GT(commands, 30);
}

TEST(ManualCommands, EveryCommandIsOnThePageOfTheCommandLineAndInTheManPage) {
    const std::string page = bytesOf(sourceFolder() / "docs" / "command-line.md");
    const Lines commands = linesOf(runCommand({"--complete", ""}).out);
    ASSERT_THAT(commands, Contains("undo"));
    for (const std::string& command : commands) {
        EXPECT_THAT(page, HasSubstr("`" + command)) << command;
    }
    EXPECT_EQ(occurrences(runCommand({"--man-page"}).out, "\n.SS "), commands.size());
}

using Completion = CampaignTest;

TEST_F(Completion, OffersCommandsFlagsSamplesAndACampaignsOwnActions) {
    create();
    EXPECT_EQ(runCommand({"--complete", "und"}).out, "undo\n");
    EXPECT_EQ(runCommand({"--complete", "new", "a", "--sa"}).out, "--sample\n");
    EXPECT_EQ(runCommand({"--complete", "new", "a", "--sample", "edge"}).out, "edgehill\n");
    EXPECT_EQ(runCommand({"--complete", "do", file.string(), "chal"}).out, "challenge\n");
    EXPECT_EQ(runCommand({"--complete", "odds", file.string(), "fire", "ra"}).out, "range=\n");
    EXPECT_EQ(runCommand({"--complete", "do", "missing", ""}).out, "");
}

TEST(Version, GivesTheFileFormatAndTheCredits) {
    EXPECT_THAT(runCommand({"--version"}).out, AllOf(HasSubstr("Adjutant " ADJUTANT_VERSION ", file format "),
                                                     HasSubstr("Wally Simon"), HasSubstr("MIT")));
}

}  // namespace
}  // namespace adjutant::testing
