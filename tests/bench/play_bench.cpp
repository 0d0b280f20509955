// What play costs beside a bare commit, and how that grows with a campaign.
#include <array>

#include <benchmark/benchmark.h>

#include "db/database.h"
#include "session/new_campaign.h"
#include "session/queries/log.h"
#include "session/session.h"
#include "tests/bench/bare_commit.h"
#include "tests/bench/campaigns.h"
#include "tests/bench/timings.h"

namespace adjutant::bench {
namespace {

/// Each stands for its kind: the whole state, the whole history, and a change.
std::vector<std::vector<std::string>> commandsOn(const std::string& file, const std::string& lately) {
    return {{"show", file},
            {"show", file, "--json"},
            {"show", file, "--as", "Royalist"},
            {"show", file, "--at", lately},
            {"log", file},
            {"check", file},
            {"do", file, "end", "winner=draw"},
            {"undo", file}};
}

std::vector<std::vector<std::string>> commandsOn(const Size& size) {
    // Only the last actions can be undone, since the history before them is one battle repeated.
    const std::int64_t last =
        db::Database(campaignOf(size)).number("SELECT max(id) FROM history").value_or(0);
    return commandsOn(campaignOf(size).string(), std::to_string(last - 2));
}

/// For each size and command, the median time and the most memory. The sizes take turns.
std::vector<std::vector<Cost>> costsOfCommands(const std::vector<Size>& sizes, int rounds) {
    const std::size_t count = commandsOn("", "").size();
    std::vector costs(sizes.size(), std::vector<Cost>(count));
    std::vector seconds(sizes.size(), std::vector<std::vector<double>>(count));
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t size = 0; size < sizes.size(); ++size) {
            const auto commands = commandsOn(sizes[size]);
            for (std::size_t command = 0; command < count; ++command) {
                const Cost cost = costOfRunning(commands[command]);
                seconds[size][command].push_back(cost.seconds);
                costs[size][command] = {medianOf(seconds[size][command]),
                                        std::max(costs[size][command].megabytes, cost.megabytes)};
            }
        }
    }
    return costs;
}

std::string titleOf(std::size_t command) {
    std::string title;
    const std::vector<std::string> words = commandsOn("", "").at(command);
    for (const std::string& word : words) {
        title += title.empty() || word.empty() ? word : "_" + word;
    }
    return title;
}

// These two come first, while this process, whose memory its children start with, is still small.
void tenTimes(benchmark::State& state, const Size& grown) {
    while (state.KeepRunning()) {
        const auto costs = costsOfCommands({{1'000, 100, 10'000}, grown}, 5);
        const std::vector<Cost>& before = costs.front();
        const std::vector<Cost>& after = costs.back();
        double memory = 0;
        for (std::size_t command = 0; command < before.size(); ++command) {
            state.counters[titleOf(command)] = after[command].seconds / before[command].seconds;
            memory = std::max(memory, after[command].megabytes / before[command].megabytes);
        }
        state.counters["worst_memory_ratio"] = memory;
    }
}

void megabytesInALargeCampaign(benchmark::State& state) {
    while (state.KeepRunning()) {
        const auto costs = costsOfCommands({large}, 1);
        for (std::size_t command = 0; const Cost& cost : costs.front()) {
            state.counters[titleOf(command++)] = cost.megabytes;
        }
        state.counters["file"] =
            static_cast<double>(std::filesystem::file_size(campaignOf(large))) / 1024 / 1024;
    }
}

void compare(benchmark::State& state, const Timings& measured, const Timings& base) {
    state.counters["ratio"] = measured.elapsed() / base.elapsed();
    state.counters["cpu_ratio"] = measured.processor() / base.processor();
    state.counters["ms"] = measured.elapsed();
    state.counters["base_ms"] = base.elapsed();
}

/// An open campaign, kept up to date as the window keeps it.
struct Open {
    explicit Open(const Size& size) : session(campaignOf(size)) {
        look();
        const auto tagOf = [&](const std::string& name) {
            return std::ranges::find(shown.view.units, name, &UnitView::name)->record.value().tag;
        };
        // It hits, so that there are losses to write and a morale test.
        volley = {"fire",
                  {{"unit", tagOf("Regiment 0 of Town 0")},
                   {"target", tagOf("Regiment 12 of Town 0")},
                   {"range", "8"}},
                  false,
                  {.dice = {"1", "2", "3"}},
                  Unanswered::Default};
        card = {"draw",
                {{"place", "Town 0"}},
                false,
                {.cards = {shown.view.sides.front().footCards.front()}},
                Unanswered::Default};
    }

    void look() { session.look({.provisional = true}, shown); }

    Session session;
    Snapshot shown;
    Request volley;
    Request card;
};

void volleyAgainstABareCommit(benchmark::State& state) {
    Open open(small);
    BareCommit bare;
    Timings volleys;
    Timings commits;
    while (state.KeepRunning()) {
        volleys.take([&] { open.session.act(open.volley); });
        open.session.undo();
        open.session.act({"note", {{"text", "The next volley has no undone one to clear away."}}});
        commits.take(std::ref(bare));
    }
    compare(state, volleys, commits);
}

void largeAgainstSmall(benchmark::State& state, Request Open::* action, bool timeTheUndo) {
    std::array both{Open(large), Open(small)};
    std::array<Timings, 2> timings;
    Timings untimed;
    while (state.KeepRunning()) {
        for (std::size_t which = 0; which < both.size(); ++which) {
            Open& open = both.at(which);
            (timeTheUndo ? untimed : timings.at(which)).take([&] {
                open.session.act(open.*action);
                open.look();
            });
            (timeTheUndo ? timings.at(which) : untimed).take([&] {
                open.session.undo();
                open.look();
            });
        }
    }
    compare(state, timings[0], timings[1]);
}

/// Another program's volley, taken in from the journal.
void catchingUpAgainstOpening(benchmark::State& state) {
    Open open(large);
    Session other(campaignOf(large));
    Timings catching;
    Timings opening;
    while (state.KeepRunning()) {
        other.act(open.volley);
        catching.take([&] { open.look(); });
        other.undo();
        open.look();
        opening.take([&] { benchmark::DoNotOptimize(Session(campaignOf(large)).look()); });
    }
    compare(state, catching, opening);
}

void bytesAnActionAtEdgehill(benchmark::State& state) {
    const testing::TempFolder folder;
    double bytes = 0;
    double actions = 0;
    for (int seed = 1; state.KeepRunning(); ++seed) {
        const std::filesystem::path file = folder.path() / std::to_string(seed);
        createSample(file, sampleNamed("edgehill"), seed);
        bytes -= static_cast<double>(std::filesystem::file_size(file));
        costOfRunning({"play", file.string(), "--auto"});
        bytes += static_cast<double>(std::filesystem::file_size(file));
        actions += Session(file).look().undo.value().number;
    }
    state.counters["bytes"] = bytes / actions;
}

void openingWithAHistoryAgainstNone(benchmark::State& state) {
    const std::array files{campaignOf(large), campaignOf({large.units, large.places, 0})};
    std::array<Timings, 2> timings;
    while (state.KeepRunning()) {
        for (std::size_t which = 0; which < files.size(); ++which) {
            timings.at(which).take([&] {
                const Session session(files.at(which));
                benchmark::DoNotOptimize(session.look());
                readLog(session, {}, 120, [](const LogEntry&) {});
            });
        }
    }
    compare(state, timings[0], timings[1]);
}

BENCHMARK_CAPTURE(tenTimes, units, Size{10'000, 100, 10'000})->Iterations(1);
BENCHMARK_CAPTURE(tenTimes, places, Size{1'000, 1'000, 10'000})->Iterations(1);
BENCHMARK_CAPTURE(tenTimes, history, Size{1'000, 100, 100'000})->Iterations(1);
BENCHMARK(megabytesInALargeCampaign)->Iterations(1);
BENCHMARK(volleyAgainstABareCommit)->Iterations(301);
BENCHMARK_CAPTURE(largeAgainstSmall, volley, &Open::volley, false)->Iterations(201);
BENCHMARK_CAPTURE(largeAgainstSmall, undo, &Open::volley, true)->Iterations(201);
BENCHMARK_CAPTURE(largeAgainstSmall, card, &Open::card, false)->Iterations(201);
BENCHMARK(catchingUpAgainstOpening)->Iterations(11);
BENCHMARK(bytesAnActionAtEdgehill)->Iterations(5);
BENCHMARK(openingWithAHistoryAgainstNone)->Iterations(11);

}  // namespace
}  // namespace adjutant::bench
