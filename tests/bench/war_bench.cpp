#include <filesystem>
#include <map>
#include <memory>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "exchange/armies/roster.h"
#include "exchange/rules/rule_file.h"
#include "session/amendments.h"
#include "session/new_campaign.h"
#include "tests/bench/bare_commit.h"
#include "tests/bench/timings.h"

namespace adjutant::bench {
namespace {

/// Times `execute` and `end-turn` together, and takes them back.
void timeATurn(Session& session, Timings& timings) {
    timings.take([&] {
        session.act({.action = "execute", .unanswered = Unanswered::Default});
        session.act(
            {.action = "end-turn", .arguments = {{"carry", "yes"}}, .unanswered = Unanswered::Default});
    });
    session.undo();
    session.undo();
    // A new action has first to clear away those that were undone.
    session.act({"note", {{"text", "Again"}}});
}

struct WarSize {
    int units = 300;
    int places = 100;
    int players = 6;
};

/// A grid of towns ten wide, with every option. Each brigade of three is ordered three towns along.
void makeWarOf(const std::filesystem::path& file, const WarSize& size) {
    createCampaign(file,
                   readRules("game = 'simon-ecw'\n[war]\nknowledge = "
                             "'player'\n[war.sieges]\n[war.supply]\n[war.money]\n[war.weather]",
                             "war"),
                   1);
    std::string towns = "name,owner,income,depot\n";
    std::string roads = "from,to,phases\n";
    for (int town = 0; town < size.places; ++town) {
        towns += fmt::format("Town {},Player {},3,{}\n", town, town % size.players, town % 7 == 0);
        roads += town % 10 > 0 ? fmt::format("Town {},Town {},4\n", town - 1, town) : "";
        roads += town >= 10 ? fmt::format("Town {},Town {},5\n", town - 10, town) : "";
    }
    const auto homeOf = [&](int brigade) { return (brigade * 7) % size.places; };
    std::string roster = "side,player,brigade,name,type,place\n";
    for (int unit = 0; unit < size.units; ++unit) {
        roster += fmt::format("Side {0},Player {1},Brigade {2},Regiment {3},pike,Town {4}\n", unit / 3 % 2,
                              unit / 3 % size.players, unit / 3, unit, homeOf(unit / 3));
    }
    Session session(file);
    const std::shared_ptr<const LoadedRules> rules = session.rules();
    importTowns(session, readTable({"towns", towns}, townShape(rules->game->spec())));
    importRoads(session, readTable({"roads", roads}, roadShape()));
    importRoster(session, parseRoster(roster, "roster", rules->game->spec()), {});
    for (int brigade = 0; brigade < size.units / 3; ++brigade) {
        session.act({"order",
                     {{"formation", fmt::format("Brigade {}", brigade)},
                      {"to", fmt::format("Town {}", (homeOf(brigade) + 3) % size.places)}}});
    }
}

void warTurnTenTimes(benchmark::State& state) {
    const testing::TempFolder folder;
    const std::map<std::string, WarSize> sizes{
        {"base", {}}, {"units", {.units = 3000}}, {"places", {.places = 1000}}, {"players", {.players = 60}}};
    std::map<std::string, Session> sessions;
    std::map<std::string, Timings> timings;
    for (const auto& [name, size] : sizes) {
        makeWarOf(folder.path() / name, size);
        sessions.try_emplace(name, folder.path() / name);
    }
    while (state.KeepRunning()) {
        for (auto& [name, session] : sessions) {
            timeATurn(session, timings[name]);
        }
    }
    for (const auto& [name, taken] : timings) {
        state.counters[name + "_ratio"] = taken.elapsed() / timings["base"].elapsed();
    }
    state.counters["base_ms"] = timings["base"].elapsed();
}
BENCHMARK(warTurnTenTimes)->Iterations(9);

void sampleWarTurnAgainstABareCommit(benchmark::State& state) {
    const testing::TempFolder folder;
    createSample(folder.path() / "war", sampleNamed("england-1643"), 1);
    Session session(folder.path() / "war");
    while (session.playOneMove().action != "execute") {
    }
    session.undo();
    session.act({"note", {{"text", "Ready"}}});
    BareCommit bare;
    Timings turns;
    Timings commits;
    while (state.KeepRunning()) {
        timeATurn(session, turns);
        commits.take(std::ref(bare));
    }
    state.counters["ratio"] = turns.elapsed() / commits.elapsed();
    state.counters["turn_ms"] = turns.elapsed();
}
BENCHMARK(sampleWarTurnAgainstABareCommit)->Iterations(51);

}  // namespace
}  // namespace adjutant::bench
