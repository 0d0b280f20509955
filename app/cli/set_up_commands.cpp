#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "cli/calls.h"
#include "db/unusable_file.h"
#include "exchange/rules/rule_file.h"
#include "rules/games.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"

namespace adjutant::cli {
namespace {

bool looksLikeRules(const std::filesystem::path& path) {
    if (fold(textOf(path.extension())) == ".toml") {
        return true;
    }
    return !isDatabase(path) && startOfFile(path, 4096).find("game =") != std::string::npos;
}

}  // namespace

void newCampaign(const Call& call) {
    const std::optional<std::int64_t> seed =
        call.seed.empty() ? std::nullopt : std::optional<std::int64_t>(std::stoll(call.seed));
    if (call.sample) {
        createSample(pathOf(call.file), sampleNamed(*call.sample), seed);
    } else {
        std::vector<std::string> warnings;
        createCampaign(pathOf(call.file), rulesNamed(call.rules, &warnings), seed);
        warn(call, warnings);
    }
    const View view = openSession(call).look().view;
    reply(call,
          {{"file", call.file}, {"rules", view.gameId}, {"title", view.title}, {"units", view.units.size()}},
          fmt::format("Made {}: {}, with {}.\n", call.file, view.title,
                      counted(static_cast<int>(view.units.size()), "unit", "units")));
}

void listSamples(const Call& call) {
    Json list = Json::array();
    std::string text;
    for (const Sample& sample : samples()) {
        list.push_back({{"name", sample.name},
                        {"title", sample.title},
                        {"rules", sample.rules},
                        {"about", sample.about}});
        text += fmt::format("{}  {} ({})\n    {}\n", sample.name, sample.title, sample.rules, sample.about);
    }
    reply(call, {{"samples", list}}, text);
}

void check(const Call& call) {
    if (looksLikeRules(pathOf(call.file))) {
        std::vector<std::string> warnings;
        const RuleBook book = readRuleFile(pathOf(call.file), &warnings);
        warn(call, warnings);
        const auto changed = static_cast<int>(std::ranges::count(book.rules, Mark::Changed, &Rule::mark));
        reply(call, {{"ok", true}, {"rules", book.game}, {"changed", changed}, {"warnings", warnings}},
              !isBuiltIn(book.game)
                  ? fmt::format("{} is a sound new game: {}.\n", call.file, makeGame(book)->spec().title)
                  : fmt::format("{} is a sound rule file for {}, with {}.\n", call.file, book.game,
                                counted(changed, "change", "changes")));
        return;
    }
    if (const std::vector<std::string> faults = faultsIn(openSession(call)); !faults.empty()) {
        throw UnusableFile(fmt::format("{} has faults:\n  {}", call.file, join(faults, "\n  ")));
    }
    reply(call, {{"ok", true}}, call.file + " is sound.\n");
}

}  // namespace adjutant::cli
